// The learners who have work in this browser. Each has a database, and notes, of their own.
import { keepNotesFor, thisBrowser, thisLearner } from "../../wordlab-view/static/storage.js";
import { COURSE } from "./places.js";

/** @typedef {import("../../wordlab-view/static/who.js").Learner} Learner */

const randomId = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @returns {Learner} */
export const newLearner = (name = "", id = randomId()) => ({ id, name, formerly: [], place: randomId().slice(0, 8) });

// From the latest to work here. What was stored before there was a list is the first learner's.
/** @returns {Learner[]} */
export const everyone = () => thisBrowser.get("learners") ?? [{ ...newLearner(thisLearner.get("learner") ?? ""), place: "" }];

/** @type {Learner} Whose work this page shows. */
export let own;
become(everyone()[0]);

export const others = () => (thisBrowser.get("learners") ?? []).filter(({ place }) => place !== own.place);
export const databaseName = () => `JupyterLite Storage - ${COURSE.pathname}${own.place && ` ${own.place}`}`;

export function keep() {
  const all = thisBrowser.get("learners") ?? [];
  thisBrowser.set("learners", all.map((each) => (each.place === own.place ? own : each)));
}

// With `forget`, the learner before is taken off the list.
export function become(learner, forget = false) {
  const gone = [learner.place, forget && own.place];
  const rest = (thisBrowser.get("learners") ?? []).filter(({ place }) => !gone.includes(place));
  thisBrowser.set("learners", [own = learner, ...rest]);
  keepNotesFor(own);
}
