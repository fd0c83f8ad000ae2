// Puts a new page on the desk. In the same view, the teacher keeps their place and their choices.
import { isTyping } from "./turns.js";

const CHOICES = "form [name]:not([data-act])", CONTROLS = "a, button, summary, #project";
const main = () => document.querySelector("main");
const all = (selector) => /** @type {any[]} */ ([...main().querySelectorAll(selector)]);
export const edited = new WeakSet();
let shown = "";

addEventListener("input", ({ target }) => edited.add(target));

// What a control is for. Pressing it may change its words, and the mark that it gives.
const purposeOf = (control) =>
  control.getAttribute("href") ?? control.dataset.act?.replace(/"mark": "\d*", /, "") ?? control.textContent;

export function draw(html, view) {
  if (isTyping()) { // A new page would take the cursor.
    const latest = new DOMParser().parseFromString(html, "text/html");
    document.getElementById("progress").replaceWith(latest.getElementById("progress"));
    shown = "";
    return;
  }
  const isSameView = view === location.hash.slice(1);
  history.replaceState(null, "", `#${view}`);
  if (html === shown) return;
  const top = main().scrollTop, details = all("details"), choices = all(CHOICES);
  const tabbedTo = document.querySelector(`:is(${CONTROLS}):focus-visible`);
  document.getElementById("desk").innerHTML = shown = html;
  main().focus();
  if (!isSameView) return;
  all("details").forEach((each, place) => { each.open = details[place]?.open ?? each.open; });
  all(CHOICES).forEach((each, place) => {
    if (!edited.has(choices[place])) return;
    each.value = choices[place].value;
    edited.add(each);
  });
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);
  if (tabbedTo) controls.find((each) => purposeOf(each) === purposeOf(tabbedTo))?.focus();
  main().scrollTop = top;
}
