// Keeps the site's files in this browser, so that it opens with no network.
//
// site.json gives the hash of each file, and files are kept under their hashes. A page is opened
// from the host's latest list or, with no answer, from the last list whose files were all kept.
// So one page never mixes two builds, and a rebuild costs only the files that changed.
/* global clients, skipWaiting, COURSE */

const SITE = new URL("..", COURSE);
const PATIENCE = 4000; // Milliseconds to wait for the host's list.
// A browser refuses these if the host gives them another type.
const TYPES = { js: "text/javascript", css: "text/css", svg: "image/svg+xml", html: "text/html" };

const store = caches.open(`wordlab ${COURSE.pathname}`);
const key = (name) => new URL(`kept/${name}`, COURSE).href;
const recall = async (name) => (await store).match(key(name));
const remember = async (name, response) => (await store).put(key(name), response).catch(() => {});
const recallList = async (name) => (await recall(name))?.json();
const arriving = new Map(); // By hash: the download that is under way.
let inUse;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", () => clients.claim()); // From a page that a hard reload set loose.
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== SITE.origin) return;
  if (pathname === `${COURSE.pathname}missing.json`) return event.respondWith(missing());
  if (!pathname.startsWith(SITE.pathname)) return;
  const path = pathname.slice(SITE.pathname.length).replace(/(^|\/)$/, "$1index.html");
  if (path === "index.html" || path.startsWith("course/")) event.respondWith(serve(event, path));
});

async function chooseList() {
  const signal = AbortSignal.timeout(PATIENCE);
  const latest = await fetch(new URL("site.json", COURSE), { cache: "no-cache", signal })
    .then((response) => (response.ok ? response.json() : null)).catch(() => null);
  const list = latest ?? (await recallList("whole")) ?? (await recallList("in-use")) ?? {};
  await remember("in-use", Response.json(list));
  return list;
}

// The browser stops a service worker that is idle, and its variables are lost.
const listInUse = () => (inUse ??= recallList("in-use").then((list) => list ?? chooseList()));

async function serve(event, escaped) {
  const { request } = event;
  if (request.mode === "navigate") inUse = chooseList();
  const path = decodeURIComponent(escaped);
  const list = await listInUse();
  if (path === "course/site.json" && Object.keys(list).length) return Response.json(list);
  // A tab that was opened before a rebuild asks for the files of its own build.
  const hash = list[path] ?? (await recallList("whole"))?.[path];
  if (!hash) return fetch(request);
  await arriving.get(hash);
  const kept = await recall(hash);
  if (kept) return kept;

  const { promise, resolve } = /** @type {PromiseWithResolvers<void>} */ (Promise.withResolvers());
  event.waitUntil(promise);
  arriving.set(hash, promise);
  try {
    return await download(request.url, path, hash, resolve);
  } catch {
    resolve();
    return (await recall(`${hash}-altered`)) ?? Response.error();
  }
}

async function download(address, path, hash, done) {
  // What the page fetched before this worker began is in the browser's own cache.
  let response = await fetch(address, { cache: "force-cache" });
  if (path.endsWith(".bin") && response.ok) { // These are large, and the page shows their progress.
    keepIfRight(response.clone(), path, hash)
      .then((right) => (right ? null : fetch(address, { cache: "reload" }))).catch(() => {}).then(done);
    return response;
  }
  if (!(await keepIfRight(response.clone(), path, hash))) {
    response = await fetch(address, { cache: "reload" });
    const isPage = response.headers.get("Content-Type")?.includes("html");
    const blocked = !response.ok || (isPage && !(await response.clone().text()).includes("wordlab"));
    if (blocked || (isPage && !path.endsWith(".html"))) return done(), response;
    // A host may alter what it sends, or be half-way through an upload. It is asked again next time.
    if (!(await keepIfRight(response.clone(), path, hash))) {
      await remember(`${hash}-altered`, typed(response.clone(), path));
    }
  }
  done();
  return typed(response, path);
}

async function keepIfRight(response, path, hash) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  const right = hex.join("").startsWith(hash);
  if (right) await remember(hash, typed(response, path));
  return right;
}

function typed(response, path) {
  const headers = new Headers(response.headers);
  const type = TYPES[path.split(".").pop()];
  if (type) headers.set("Content-Type", `${type}; charset=utf-8`);
  return new Response(response.body, { headers });
}

// The paths that are not kept yet. Once there are none, the build before the last is let go.
async function missing() {
  const list = await listInUse();
  const names = (await (await store).keys()).map(({ url }) => url.split("/").pop());
  const hashOf = (name) => name.replace("-altered", "");
  const have = new Set(names.map(hashOf));
  const paths = Object.keys(list).filter((path) => !have.has(list[path]));
  if (!Object.keys(list).length) return Response.json(["course/site.json"]);
  const earlier = (await recallList("whole")) ?? {};
  if (!paths.length && JSON.stringify(earlier) !== JSON.stringify(list)) {
    await remember("whole", Response.json(list));
    const wanted = new Set(["whole", "in-use", ...Object.values(list), ...Object.values(earlier)]);
    for (const name of names) if (!wanted.has(hashOf(name))) await (await store).delete(key(name));
  }
  return Response.json(paths);
}
