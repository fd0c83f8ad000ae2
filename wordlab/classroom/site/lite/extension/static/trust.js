// Whether a notebook may run unasked: its code is as the site published it, or as this learner
// last saved it. That is noted outside the notebook, so no file can claim it.
import { thisLearner } from "../../wordlab-view/static/storage.js";
import { storedFiles } from "./storage.js";
import { isNotebook, published, textOf } from "./work.js";

const trusted = new WeakSet(); // Contexts.
let modules = []; // A .py among the learner's files may be imported, so it counts as code too.
const codeOf = ({ cells }, beside = modules) =>
  JSON.stringify([cells.filter((cell) => cell.cell_type === "code").map(textOf), beside]);

export async function isTrusted(context) {
  const files = await storedFiles().catch(() => []);
  modules = files.filter(({ path }) => /\.(pyc?|so)$/.test(path)).map(({ path, content }) => [path, content]);
  const code = codeOf(context.model.toJSON());
  const original = await published(context.path);
  const isOwn = thisLearner.get(`own:${context.path}`)?.includes(code) || (original && code === codeOf(original, []));
  if (isOwn) await trust(context);
  return Boolean(isOwn);
}

export async function trust(context) {
  if (!trusted.has(context)) {
    trusted.add(context);
    context.pathChanged.connect(() => noteCode(context, context.model.toJSON()));
    noteCode(context, context.model.toJSON());
  }
}

// One press of Run goes for every notebook that came in the same file.
export async function accept({ path }) {
  const together = thisLearner.get("opened")?.find((paths) => paths.includes(path)) ?? [];
  for (const file of await storedFiles()) {
    if (file.path !== path && together.includes(file.path) && isNotebook(file.content)) {
      thisLearner.set(`own:${file.path}`, [codeOf(file.content)]);
    }
  }
}

// Before each save. The code before it stays on the note, in case the save never ends.
export function noteCode(context, notebook) {
  if (!trusted.has(context)) return;
  const key = `own:${context.path}`;
  thisLearner.set(key, [...new Set([codeOf(notebook), ...(thisLearner.get(key) ?? [])])].slice(0, 2));
}
