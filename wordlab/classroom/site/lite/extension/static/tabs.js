// A lesson belongs to the tab that opened it last. The one before saves it, and leaves.
// Web Locks would do this, but plain http has none.
import { COURSE, FRONT_PAGE } from "./places.js";

const TIME_TO_ANSWER = 600, TIME_TO_SAVE = 10_000; // Milliseconds.
const channel = new BroadcastChannel(`tabs ${COURSE.pathname}`);
/** @type {{path: string, since: number, save: (discard: boolean) => Promise<unknown>}} */
const tab = { path: null, since: 0, save: async () => {} };
const saving = new Map(); // Other tabs that have said that they are, each with a promise.
let answered = Promise.resolve();

export function claim(path) {
  if (path === tab.path) return;
  Object.assign(tab, { path, since: Date.now() + Math.random() });
  tell({ paths: [path], since: tab.since });
}

// `save` takes no more keys and saves, unless it is told that the work is to be thrown away.
export function onLeaving(save) {
  tab.save = save;
}

// Before these files are replaced or, with no paths, before the learner changes.
export function vacate(paths, { discard = false } = {}) {
  tell({ paths, since: Infinity, discard });
  return othersHaveSaved();
}

export async function othersHaveSaved() {
  await answered;
  await Promise.all([...saving.values()].map(({ promise }) => promise));
}

function tell(message) {
  channel.postMessage(message);
  answered = new Promise((resolve) => setTimeout(resolve, TIME_TO_ANSWER));
}

async function leave(address, discard) {
  channel.postMessage({ isSaving: tab.since });
  // A tab whose work could not be saved stays, since it has the only copy.
  const isSaved = await tab.save(discard).then(() => true, () => false);
  channel.postMessage({ hasSaved: tab.since });
  if (isSaved) location.replace(address);
}

channel.onmessage = ({ data: { paths, since, discard, isSaving, hasSaved } }) => {
  if (isSaving) {
    saving.set(isSaving, Promise.withResolvers());
    setTimeout(saving.get(isSaving).resolve, TIME_TO_SAVE);
  } else if (hasSaved) saving.get(hasSaved)?.resolve();
  else if (tab.path && !paths) leave(FRONT_PAGE, discard);
  else if (tab.path && paths.includes(tab.path)) {
    if (since > tab.since) leave(new URL("#elsewhere", FRONT_PAGE), false);
    else channel.postMessage({ paths: [tab.path], since: tab.since }); // The two opened at once.
  }
};
