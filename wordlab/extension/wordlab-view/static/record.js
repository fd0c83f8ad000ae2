// What the notebook keeps for the teacher: docs/lesson-view.md gives the format.
import { aboutOf, changeAbout } from "./parts.js";

export class Record {
  constructor(notebook) {
    this.notebook = notebook;
  }

  get learner() {
    const { learner } = aboutOf(this.notebook);
    return typeof learner === "string" ? learner : "";
  }

  get isEmpty() {
    return !aboutOf(this.notebook).record;
  }

  all(kind) {
    return Object(aboutOf(this.notebook).record?.[kind]);
  }

  get(kind, name) {
    const all = this.all(kind);
    return Object.hasOwn(all, name) ? all[name] : undefined;
  }

  set(kind, name, value) {
    const record = Object(aboutOf(this.notebook).record);
    if (value === this.get(kind, name)) return;
    changeAbout(this.notebook, { record: { ...record, [kind]: { ...record[kind], [name]: value } } });
  }

  count(kind, name) {
    return Number(this.get(kind, name)) || 0;
  }

  // An event from wordlab/exercises/record.py.
  hear({ kind, name, choice, slips }) {
    if (kind === "answer") this.set("answers", name, this.get("answers", name) ?? choice);
    if (kind !== "quiz") return;
    const { finished = 0, perfect = 0, slips: earlier } = Object(this.get("quizzes", name));
    const counts = { ...earlier };
    for (const slip of slips) counts[slip] = (counts[slip] ?? 0) + 1;
    this.set("quizzes", name, { finished: finished + 1, perfect: perfect + !slips.length, slips: counts });
  }
}
