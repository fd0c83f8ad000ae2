// Chooses which step runs next: what the learner asked for, then what they can see, then the rest.
import { distanceFromSight } from "./dom.js";
import { mentions } from "./parts.js";

// What the page on show needs: its own steps, the answers, and earlier cells that those may use.
export function neededOf(steps) {
  const needed = new Set(steps.filter((step) => step.isShown || step.asked || step.isAnswer || step.isWanted()));
  let used = [...needed].map((step) => step.code()).join("\n");
  for (const step of steps.slice(0, steps.findLastIndex((each) => each.isShown || each.asked)).reverse()) {
    const source = step.code();
    if (needed.has(step) || !step.isExample || !step.isReady()) continue;
    if (!/^(import|from) |^%/m.test(source) && !changedBy(source).some((name) => mentions(used, name))) continue;
    needed.add(step);
    used += `\n${source}`;
  }
  return steps.filter((step) => needed.has(step));
}

// The names that a cell makes, and those that it may change, as in pets.add("cat") or legs["hen"] = 2.
function changedBy(source) {
  if (onlyShows(source) && !/^\w+\.(append|add|update|extend|insert|remove|pop|sort)\(/m.test(source)) return [];
  const outsideFunctions = source.replace(/^((?:def|class) .*)(\n([ \t].*)?)*/gm, "$1\n");
  const named = outsideFunctions.matchAll(/^(?:def|class) +(\w+)|^\s*(\w+)(?:[.[]| *[-+*/|]?=(?!=))/gm);
  return [...assignedIn(source), ...[...named].map(([, made, changed]) => made ?? changed)];
}

// `due` is in the lesson's order.
export function nextOf(due, page) {
  const wait = (step) => step.asked ? -1 : Math.min(distanceFromSight(step.node.parentNode, page), step.soon ? 1 : 1e9);
  let next = due.reduce((best, step) => (wait(step) < wait(best) ? step : best));
  for (let first; (first = due.find((step) => mustPrecede(step, next, due))); ) next = first;
  return next;
}

// A name that `step` reads, and that a cell above failed to make. It may still have an older value.
export function staleName(step, steps, hasFailed) {
  if (!step.isExample) return undefined;
  const stale = new Set();
  for (const above of steps.slice(0, steps.indexOf(step)).filter(({ isExample }) => isExample)) {
    for (const name of assignedIn(above.code())) stale[hasFailed(above) ? "add" : "delete"](name);
  }
  return [...stale].find((name) => readsFirst(step.code(), name));
}

function readsFirst(source, name) {
  const first = source.replace(/#.*/g, "").split("\n").find((line) => mentions(line, name));
  return first !== undefined && mentions(first.replace(/^[\w, ]+=(?!=)/, ""), name);
}

function mustPrecede(step, later, due) {
  if (step.needsEveryAnswer) return false; // Or it and a later answer would wait for each other.
  if (later.needsEveryAnswer && step.isAnswer) return true;
  if (due.indexOf(step) >= due.indexOf(later)) return false;
  const source = step.code();
  return !onlyShows(source) || assignedIn(later.code()).some((name) => mentions(source, name));
}

// One call and nothing else, as in guess.board(), leaves nothing behind for a later cell.
function onlyShows(source) {
  const statements = source.split("\n").filter((line) => /^[^\s#)]/.test(line));
  return statements.length === 1 && /^[\w.]+\(/.test(statements[0]);
}

function assignedIn(source) {
  return [...source.matchAll(/^(\w[\w, ]*)=(?!=)/gm)].flatMap(([, names]) => names.match(/\w+/g) ?? []);
}
