// Hints, and inside the last of them the solution's lines to put in order and indent.

const DEEPEST = 7;
/** @type {Record<string, [label: string, down: number, inwards: number]>} */
const MOVES = {
  ArrowUp: ["▲ Up", -1, 0], ArrowDown: ["▼ Down", 1, 0],
  ArrowLeft: ["◀ Out", 0, -1], ArrowRight: ["In ▶", 0, 1],
};

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// The tab keeps these, so that they outlast a rerun of the cell, a restart and a reload.
function remembered(key) {
  const attempt = (action) => { try { return action(`wordlab:hints:${key}`); } catch { return null; } };
  return {
    get: () => attempt((name) => JSON.parse(sessionStorage.getItem(name))),
    set: (value) => attempt((name) => sessionStorage.setItem(name, JSON.stringify(value))),
  };
}

function mountLines(parent, model) {
  const texts = model.get("lines"), kept = remembered(texts);
  add(parent, "p", { textContent: "Put these lines in order, and indent them. Drag a line, or "
    + "pick it and use the buttons or the arrow keys. Tab goes to the next line." });
  const list = add(parent, "div", { className: "wl-lines" });
  const spoken = add(parent, "span", { className: "wl-unseen", ariaLive: "polite" });
  const [heading, ...lines] = texts.map((text, place) => {
    const line = add(list, "div", { textContent: text, className: "wl-line" });
    return Object.assign(line, { place, depth: Math.min(place, 1) });
  });
  heading.classList.add("wl-fixed");
  let picked = null;
  const order = () => [...list.children].map(({ place, depth }) => [place, depth]);
  const buttons = add(parent, "div", { className: "wl-line-buttons" });
  const use = Object.assign(document.createElement("button"), { textContent: "Use these lines", hidden: true });

  function showVerdict({ works = false, line = 0 } = {}) {
    use.hidden = !works;
    [...list.children].forEach((each, row) => each.classList.toggle("wl-at-fault", row + 1 === line));
  }

  // The lesson view puts them in the exercise. Anywhere else they are copied, ready to paste.
  use.onclick = async () => {
    const detail = [...list.children].map((line) => "    ".repeat(line.depth) + line.textContent);
    if (!parent.dispatchEvent(new CustomEvent("wl-lines", { detail, bubbles: true, cancelable: true }))) return;
    await navigator.clipboard.writeText(detail.join("\n"));
    use.textContent = "✓ Copied: paste them into the exercise";
  };

  function pick(line) {
    picked = line;
    lines.forEach((each) => { each.ariaPressed = String(each === line); });
  }

  // Its neighbours move round it, because an element that is moved loses the focus and the finger.
  function put(line, row, depth) {
    row = Math.min(Math.max(row, 1), lines.length);
    while (rowOf(line) < row) line.before(line.nextSibling);
    while (rowOf(line) > row) line.after(line.previousSibling);
    line.depth = Math.min(Math.max(depth, 1), DEEPEST);
    line.style.setProperty("--depth", line.depth);
    spoken.textContent = `line ${row + 1}, indented ${line.depth}`;
    kept.set(order());
    showVerdict();
  }
  const rowOf = (line) => [...list.children].indexOf(line);
  const nudge = (line, [, down, across]) => put(line, rowOf(line) + down, line.depth + across);

  for (const line of lines) {
    Object.assign(line, { tabIndex: 0, role: "button" });
    line.style.setProperty("--depth", 1);
    line.addEventListener("focus", () => pick(line));
    line.addEventListener("keydown", (event) => {
      if (!MOVES[event.key]) return;
      event.preventDefault();
      nudge(line, MOVES[event.key]);
    });
    line.addEventListener("pointerdown", (down) => {
      const { depth } = line;
      const step = 2.4 * parseFloat(getComputedStyle(line).fontSize);
      line.setPointerCapture(down.pointerId);
      line.focus({ preventScroll: true });
      line.onpointermove = ({ clientX, clientY }) => {
        const above = [...list.children].filter((each) => each.getBoundingClientRect().top < clientY);
        put(line, above.length - 1, depth + Math.round((clientX - down.clientX) / step));
      };
    });
    line.addEventListener("lostpointercapture", () => { line.onpointermove = null; });
  }

  for (const move of Object.values(MOVES)) {
    add(buttons, "button", { textContent: move[0], onclick: () => nudge(picked, move) });
  }
  const tryIt = () => model.send({ order: order() });
  add(buttons, "button", { textContent: "Try it", className: "wl-main", onclick: tryIt });
  buttons.append(use);
  model.on("msg:custom", showVerdict);
  for (const [row, [place, depth]] of (kept.get() ?? []).entries()) if (row) put(lines[place - 1], row, depth);
  spoken.textContent = "";
  pick(lines[0]);
}

function keepOpen(el, kept) {
  const all = [...el.querySelectorAll("details")];
  for (const details of all.slice(0, kept.get() ?? 0)) details.open = true;
  el.addEventListener("toggle", () => kept.set([...all, {}].findIndex((each) => !each.open)), true);
}

export default {
  render({ model, el }) {
    el.innerHTML = model.get("hints"); // Python has escaped the text of each.
    // A board gives the focus back to its field after a click. Here it must stay on the line.
    for (const kind of ["pointerup", "click"]) el.addEventListener(kind, (event) => event.stopPropagation());
    if (model.get("lines").length > 1) {
      const last = add([...el.querySelectorAll("details")].at(-1) ?? el, "details", { className: "wl-puzzle" });
      add(last, "summary", { textContent: "Still stuck? Put the lines in order" });
      mountLines(last, model);
    }
    keepOpen(el, remembered(model.get("hints")));
  },
};
