// Asks who is at this computer. It guards against accidents, so there is no password.
import { ask } from "./dialog.js";
import { element } from "./dom.js";
import { openHints, thisTab } from "./storage.js";

/**
 * @typedef {object} Learner
 * @property {string} id Random, and stamped into each of their notebooks.
 * @property {string} name
 * @property {string[]} formerly Names and ids that their notebooks may still have.
 * @property {string} place Where their work is on this computer.
 *
 * @typedef {object} Roster The learners of one computer.
 * @property {Learner} own Whose work is on show.
 * @property {Learner[]} others
 * @property {boolean} canShare
 * @property {boolean} hasWork
 * @property {() => unknown} keep Stores `own`.
 * @property {(name: string) => Learner | Promise<Learner>} add
 * @property {(learner: Learner) => unknown} goTo Leaves for this learner's work.
 */

const AWAY = 45 * 60_000; // Milliseconds with no key or click, after which it may be another class.
export const TOLD = "When you hand this in, your teacher will see your name, your first answer to each " +
  "question, your quiz results and challenges, the hints that you opened and how often you pressed Check.";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let hasJustArrived = visit?.type === "navigate" && !document.referrer.startsWith(location.origin);
let hasBeenAsked = false; // For a browser that keeps nothing.

export const whose = ({ name }) => (name ? `${name}'s work` : "work with no name");
export const nameField = (value = "") =>
  element("input", { type: "text", value, maxLength: 80, autocomplete: "off", spellcheck: false });

// A notebook from before ids goes by its name. `about` is what wordlab keeps in its metadata.
export function isTheirs(about, { id, name, formerly }) {
  const sign = about?.learner_id || about?.learner;
  return !sign || [about.learner_id ? id : name, ...formerly].includes(sign);
}

export const stampOf = ({ id, name }) => ({ learner_id: id, learner: name || undefined });

// As in "Ada - 01_binary_search.ipynb", without the signs that a file's name cannot have.
export function withName(learner, file) {
  const name = learner.replace(/[\\/:*?"<>|\s\p{Cc}]+/gu, " ").trim().replace(/^\.+/, "");
  return name && !file.startsWith(`${name} - `) ? `${name} - ${file}` : file;
}

export async function rename(roster, typed) {
  const { own } = roster, name = await unlike(roster.others, typed);
  if (!name) return;
  Object.assign(own, { name, formerly: [...new Set([...own.formerly, own.name])].filter(Boolean) });
  roster.keep();
}

export function noteAsHere({ id }) {
  hasJustArrived = false;
  thisTab.set("here", { id, time: Date.now() });
}

// Now, and again whenever the page has been left alone for long. False if someone else took over.
export function greet(roster, signal) {
  function wake(event) {
    const here = thisTab.get("here");
    if (!here || document.querySelector(".wl-dialog")) return;
    if (Date.now() - here.time < AWAY || !needsAsking(roster)) return noteAsHere(here);
    event.preventDefault();
    event.stopImmediatePropagation();
    welcome(roster, signal);
  }
  for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, wake, { capture: true, signal });
  if (thisTab.get("here")?.id !== roster.own.id) openHints.clear();
  return welcome(roster, signal);
}

// The learner has pressed their name.
export async function offerChange(roster) {
  const { own } = roster;
  const correct = { label: own.name ? "Correct my name" : "Add my name", value: correctName };
  const choices = [correct, ...otherPeople(roster)];
  const act = needsAsking(roster) ? await ask(`This is ${whose(own)}`, [], choices) : correctName;
  await act?.(roster);
}

const needsAsking = ({ canShare, own, hasWork, others }) => canShare && Boolean(own.name || hasWork || others.length);

function isStillHere({ id }) {
  const here = thisTab.get("here");
  return !hasJustArrived && (here ? here.id === id && Date.now() - here.time < AWAY : hasBeenAsked);
}

async function welcome(roster, signal) {
  const { own, hasWork } = roster;
  while (!isStillHere(own) && needsAsking(roster)) {
    const isBlank = !own.name && !hasWork;
    const stay = { label: own.name ? goOnAs(own, roster) : "It is mine", value: null };
    const said = isBlank ? [] : [`This computer has ${whose(own)}${roster.others.length ? ", and other people's too" : ""}.`];
    const choices = [...(isBlank ? [] : [stay]), ...otherPeople(roster)];
    const act = await ask("Who is working?", said, choices, { wayOut: null, hidesPage: true, signal });
    if (signal.aborted) return false;
    if (!act) break;
    if (await act(roster)) return false;
  }
  hasBeenAsked = true;
  noteAsHere(own);
  return true;
}

export const isCalled = (name) => (learner) => learner.name.localeCompare(name, undefined, { sensitivity: "base" }) === 0;

// A download can bring a second learner of one name. Each keeps their number, whoever was here last.
function goOnAs(learner, { own, others }) {
  const ids = [own, ...others].filter(isCalled(learner.name)).map(({ id }) => id).sort();
  const label = learner.name ? `Go on as ${learner.name}` : "Open the work with no name";
  return ids.length > 1 ? `${label} (${ids.indexOf(learner.id) + 1})` : label;
}

function otherPeople(roster) {
  const known = roster.others.map((other) => ({ label: goOnAs(other, roster), value: () => leaveFor(roster, other) }));
  return roster.canShare ? [...known, { label: "I am someone else", value: beginAsAnother }] : [];
}

async function beginAsAnother(roster) {
  const everyone = [roster.own, ...roster.others];
  const typed = await askName("Start your own work", "", "You get blank lessons of your own. Nobody else's work is changed.");
  if (!typed) return false;
  const known = everyone.find(isCalled(typed));
  const choices = [{ label: "Yes, that is me", value: "same" }, { label: "No, I have the same name", value: "new" }];
  const answer = known ? await ask(`Are you ${known.name}, who already has work here?`, [], choices, { hidesPage: true }) : "new";
  if (answer === "new") {
    const name = await unlike(everyone, typed);
    return Boolean(name) && leaveFor(roster, await roster.add(name));
  }
  if (answer === "same" && known !== roster.own) return leaveFor(roster, known);
  if (answer === "same") noteAsHere(known);
  return false;
}

async function correctName(roster) {
  const typed = await askName("Your name", roster.own.name, "This changes the name on all of this work. It stays the same person's.");
  await rename(roster, typed);
}

// With one name between them, two learners would soon open each other's work.
async function unlike(learners, name) {
  while (name && learners.some(isCalled(name))) {
    name = await askName("Someone here has that name", name, "Add your last name or a middle name, so that you can tell whose work is whose.");
  }
  return name;
}

async function askName(title, name, said) {
  const field = nameField(name), label = element("label", {}, "What is your name?", field);
  return (await ask(title, [label, said, TOLD], [{ label: "OK", value: true }], { hidesPage: true })) && field.value.trim();
}

async function leaveFor(roster, learner) {
  openHints.clear();
  noteAsHere(learner);
  await roster.goTo(learner);
  return true;
}
