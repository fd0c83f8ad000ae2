// A written answer. The cell's first paragraph asks, and the rest of it is the learner's.
import { element } from "./dom.js";
import { aboutOf, changeAbout, sourceOf } from "./parts.js";
import { Text } from "./text.js";

const TABLE = /^\s*((?:\|.*\|[ \t]*(?:\n|$)){3,})([^]*)/; // A Markdown table, and what follows it.

export class Writing extends Text {
  constructor(lesson, part) {
    const [asked, ...paragraphs] = sourceOf(part.cell).trimStart().split("\n\n");
    super(lesson, part, asked);
    const [, table, value = paragraphs.join("\n\n")] = paragraphs.join("\n\n").match(TABLE) ?? [];
    const rows = table?.trim().split("\n").map(entriesOf);
    const box = element("textarea", { value: value.trimStart(), ariaLabel: asked.replaceAll("*", "") });
    box.placeholder = rows ? "Type the rest of your answer here." : "Type your answer here.";
    this.node.append(...(rows ? [grid(rows)] : []), box);
    this.node.oninput = () => {
      const parts = [asked.trimEnd(), rows?.map(lineOf).join("\n"), box.value];
      this.cell.sharedModel.setSource(parts.filter(Boolean).join("\n\n"));
      // Tells the teacher which copy is the later, even if this computer's clock is behind the last one's.
      const before = Number(aboutOf(lesson.notebook).written_at) || 0;
      changeAbout(lesson.notebook, { written_at: Math.max(Date.now(), before + 1) });
    };
  }

  refresh() {
    for (const field of this.node.querySelectorAll("input, textarea")) field.toggleAttribute("readonly", !this.lesson.isTrusted);
  }
}

// A box for each entry, so that nobody has to type Markdown. Typing changes `rows`.
function grid([headings, , ...rows]) {
  const box = (row, number, column) => element("td", {}, element("input", {
    value: row[column] ?? "",
    ariaLabel: `${headings[column]}, row ${number + 1}`,
    autocapitalize: "off",
    spellcheck: false,
    oninput: ({ target }) => { row[column] = /** @type {HTMLInputElement} */ (target).value; },
    onkeydown: moveOnAtEnter,
  }));
  return element("table", {},
    element("tr", {}, ...headings.map((heading) => element("th", {}, heading.replaceAll("`", "")))),
    ...rows.map((row, number) => element("tr", {}, ...headings.map((_, column) => box(row, number, column)))));
}

function moveOnAtEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const boxes = [...event.target.closest(".wl-block").querySelectorAll("input, textarea")];
  boxes[boxes.indexOf(event.target) + 1].focus();
}

function entriesOf(line) {
  return line.trim().split(/(?<!\\)\|/).slice(1, -1).map((entry) => entry.trim().replaceAll("\\|", "|"));
}

function lineOf(entries) {
  return `| ${entries.map((entry) => entry.replaceAll("|", "\\|")).join(" | ")} |`;
}
