// "Open a file": brings a lesson, a file for Python, or all of a learner's work into this browser.
import { ask } from "../../wordlab-view/static/dialog.js";
import { thisLearner } from "../../wordlab-view/static/storage.js";
import { whose } from "../../wordlab-view/static/who.js";
import { own } from "./learners.js";
import { changeTo, ownerOf } from "./roster.js";
import { putAside, store, storedFiles } from "./storage.js";
import { vacate } from "./tabs.js";
import { fingerprint, isNotebook, isWork, noteDownloaded, published } from "./work.js";

const MOST_BYTES = 20e6; // Of a file.
const MOST_UNPACKED = 100e6, MOST_FILES = 500; // Of a zip.
const CLUTTER = /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/;

export function chooseFile() {
  return new Promise((resolve) => {
    document.getElementById("wl-chooser")?.remove();
    const onchange = ({ target }) => target.files.length && resolve(target.files[0]);
    // Safari forgets a chooser that is not in the page.
    const chooser = { id: "wl-chooser", type: "file", hidden: true, onchange };
    document.body.appendChild(Object.assign(document.createElement("input"), chooser)).click();
  });
}

// What the file holds, as contents models. Nothing is stored yet.
export async function read(file) {
  if (file.size > MOST_BYTES) throw new Error(`a file may have at most ${MOST_BYTES / 1e6} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.zip$/i.test(file.name)) return (await unzipped(file.name, bytes)).map(([name, each]) => modelOf(name, each));
  const model = modelOf(file.name, bytes);
  // Whatever a lesson is called by now, it goes back to where the front page's link leads.
  for (const path of [model.content.metadata?.wordlab_site?.path, model.path.split(" - ").pop()]) {
    if (model.format === "json" && (await published(path))) return [{ ...model, path }];
  }
  return [model];
}

// As its learner's work, who may not be the one that was here. Returns what to tell them.
export async function openAsTheirs(file, models) {
  await changeTo(await ownerOf(models));
  const aside = await bringIn(models, keepsWhatIsHere);
  const paths = models.map(({ path }) => path);
  const before = (thisLearner.get("opened") ?? []).map((group) => group.filter((path) => !paths.includes(path)));
  thisLearner.set("opened", [paths, ...before.filter((group) => group.length)]);
  const opened = /\.zip$/i.test(file.name)
    ? `Your work from ${file.name} is now in this browser.` : `${models[0].path} is now among your files.`;
  return aside ? `${opened} Where there were two versions, the other is kept under "Your files".` : opened;
}

// Nothing is ever lost: of two versions at one path, one is put aside. Returns how many were.
export async function bringIn(models, keepsOwn) {
  await vacate(models.map(({ path }) => path));
  const stored = new Map((await storedFiles()).map((model) => [model.path, model]));
  const clashes = [];
  for (const model of models) {
    const here = stored.get(model.path);
    if (here && fingerprint(here) !== fingerprint(model) && (await isWork(here))) clashes.push(model);
  }
  if (clashes.length && (await keepsOwn?.(clashes.map(({ path }) => stored.get(path))))) {
    await store(models.map((model) => (clashes.includes(model) ? putAside(model) : model)));
  } else {
    await store([...clashes.map(({ path }) => putAside(stored.get(path))), ...models]);
  }
  noteDownloaded(models); // The learner has a file of these.
  return clashes.length;
}

function keepsWhatIsHere(clashes) {
  const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeStyle: "short" });
  const said = clashes.map(({ path, last_modified }) => `${path} was last changed here on ${when.format(new Date(last_modified))}.`);
  const choices = [{ label: "Keep what is here", value: true }, { label: "Use the file's", value: false }];
  return ask("The file has a different version", [`This is ${whose(own)}.`, ...said, 'The one that you do not choose is kept under "Your files".'], choices, { wayOut: null });
}

async function unzipped(zipName, bytes) {
  const { unzipSync } = await import("./vendor/fflate.js");
  const tooMuch = new Error(`a zip may hold at most ${MOST_FILES} files and ${MOST_UNPACKED / 1e6} MB.`);
  let total = 0, count = 0, entries;
  function filter({ name, originalSize }) {
    if (CLUTTER.test(name.replaceAll("\\", "/"))) return false;
    if ((total += originalSize) > MOST_UNPACKED || ++count > MOST_FILES) throw tooMuch;
    return true;
  }
  try {
    entries = Object.entries(unzipSync(bytes, { filter }));
  } catch (error) {
    throw error === tooMuch ? error : new Error(`${zipName} is not a readable zip file.`);
  }
  if (!entries.length) throw new Error(`${zipName} has no files in it.`);
  // Safari unpacks a download. Zipped again, the work is inside a folder of the download's name.
  const inside = (name) => name.replaceAll("\\", "/").replace(/^[^/]*wordlab work[^/]*\//, "");
  return entries.map(([name, content]) => [inside(name), content]);
}

function modelOf(name, bytes) {
  const path = name.replace(/[%#?:\\]/g, "_").split("/").filter(Boolean).join("/");
  const content = parsed(new TextDecoder().decode(bytes));
  if (isNotebook(content)) return { path: path.replace(/(\.ipynb)?(\.json|\.txt)?$/i, ".ipynb"), format: "json", content };
  if (/\.ipynb$/i.test(path)) throw new Error(`${name} is not a readable notebook.`);
  return { path, format: "base64", content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
