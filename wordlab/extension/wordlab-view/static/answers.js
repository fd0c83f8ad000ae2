// In a walkthrough of an answer key, the class sees the learner's page until the teacher says.
import { button, element } from "./dom.js";
import { aboutOf, has, sourceOf } from "./parts.js";

const SHOWS_CODE = /\b(watch_code|show_source)\(/;

// A mark scheme is left in, since the teacher may want to show it.
export const isNote = (block, blocks) => has(block.cell, "teacher") && !isScheme(block, blocks);

const isScheme = (block, blocks) => blocks[blocks.indexOf(block) - 1]?.node.matches(".wl-is-writing");

// Gives the function that uncovers them all again.
export function coverAnswers(blocks) {
  const isKey = blocks.some(({ cell }) => has(cell, "solution"));
  const covers = blocks.flatMap((block) => {
    if (has(block.cell, "solution")) return cover(block, "Show the answer", element("pre", {}, String(aboutOf(block.cell).stub ?? "")));
    if (has(block.cell, "teacher")) return cover(block, "Show the mark scheme");
    return isKey && block.cell.type === "code" && SHOWS_CODE.test(sourceOf(block.cell)) ? cover(block, "Show the code") : [];
  });
  return () => covers.forEach((each) => each.remove());
}

function cover({ node, lesson }, label, ...instead) {
  const reveal = button(label, () => {
    made.remove();
    lesson.page.focus({ preventScroll: true });
  });
  const made = element("div", { className: "wl-cover" }, ...instead, element("div", { className: "wl-tools" }, reveal));
  node.prepend(made);
  return made;
}
