// The desk's page. Python, in worker.js, says what to show. This passes on what the teacher does.
import { BUILD, IMAGE } from "./build.js";
import { draw, edited } from "./drawing.js";
import { filesIn } from "./dropping.js";
import { runInFrame } from "./frame_host.js";
import { FIELDS, holdUntil, inTurn, leaveField } from "./turns.js";

const HOME = `/wordlab desk ${location.pathname.replace(/[^/]*$/, "").replaceAll("/", " ")}`; // And its database.
const BETWEEN_REFRESHES = 1000, BETWEEN_SAVES = 400; // Milliseconds.
const part = (id) => document.getElementById(id);
const say = (text) => { part("said").textContent = text; };
const worker = new Worker("worker.js", { type: "module" });
const tabs = new BroadcastChannel(HOME);
let isStale = false, unkept = 0, image, typing, queue = start();

async function start() {
  tabs.postMessage("taken");
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  let arrived = 0;
  const entries = Object.entries(IMAGE).map(async ([name, file]) => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${response.url} did not arrive: status ${response.status}.`);
    const blob = await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).blob();
    part("loading").textContent = `Opening: ${arrived += 1} of ${entries.length} parts. The first time takes longest.`;
    return [name, blob];
  });
  image = Object.fromEntries(await Promise.all(entries));
  const site = new URL("..", location.href).href, cores = Math.min(navigator.hardwareConcurrency || 2, 4);
  await ask({ start: { image, home: HOME, page: { image: BUILD, site, cores } } });
  show(await ask({ request: { act: "show", view: location.hash.slice(1) } }));
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage("keep"));
}
queue.catch((error) => { part("loading").textContent = `✗ The desk could not open. ${error.message}`; });

// A button that was drawn afresh between the press and the release would lose the click.
let released = Promise.resolve();
addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => setTimeout(resolve), { once: true });
    setTimeout(resolve, BETWEEN_REFRESHES); // A list that has opened takes the release.
  });
});

function ask(message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
  });
}

// Requests are answered one at a time, in order.
function send(request, files = undefined) {
  const changes = Number(request.act !== "show");
  unkept += changes;
  const kept = queue.then(() => ask({ request, files })).finally(() => { unkept -= changes; });
  const done = kept.then(async (answer) => (await released, show(answer)));
  queue = done.catch((error) => say(`✗ That did not work. ${error.message.trim().split("\n").pop()}`));
}

function act(request, files = undefined) {
  leaveField(); // Its comment is kept first, while its answer is still the open one.
  send(request, files);
  holdUntil(queue);
}

function show({ html, view, said, file, content }) {
  if (said || view !== location.hash.slice(1)) say(said);
  if (file) handOver(file, content);
  draw(html, view);
}

// A page opens in a tab, to print or to project. If the browser will not allow that, it is saved.
function handOver(name, content) {
  const isPage = name.endsWith(".html");
  const href = URL.createObjectURL(new Blob([content], { type: isPage ? "text/html" : "application/octet-stream" }));
  if (!(isPage && open(href))) Object.assign(document.createElement("a"), { href, download: name }).click();
}

function requestOf(control) {
  const fields = control.form ? Object.fromEntries(new FormData(control.form)) : {};
  return { ...fields, ...JSON.parse(control.dataset.act) };
}

function putAway() {
  worker.terminate();
  onbeforeunload = null;
}

const ON_THE_PAGE = {
  choose: () => part("chooser").click(),
  newClass() {
    const name = prompt("What is the class called?")?.trim();
    if (name) act({ act: "turn_to", name, is_new: "yes" });
  },
  async clear() {
    if (!confirm("Delete every class's hand-ins, your marks and your notes from this browser? Save your decisions first, to keep them.")) return;
    putAway();
    await new Promise((resolve) => Object.assign(indexedDB.deleteDatabase(HOME), { onsuccess: resolve, onerror: resolve }));
    location.replace(location.pathname);
  },
};

addEventListener("click", (event) => {
  const target = /** @type {any} */ (event.target).closest("button, a[href^='#']");
  if (!target) return;
  event.preventDefault();
  if (event.detail > 1) return; // It would mark the next answer too.
  const view = target.getAttribute("href")?.slice(1), anchor = view && part(decodeURIComponent(view));
  if (anchor?.closest("main")) anchor.scrollIntoView();
  else if (view) inTurn(() => act({ act: "show", view: /^\w+-\d+$/.test(view) ? "mistakes" : view }));
  else if (target.dataset.act) inTurn(() => act(requestOf(target)));
  else ON_THE_PAGE[target.dataset.page]?.();
});

addEventListener("change", (event) => {
  const target = /** @type {any} */ (event.target);
  if (target.dataset.act && target.name !== "comment") inTurn(() => act(requestOf(target)));
  if (target.id !== "chooser") return;
  act({ act: "add" }, [...target.files].map((file) => [file.name, file]));
  target.value = "";
});

// A comment is kept as it is typed, and as the cursor leaves it.
function keepComment(field) {
  clearTimeout(typing);
  typing = null;
  if (field.name === "comment" && edited.has(field)) send(requestOf(field));
}
addEventListener("input", ({ target }) => {
  // A slow laptop finishes one save before it is given the next.
  const soon = () => { typing = setTimeout(() => (unkept ? soon() : keepComment(target)), BETWEEN_SAVES); };
  if (!typing && /** @type {Element} */ (target).matches("[name=comment]")) soon();
});
addEventListener("focusout", ({ target }) => {
  keepComment(target);
  isStale ||= /** @type {Element} */ (target).matches(FIELDS); // No page was drawn meanwhile.
});
onbeforeunload = (event) => {
  if (typing) keepComment(document.activeElement);
  if (unkept) event.preventDefault();
};

addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", () => act({ act: "show", view: location.hash.slice(1) }));

for (const kind of ["dragover", "dragleave", "drop"]) {
  addEventListener(kind, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", kind === "dragover");
  });
}
addEventListener("drop", async ({ dataTransfer }) => act({ act: "add" }, await filesIn(dataTransfer)));

// As rows are marked.
setInterval(() => {
  if (!isStale) return;
  isStale = false;
  send({ act: "show" });
}, BETWEEN_REFRESHES);

worker.onmessage = ({ data, ports: [port] }) => {
  if (data.changed) isStale = true;
  if (data.unsaved) say("✗ This browser is not keeping your work. Save your decisions, under Take it away.");
  if (!data.job) return;
  const { ended, stop } = runInFrame(image, data.job, (bytes) => port.postMessage(bytes));
  port.onmessage = stop;
  ended.then(() => port.postMessage(false));
};

// Two tabs would each write over what the other had kept.
tabs.onmessage = () => {
  putAway();
  part("desk").textContent = "The desk is now open in another tab, with all your work. Reload this one to bring it back.";
};
