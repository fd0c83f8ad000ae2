// A lesson belongs to the tab that opened it last. The one before saves it, and leaves.
// Web Locks would do this, but plain http has none.
import { COURSE, FRONT_PAGE } from "./places.js";

const TIME_TO_LEAVE = 1000; // Milliseconds.
const channel = new BroadcastChannel(`tabs ${COURSE.pathname}`);
/** @type {{path: string, since: number, leave: (address: URL, discard: boolean) => void}} */
const tab = { path: null, since: 0, leave: (address) => location.replace(address) };

export function claim(path) {
  if (path === tab.path) return;
  Object.assign(tab, { path, since: Date.now() + Math.random() });
  channel.postMessage({ paths: [path], since: tab.since });
}

// `leave` is given the address to go to, and whether the work is to be thrown away.
export function onLeaving(leave) {
  tab.leave = leave;
}

// Before these files are replaced or, with no paths, before all are deleted.
export function vacate(paths) {
  channel.postMessage({ paths, since: Infinity });
  return new Promise((resolve) => setTimeout(resolve, TIME_TO_LEAVE));
}

channel.onmessage = ({ data: { paths, since } }) => {
  if (!tab.path) return;
  if (!paths) return tab.leave(FRONT_PAGE, true);
  if (!paths.includes(tab.path)) return;
  if (since > tab.since) return tab.leave(new URL("#elsewhere", FRONT_PAGE), false);
  channel.postMessage({ paths: [tab.path], since: tab.since }); // The two opened at once.
};
