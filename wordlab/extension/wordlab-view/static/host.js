// What differs between a Jupyter server and the site. The site's extension replaces these fields.
import { element, menu } from "./dom.js";
import { jupyter } from "./jupyter.js";
import { say } from "./notices.js";
import { saveAsItChanges } from "./saving.js";

export const host = {
  // If Python cannot be interrupted, Stop starts a new one.
  interrupts: true,

  // A teacher edits a course on a server.
  hasCourses: true,

  // Was the file, as it was loaded, published here or saved by this learner?
  isTrusted: async (context) => (await askServer("trust", context)).trusted,

  // It is now. This is called again after each save.
  trust: (context) => askServer("trust", context, "POST"),

  // A save of a trusted notebook has begun.
  willSave: (context) => askServer("trust", context, "PATCH"),

  // They have pressed Run, which goes for the rest of the work that came with this notebook.
  accept: (context) => askServer("trust", context, "PUT"),

  /** @type {(context: any) => Promise<import("./pages.js").Route>} */
  route: (context) => askServer("route", context).catch(() => ({ name: "", isFull: true, stops: [] })),

  /** @type {(context: any) => Promise<import("./who.js").Roster>} */
  async roster(context) {
    const found = await askServer("learners", context);
    return {
      ...found,
      keep: () => askServer("learners", context, "PUT", {}, JSON.stringify(found.own)).catch(() => {}),
      add: (name) => askServer("learners", context, "POST", { name }),
      goTo: ({ place }) => openTheSameIn(place, context),
    };
  },

  // The address of a sitting.
  linkTo: (path, sitting) =>
    `${new URL(jupyter.app.serviceManager.serverSettings.baseUrl, location.href)}lab/tree/${encodeURI(path)}?sitting=${sitting}`,

  // Saves a trusted notebook as it changes, and says how that went in its label.
  keep: (context) => saveAsItChanges(context, savedLabel(context)),

  // Goes to another notebook.
  open: (path) => jupyter.app.commands.execute("docmanager:open", { path }).catch(() =>
    say("problem", `${path} could not be opened. It may have been moved or renamed.`, { closable: true })),

  // The way to the other lessons.
  homeButton: (context) => menu(homeLabel("☰"), () => notebooksBeside(context.path)),

  // Further items for the More menu.
  /** @type {(context: any) => import("./dom.js").Item[]} */
  moreItems: () => [],

  // Called when a learner has downloaded the notebook of this context.
  /** @type {(context: any) => void} */
  downloaded: () => {},
};

// A narrow window has room only for the sign.
export const homeLabel = (sign) => element("span", {}, sign, element("span", { className: "wl-word" }, " Lessons"));

const labels = new WeakMap();

// Each notebook has its own, since one that has been left may still be saving.
export function savedLabel(context) {
  if (!labels.has(context)) labels.set(context, element("span", { id: "wl-saved" }));
  return labels.get(context);
}

export async function askServer(topic, { path, contentsModel }, method = "GET", more = {}, body = undefined) {
  const { serverSettings } = jupyter.app.serviceManager;
  const query = new URLSearchParams({ path, hash: contentsModel.hash, ...more });
  const address = `${serverSettings.baseUrl}wordlab/${topic}?${query}`;
  const response = await jupyter.ServerConnection.makeRequest(address, { method, body, keepalive: method !== "POST" || !body }, serverSettings);
  if (!response.ok) throw new Error(`The server said ${response.status}.`);
  return response.json();
}

async function notebooksIn(folder) {
  const { content } = await jupyter.app.serviceManager.contents.get(folder.replace(/\/$/, ""));
  return content.filter(({ type }) => type === "notebook").sort((a, b) => a.name.localeCompare(b.name));
}

async function openTheSameIn(folder, { path }) {
  const notebooks = await notebooksIn(folder);
  await host.open((notebooks.find(({ name }) => name === path.split("/").pop()) ?? notebooks[0]).path);
}

async function notebooksBeside(path) {
  return (await notebooksIn(path.replace(/[^/]*$/, ""))).map((file) => ({
    label: file.name.replace(/\.ipynb$/, "").replace(/^0*(\d+)_/, "$1. ").replaceAll("_", " "),
    action: () => host.open(file.path),
  }));
}
