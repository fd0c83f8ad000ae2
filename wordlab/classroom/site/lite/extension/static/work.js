// What counts as a learner's work, and all of it as one file to take away.
import { thisLearner } from "../../wordlab-view/static/storage.js";
import { isTheirs, stampOf, withName } from "../../wordlab-view/static/who.js";
import { own } from "./learners.js";
import { COURSE, fileAddress } from "./places.js";
import { bytesOf, storedFiles } from "./storage.js";

export const isNotebook = (content) =>
  content?.nbformat === 4 && Array.isArray(content.cells) && content.cells.every((cell) => cell?.cell_type);
export const textOf = (cell) => [cell.source].flat().join("");

// The notebook as the site has it now, or null.
const fetched = new Map();
export function published(path) {
  if (typeof path !== "string" || !path.endsWith(".ipynb") || path.includes("..")) return Promise.resolve(null);
  if (!fetched.has(path)) {
    const read = async () => (await isPublished(path)) ? (await fetch(fileAddress(path), { cache: "no-cache" })).json() : null;
    fetched.set(path, read().catch(() => null));
  }
  return fetched.get(path);
}

let listed;
export async function isPublished(path) {
  listed ??= fetch(new URL("site.json", COURSE), { cache: "no-cache" }).then((list) => list.json());
  const paths = Object.keys(await listed.catch(() => ({})));
  return paths.some((each) => `${each}/`.startsWith(`course/files/${path}/`));
}

// A short sign of what the learner has put in a file. Merely running a notebook does not change it.
export function fingerprint(model) {
  const { content } = model;
  const { answers, hints, quizzes } = content?.metadata?.wordlab?.record ?? {};
  const recorded = [answers, hints, quizzes].map((part) => Object.entries(part ?? {}).sort());
  const typed = isNotebook(content) && content.cells.map(textOf).filter(Boolean);
  const bytes = bytesOf(typed ? { format: "json", content: [typed, recorded] } : model);
  return `${bytes.length} ${bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 1)}`; // FNV-1a's step.
}

// A lesson that was only opened is stored too, but is not work.
export async function isWork(model) {
  const content = await published(model.path);
  return !content || fingerprint({ content }) !== fingerprint(model);
}

export async function allWork() {
  const files = await storedFiles();
  const counts = await Promise.all(files.map(isWork));
  return files.filter((_, number) => counts[number]);
}

export function noteDownloaded(models) {
  const signs = models.map((model) => [model.path, fingerprint(model)]);
  thisLearner.set("downloaded", { ...thisLearner.get("downloaded"), ...Object.fromEntries(signs) });
}

export async function changedSinceDownload() {
  const downloaded = thisLearner.get("downloaded") ?? {};
  return (await allWork()).some((model) => downloaded[model.path] !== fingerprint(model));
}

// `open` is the lesson on the screen, which counts even if the browser would not store it.
export async function downloadAll(open) {
  const stored = await allWork().catch((error) => (open ? [] : Promise.reject(error)));
  const work = stored.filter(({ path }) => path !== open?.path);
  if (open && (await isWork(open))) work.push({ ...open, last_modified: new Date().toISOString() });
  if (!work.length) throw new Error("there is no work in this browser yet.");

  const { zipSync } = await import("./vendor/fflate.js");
  const entries = work.map((model) => [model.path, [bytesOf(stamped(model)), { mtime: model.last_modified }]]);
  const zipped = new Blob([zipSync(Object.fromEntries(entries))], { type: "application/zip" });
  const link = { href: URL.createObjectURL(zipped), download: withName(own.name, "wordlab work.zip") };
  Object.assign(document.createElement("a"), link).click();
  noteDownloaded(work);
}

// A lesson that has not been opened since their name was corrected still has the old one.
function stamped(model) {
  const { content } = model, about = content?.metadata?.wordlab;
  if (!isNotebook(content) || !isTheirs(about, own)) return model;
  return { ...model, content: { ...content, metadata: { ...content.metadata, wordlab: { ...about, ...stampOf(own) } } } };
}
