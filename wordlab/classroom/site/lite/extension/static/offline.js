// The page's side of service-worker.js: starting it, and fetching what it has not kept yet.
import { COURSE, escaped, FRONT_PAGE } from "./places.js";
import { LITE_VERSION } from "./vendor/lite.js";

const { serviceWorker } = navigator; // There is none over plain http.
const plainFetch = globalThis.wordlabNetwork?.plainFetch ?? fetch;
const PATIENCE = 10_000; // Milliseconds to wait for it.
const AT_ONCE = 3; // Downloads. More would hold up what the learner is waiting for.
const drain = (address) => plainFetch(address).then((response) => response.arrayBuffer());

// Settles when this page's requests go through a service worker, or it is clear that they will not.
export const controlled = serviceWorker ? register().catch(() => {}) : Promise.resolve();

async function register() {
  // JupyterLite registers this same address. Unless it finds its version here, it first removes
  // every service worker of the host.
  const script = new URL("service-worker.js?enableCache=false", COURSE);
  localStorage.setItem(`${script}-version`, LITE_VERSION);
  const changed = new Promise((resolve) => {
    serviceWorker.addEventListener("controllerchange", resolve);
    setTimeout(resolve, PATIENCE);
  });
  const inCourse = location.pathname.startsWith(COURSE.pathname);
  const scripts = [script, new URL("wordlab-offline.js", FRONT_PAGE)];
  const [mine, other] = inCourse ? scripts : scripts.reverse();
  const registering = serviceWorker.register(mine);
  registering.then(() => changed).then(() => serviceWorker.register(other)).catch(() => {});
  if (!inCourse) serviceWorker.register(other).catch(() => {}); // The lessons will need it at once.
  if (serviceWorker.controller) return;
  (await registering).active?.postMessage("claim");
  await changed;
}

// The paths that are not kept yet, or null if none can be.
export async function missing() {
  await controlled;
  if (!serviceWorker?.controller) return null;
  return plainFetch(new URL("missing.json", COURSE)).then((list) => list.json()).catch(() => null);
}

// Returns the address of a file that could not be kept, if there is one.
export async function keepSite() {
  // By the address that the page used, a file is found in the browser's cache.
  const asked = performance.getEntriesByType("resource");
  const used = new Map(asked.map(({ name }) => [name.split("?")[0], name]));
  const addressOf = (path) => new URL(escaped(path), FRONT_PAGE).href;
  const queue = ((await missing()) ?? []).map(addressOf);
  queue.sort((one, other) => one.endsWith(".bin") - other.endsWith(".bin")); // Python's come first.
  async function work() {
    for (let address; (address = queue.pop()); ) await drain(used.get(address) ?? address).catch(() => {});
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return (await missing())?.map(addressOf)[0];
}

// From the front page, while the learner chooses a lesson.
export async function fetchPython() {
  await controlled;
  const folder = new URL("python/", COURSE);
  const { wasm, bundles } = await (await fetch(new URL("index.json", folder), { cache: "no-cache" })).json();
  const files = [wasm, ...bundles.filter(({ first }) => first)].map(({ file }) => new URL(file, folder));
  await Promise.all([...files, new URL("vendor/pyodide.asm.js", import.meta.url)].map(drain));
}
