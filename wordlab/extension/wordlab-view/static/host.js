// What differs between a Jupyter server and the site. The site's extension replaces these fields.
import { element, menu } from "./dom.js";
import { jupyter } from "./jupyter.js";
import { say } from "./notices.js";
import { saveAsItChanges } from "./saving.js";

export const host = {
  // If Python cannot be interrupted, Stop starts a new one.
  interrupts: true,

  // Was the file, as it was loaded, published here or saved by this learner?
  isTrusted: (context) => askServer(context, "GET"),

  // It is now. This is called again after each save.
  trust: (context) => askServer(context, "POST"),

  // Saves a trusted notebook as it changes, and says how that went in its label.
  keep: (context) => saveAsItChanges(context, savedLabel(context)),

  // Goes to another notebook.
  open: (path) => jupyter.app.commands.execute("docmanager:open", { path }).catch(() =>
    say("problem", `${path} could not be opened. It may have been moved or renamed.`, { closable: true })),

  // The way to the other lessons.
  homeButton: (context) => menu("☰ Lessons", () => notebooksBeside(context.path)),

  // Further items for the More menu.
  /** @type {(context: any) => import("./dom.js").Item[]} */
  moreItems: () => [],

  // Called when a learner has downloaded the notebook of this context.
  /** @type {(context: any) => void} */
  downloaded: () => {},
};

const labels = new WeakMap();

// Each notebook has its own, since one that has been left may still be saving.
export function savedLabel(context) {
  if (!labels.has(context)) labels.set(context, element("span", { id: "wl-saved" }));
  return labels.get(context);
}

async function askServer({ path, contentsModel }, method) {
  const { serverSettings } = jupyter.app.serviceManager;
  const query = new URLSearchParams({ path, hash: contentsModel.hash });
  const address = `${serverSettings.baseUrl}wordlab/trust?${query}`;
  const response = await jupyter.ServerConnection.makeRequest(address, { method }, serverSettings);
  return response.ok && (await response.json()).trusted;
}

async function notebooksBeside(path) {
  const { content } = await jupyter.app.serviceManager.contents.get(path.replace(/\/?[^/]*$/, ""));
  const notebooks = content.filter(({ type }) => type === "notebook");
  return notebooks.sort((a, b) => a.name.localeCompare(b.name)).map((file) => ({
    label: file.name.replace(/\.ipynb$/, "").replace(/^0*(\d+)_/, "$1. ").replaceAll("_", " "),
    action: () => host.open(file.path),
  }));
}
