// The front page: each lesson's progress, and the learner's work as a whole.
import { fetchPython, missing } from "./offline.js";
import { bringIn, chooseFile, read, whatWasOpened } from "./opening.js";
import { lessonAddress } from "./places.js";
import { deleteEverything, isPutAside, storedFiles } from "./storage.js";
import { vacate } from "./tabs.js";
import { allWork, changedSinceDownload, downloadAll } from "./work.js";

const QUESTION = "Delete all wordlab work in this browser? What you have not downloaded is lost.";
const MARKS = new Map([[true, ["✓", "passed"]], [false, ["✗", "not passed yet"]]]);
const part = (id) => document.getElementById(id);
const say = (text) => { part("said").textContent = text; };

async function showWork() {
  const [stored, work] = [await storedFiles(), await allWork()];
  for (const link of [...document.links].filter(({ dataset }) => dataset.path)) {
    const { path, exercises } = link.dataset;
    // Earlier releases let a lesson be renamed, but its stamp says which it is.
    const isIt = (file) => file.content?.metadata?.wordlab_site?.path === path && !isPutAside(file.path);
    const atHome = (file) => file.path === path;
    const mine = work.find(atHome) ?? work.find(isIt) ?? stored.find(atHome);
    link.href = lessonAddress(mine?.path ?? path).href;
    showProgress(link.querySelector(".progress"), JSON.parse(exercises), mine?.content);
  }
  part("reminder").hidden = !(await changedSinceDownload());
}

function showProgress(place, exercises, notebook) {
  const own = notebook?.cells?.map((cell) => cell.metadata?.wordlab?.exercise).filter(Boolean) ?? [];
  const names = own.length ? [...new Set(own)] : exercises;
  if (!names.length) return;
  const passed = names.map((name) => notebook?.metadata?.wordlab?.record?.passed?.[name]);
  place.replaceChildren(...names.map((name, number) => {
    const [textContent, state] = MARKS.get(passed[number]) ?? ["", "not checked"];
    const mark = { textContent, title: `${name}: ${state}`, className: state.replaceAll(" ", "-") };
    return Object.assign(document.createElement("span"), mark);
  }));
  place.role = "img";
  place.ariaLabel = `${passed.filter((each) => each === true).length} of ${names.length} passed`;
}

async function showOffline() {
  const paths = await missing();
  if (paths?.length === 0) part("offline").textContent = "✓ The lessons now work here with no network.";
  if (!paths) part("offline").textContent = "At this address, or in this window, the lessons need the network.";
}

async function open() {
  const file = await chooseFile();
  const models = await read(file);
  say(`✓ ${whatWasOpened(file, models, await bringIn(models))}`);
}

async function clear() {
  if (!confirm(QUESTION)) return;
  say("Clearing…");
  await vacate(); // Lessons in other tabs would save themselves again.
  await deleteEverything(() => say("Close the other wordlab tabs to finish."));
  say("✓ Cleared. Files that you downloaded are still on this computer.");
}

const actions = { download: () => downloadAll().then(() => say("✓ Downloaded. Keep that file somewhere safe.")), open, clear };
for (const button of document.querySelectorAll("button")) {
  button.onclick = () => actions[button.dataset.action]()
    .then(showWork, (error) => say(`✗ ${button.textContent} did not work: ${error.message}`));
}
// Also on coming back, by the Back button or from another tab.
addEventListener("pageshow", ({ persisted }) => persisted && showWork());
document.addEventListener("visibilitychange", () => document.hidden || showWork());
showWork();
showOffline();
fetchPython().catch(() => {}); // The lesson's page will say what is wrong.
