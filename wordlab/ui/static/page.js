// Joins graph.js to a picture saved as a page, or to several that are stepped through.
import { addElement } from "./canvas.js";
import { mountGraph } from "./graph.js";

const WAYS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };
const { pictures, themes } = JSON.parse(document.getElementById("data").textContent);
document.title = pictures[0].description;
document.body.dataset.jpThemeLight = String(!matchMedia("(prefers-color-scheme: dark)").matches);
const steps = pictures[1] && addElement(document.body, "nav", { className: "wl-steps" });
const graph = mountGraph(document.body, globalThis.vis, themes);
let shown = 0;

function step(way) {
  shown = Math.max(0, Math.min(shown + way, pictures.length - 1));
  graph.resetView();
  graph.show(pictures[shown]);
  if (steps) steps.querySelector("p").textContent = pictures[shown].caption;
}

if (steps) {
  addElement(steps, "p", { role: "status" });
  addElement(steps, "button", { textContent: "◂ Back", onclick: () => step(-1) });
  addElement(steps, "button", { textContent: "Next ▸", onclick: () => step(1) });
  addEventListener("keydown", ({ key }) => WAYS[key] && step(WAYS[key]), true);
}
step(0);
