// Small things that the browser keeps. Every key begins "wordlab:", so that all can be cleared.

const OURS = `wordlab:${new URL("../../..", import.meta.url).pathname}:`;
let place = ""; // The first learner's notes have none.

function kept(storage, start) {
  // A browser may forbid storage. The view then only forgets its place.
  const attempt = (action) => { try { return action(globalThis[storage]); } catch { return null; } };
  return {
    get: (key) => attempt((all) => JSON.parse(all.getItem(start() + key))),
    set: (key, value) => attempt((all) => all.setItem(start() + key, JSON.stringify(value))),
    remove: (key) => attempt((all) => all.removeItem(start() + key)),
    // Another learner's keys go on with an @.
    clear: () => attempt((all) => Object.keys(all)
      .filter((key) => key.startsWith(start()) && key[start().length] !== "@")
      .forEach((key) => all.removeItem(key))),
  };
}

export const thisBrowser = kept("localStorage", () => `${OURS}@all:`);
export const thisLearner = kept("localStorage", () => OURS + (place && `@${place}:`));
export const thisTab = kept("sessionStorage", () => OURS);
export const openHints = kept("sessionStorage", () => "wordlab:hints:"); // As parsons.js keeps them.

export function keepNotesFor(learner) {
  ({ place } = learner);
}
