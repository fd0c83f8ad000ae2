// Messages that float at the foot of the window, so that nothing moves under the learner's finger.
import { button, element } from "./dom.js";

const notices = document.body.appendChild(element("div", { id: "wl-notices", ariaLive: "polite" }));

/**
 * A topic has one notice at a time. `progress` is from 0 to 1.
 * @param {string} topic
 * @param {string} text
 * @param {{progress?: number, offer?: import("./dom.js").Item, closable?: boolean}} [options]
 */
export function say(topic, text, { progress, offer, closable } = {}) {
  const id = `wl-${topic}`;
  const notice = document.getElementById(id) ?? notices.appendChild(element("div", { id }));
  notice.replaceChildren(element("span", {}, text));
  if (progress !== undefined) notice.append(element("progress", { value: progress }));
  if (offer) notice.append(button(offer.label, () => { notice.remove(); offer.action(); }));
  if (closable) notice.append(button("OK", () => notice.remove()));
}

export function unsay(...topics) {
  for (const topic of topics) notices.querySelector(`#wl-${topic}`)?.remove();
}
