// A bar over each cell of a teacher's course: who gets the cell, new cells, and a preview.
// The server says who gets it, by the same code that publishes the course.
import { button, element } from "./dom.js";
import { askServer } from "./host.js";
import { jupyter } from "./jupyter.js";
import { NEW_CELLS } from "./new_cells.js";
import { isLesson, sourceOf } from "./parts.js";

const PAUSE = 400; // Milliseconds from a change to asking again.
const SAID = {
  learners: "✓ Learners get this",
  teacher: "✗ Learners do not get this",
  starter: "✓ Learners start from this",
  solution: "✗ Your solution: learners get the start of it",
  check: "✗ The check: learners get a Check button and the hints",
  doubt: "? Who gets this?",
};
const MARKS = { learners: "Learners", teacher: "Teacher only" };

export async function addCellBars(panel) {
  await panel.context.ready;
  if (isLesson(panel.model)) return;
  const bars = new WeakMap();
  let timer, latest;

  async function refresh() {
    if (panel.isDisposed) return false;
    const cells = latest = [...panel.content.widgets];
    const body = JSON.stringify({ cells: cells.map(({ model }) => ({ cell_type: model.type, source: sourceOf(model), metadata: model.metadata })) });
    const found = await askServer("audience", panel.context, "POST", {}, body).catch(() => ({}));
    if (cells !== latest || !found.cells) return false;
    for (const [place, cell] of cells.entries()) {
      if (!bars.has(cell)) bars.set(cell, barOver(cell, panel, refresh));
      bars.get(cell)(found.cells[place]);
    }
    return true;
  }

  if (!(await refresh())) return;
  panel.model.contentChanged.connect(() => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });
}

// Gives the function that shows the cell's audience.
function barOver(cell, panel, refresh) {
  const said = element("b");
  const marks = Object.entries(MARKS).map(([tag, label]) => button(label, () => (mark(cell.model, tag), refresh()), { value: tag }));
  const adders = Object.keys(NEW_CELLS).map((kind) => button(`+ ${kind}`, () => addBelow(cell, panel, kind)));
  const more = element("span", {}, ...adders, button("Preview", () => preview(panel.context)));
  const bar = element("div", { className: "wl-cell-bar", role: "group", ariaLabel: "Who gets this cell" }, ...marks, said, more);
  // The second half of a double-click would take the focus from a new cell, or open this one.
  bar.onmousedown = bar.ondblclick = (event) => event.detail < 2 || (event.stopPropagation(), false);
  cell.ready.then(() => cell.node.querySelector(".jp-CellHeader").append(bar));
  return ({ kind, why }) => {
    bar.dataset.audience = kind;
    said.textContent = SAID[kind] + (why && ` ${why[0].toUpperCase()}${why.slice(1)}.`);
    for (const each of marks) {
      each.hidden = ["solution", "check"].includes(kind);
      each.ariaPressed = String(each.value === (kind === "starter" ? "learners" : kind));
    }
  };
}

function mark(model, tag) {
  const others = (model.getMetadata("tags") ?? []).filter((each) => !(each in MARKS));
  model.setMetadata("tags", [...others, tag]);
}

function addBelow(cell, { content: notebook, model }, kind) {
  const place = notebook.widgets.indexOf(cell) + 1;
  const cells = NEW_CELLS[kind]([...model.cells].map(sourceOf).join("\n"));
  model.sharedModel.insertCells(place, cells.map(([cell_type, source, ...tags]) => ({ cell_type, source, metadata: { tags } })));
  notebook.activeCellIndex = place;
  const added = notebook.activeCell;
  added.ready.then(() => {
    notebook.mode = "edit";
    added.editor.setCursorPosition(added.editor.getPositionAt(sourceOf(added.model).length));
    added.editor.focus();
  });
}

// The tab is opened first, because a browser allows that only just after a click.
async function preview(context) {
  const tab = open();
  const say = (text) => { tab.document.body.textContent = text; };
  tab.document.body.style.cssText = "font: 1.3rem system-ui; white-space: pre-wrap";
  say("Testing your course. The preview will open here.");
  const { path, problem } = await context.save().then(() => askServer("preview", context, "POST")).catch((error) => ({ problem: error.message }));
  if (problem) return say(`${problem}\n\nGo back to your lesson, mend that, and press Preview again.`);
  const base = new URL(jupyter.app.serviceManager.serverSettings.baseUrl, location.href);
  tab.location = `${base}lab/workspaces/preview/tree/${path.split("/").map(encodeURIComponent).join("/")}?reset`;
}
