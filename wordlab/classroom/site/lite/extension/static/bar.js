// The strip above Jupyter's own pages: the files, the text editor, and a notebook that is not shown
// as a lesson. The lesson view has a bar of its own, which covers this one.
import { button, element } from "../../wordlab-view/static/dom.js";
import { homeLabel } from "../../wordlab-view/static/host.js";
import { FRONT_PAGE } from "./places.js";

export const homeLink = (action) =>
  element("a", { className: "wl-home", href: FRONT_PAGE.href, onclick: action }, homeLabel("←"));

// It is outside Jupyter's layout, whose rows cannot wrap in a narrow window.
export function addBar(shell) {
  const node = element("header", { id: "wl-site-bar", className: "jp-ThemedContainer" }, homeLink());
  const saved = node.appendChild(element("span", { id: "wl-site-saved" }));
  document.body.prepend(node);
  new ResizeObserver(() => {
    shell.node.style.top = `${node.offsetHeight}px`;
    dispatchEvent(new Event("resize"));
  }).observe(node);
  const add = (items) => node.append(...items.map(({ label, action }) => button(label, action)));
  return { home: node.firstChild, saved, add };
}
