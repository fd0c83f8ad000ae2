// Small helpers for making the page. Text that is given to them always stays text.

/** @typedef {{label: string, action: () => unknown}} Item One button of a menu, or of a notice. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The second click of a double-click would land on whatever the first put under the pointer.
export function button(label, action, properties = {}) {
  const onclick = (event) => event.detail > 1 || action();
  return element("button", { type: "button", onclick, ...properties }, label);
}

/**
 * @param {Node | string} label
 * @param {() => Item[] | Promise<Item[]>} itemsNow Asked each time that the menu opens.
 */
export function menu(label, itemsNow) {
  const list = element("div");
  const summary = element("summary", {}, label);
  const made = element("details", { className: "wl-menu" }, summary, list);
  const close = () => { made.open = false; };
  made.ontoggle = async () => {
    const items = made.open ? await itemsNow() : [];
    list.replaceChildren(...items.map(({ label, action }) => button(label, () => {
      close();
      summary.focus();
      action();
    })));
  };
  made.onkeydown = ({ key }) => key === "Escape" && (close(), summary.focus());
  made.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !made.contains(relatedTarget)) close();
  });
  return made;
}

// How far a node is from the window's visible part, in pixels: 0 if any of it can be seen.
export function distanceFromSight(node, page) {
  if (!node.offsetParent) return Infinity;
  const box = node.getBoundingClientRect(), room = page.getBoundingClientRect();
  return Math.max(0, box.top - room.bottom, room.top - box.bottom);
}

export function loadStyle({ href }) {
  return new Promise((resolve) => {
    document.head.append(element("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
  });
}

// The second half of a double-click would take the focus from what the first opened, or press what lay under it.
export function ignoreSecondClicks(selector, signal = undefined) {
  let beganThere = false;
  function guard(event) {
    const isThere = Boolean(event.target.closest?.(selector)) && !event.target.matches("input");
    if (event.detail < 2 && event.type === "mousedown") beganThere = isThere;
    if (event.detail < 2 || !(beganThere || isThere)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const kind of ["mousedown", "click", "dblclick"]) addEventListener(kind, guard, { capture: true, signal });
}
