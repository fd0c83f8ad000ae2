// The front page: each lesson's progress, and the learner's work as a whole.
import { greet, offerChange } from "../../wordlab-view/static/who.js";
import { everyone, own } from "./learners.js";
import { fetchPython, missing } from "./offline.js";
import { chooseFile, openAsTheirs, read } from "./opening.js";
import { lessonAddress } from "./places.js";
import { clearOwnWork, rosterOf } from "./roster.js";
import { isPutAside, storedFiles } from "./storage.js";
import { allWork, changedSinceDownload, downloadAll } from "./work.js";

const MARKS = new Map([[true, ["✓", "passed"]], [false, ["✗", "not passed yet"]]]);
const part = (id) => document.getElementById(id);
const say = (text) => { part("said").textContent = text; };
let roster, greeting;

// Whenever the learner may have changed.
async function begin() {
  greeting?.abort();
  greeting = new AbortController();
  roster = await rosterOf((change) => change().then(() => void begin()));
  greet(roster, greeting.signal);
  await showWork();
}

async function showWork() {
  const [said, change] = part("whose").children;
  said.textContent = own.name && `This is ${own.name}'s work.`;
  change.textContent = own.name ? "Not you?" : "Add your name";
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

// As the lesson's own bar counts: the core exercises that this copy has, and that are on the route.
function showProgress(place, { core, skipped }, notebook) {
  const about = notebook?.cells?.map((cell) => Object(cell.metadata?.wordlab)) ?? [];
  const inCopy = about.filter(({ stub, stretch, exercise }) => stub && exercise && !stretch).map(({ exercise }) => exercise);
  const names = (inCopy.length ? inCopy : core).filter((name) => !skipped.includes(name));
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
  say(`✓ ${await openAsTheirs(file, models)}`);
  await begin();
}

async function clear() {
  if (!(await clearOwnWork(() => say("Close the other wordlab tabs to finish.")))) return;
  say("✓ Cleared. Files that you downloaded are still on this computer.");
  await begin();
}

const download = () => downloadAll().then(() => say("✓ Downloaded. Keep that file somewhere safe."));
const actions = { download, open, clear, who: () => offerChange(roster) };
for (const button of document.querySelectorAll("button")) {
  button.onclick = () => actions[button.dataset.action]()
    .then(showWork, (error) => say(`✗ ${button.textContent} did not work: ${error.message}`));
}
// On coming back, by the Back button or from another tab, where the learner may have changed.
const comeBack = () => (everyone()[0].place === own.place ? showWork() : location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && comeBack());
document.addEventListener("visibilitychange", () => document.hidden || comeBack());
begin();
showOffline();
fetchPython().catch(() => {}); // The lesson's page will say what is wrong.
