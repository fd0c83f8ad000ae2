// Reads a notebook as the parts of a lesson. Its metadata may hold anything, so little is assumed.

const ASKS_FOR_WRITING = /^\*\*Your answer|Double-click this cell/m;
const SITTING = /^\s*## +Sitting (\d+)\W*(.*)/; // course/sittings.py has this too.
const ONLY_IMPORTS = /^(\s*(import|from) .*\n?)+$/;

export const sourceOf = (cell) => cell.sharedModel.getSource();
export const aboutOf = (owner) => Object(owner.getMetadata("wordlab"));
export const mentions = (source, name) => source.split(/[^\p{L}\p{N}_]+/u).includes(name);

// If it would change nothing, the notebook is not marked as changed.
export function changeAbout(owner, changes) {
  const changed = JSON.stringify({ ...aboutOf(owner), ...changes });
  if (changed !== JSON.stringify(aboutOf(owner))) owner.setMetadata("wordlab", JSON.parse(changed));
}

export const isLesson = (notebook) => "edition" in aboutOf(notebook);

/** @typedef {{number: number, title: string}} Sitting */

/**
 * @typedef {object} Part
 * @property {"text" | "writing" | "exercise" | "code" | "scratch"} kind
 * @property {any} cell Jupyter's model of it.
 * @property {Sitting} [sitting]
 * @property {string} [name] An exercise's function.
 * @property {any} [report] The cell that keeps an exercise's last report.
 * @property {boolean} [stretch]
 * @property {string[]} [needs] The exercises that must pass before this code runs.
 * @property {boolean} [asks] Does it call input()?
 * @property {boolean} [waits] Does it need what was typed into an earlier cell?
 * @property {boolean} [hidden] Is only its result shown?
 */

/** @returns {Part[]} */
export function partsOf(notebook) {
  const cells = [...notebook.cells], parts = /** @type {Part[]} */ ([]);
  for (const [place, cell] of cells.entries()) {
    const source = sourceOf(cell);
    if (["start", "check", "hints"].some((tag) => has(cell, tag))) continue; // The view has its own.
    const name = has(cell, "exercise") && exerciseName(cell, cells[place + 1]);
    if (name && !parts.some((part) => part.name === name)) {
      const report = cells.find((each) => each.type === "code" && checkedIn(each) === name);
      parts.push({ kind: "exercise", cell, name, report, stretch: isStretch(cell, cells[place - 1]) });
    } else if (cell.type !== "code") {
      parts.push({ kind: ASKS_FOR_WRITING.test(source) ? "writing" : "text", cell });
    } else if (wasAdded(cell)) {
      parts.push({ kind: "scratch", cell });
    } else {
      const hidden = ["set-up", "question", "compare", "hide-input"].some((tag) => has(cell, tag));
      const needs = has(cell, "yours") ? needsOf(cell, parts) : [];
      parts.push({ kind: "code", cell, needs, asks: has(cell, "asks"), waits: has(cell, "waits"), hidden: hidden || ONLY_IMPORTS.test(source) });
    }
  }
  return inSittings(parts);
}

// What comes before the first heading is in the first sitting. With no heading, there is just one.
function inSittings(parts) {
  let sitting = { number: 1, title: "" };
  return parts.map((part) => {
    const heading = part.kind === "text" && sourceOf(part.cell).match(SITTING);
    if (heading) {
      const begun = { number: Number(heading[1]), title: heading[2].replaceAll("\\", "") || "next" };
      sitting = sitting.title ? begun : Object.assign(sitting, begun);
    }
    return { ...part, sitting };
  });
}

export function has(cell, tag) {
  const tags = cell.getMetadata("tags");
  return Array.isArray(tags) && tags.includes(tag);
}

// wordlab names its cells. Jupyter gives any other, even a pasted copy, a random id.
const wasAdded = (cell) => !/^(cell-|set-up$)/.test(cell.id);

const checkedIn = (cell) => has(cell, "check") && sourceOf(cell).match(/check\("(\w+)"/)?.[1];

// The cells of edition 2 say nothing of themselves, so their neighbours must tell.
function exerciseName(cell, next) {
  const name = aboutOf(cell).exercise || (next && checkedIn(next)) || sourceOf(cell).match(/^(?:def|class) (\w+)/m)?.[1];
  return /^[\p{L}\p{N}_]+$/u.test(name ?? "") && String(name);
}

function isStretch(cell, previous) {
  return Boolean(aboutOf(cell).stretch ?? (previous && /^#+ Stretch/m.test(sourceOf(previous))));
}

function needsOf(cell, earlier) {
  const names = earlier.flatMap((part) => part.name ?? []), { needs } = aboutOf(cell);
  if (Array.isArray(needs)) return needs;
  const named = names.filter((name) => mentions(sourceOf(cell), name));
  return named.length ? named : earlier.findLast((part) => part.needs?.length)?.needs ?? [];
}
