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

  // What wordlab/extension/session.py is told, so that Python can carry on from here.
  get forPython() {
    const [answers, challenges, id] = [this.all("answers"), this.all("challenges"), aboutOf(this.notebook).learner_id];
    return { learner: this.learner, id: String(id ?? ""), answers, challenges, tried: Object.keys(this.all("tried")) };
  }

  // An event from wordlab/exercises/record.py.
  hear({ kind, name, choice, line, problem, slip, isPerfect }) {
    if (kind === "answer") this.set("answers", name, this.get("answers", name) ?? choice);
    if (kind === "challenge") this.set("challenges", name, line);
    if (!problem) return;
    const quiz = { finished: 0, perfect: 0, ...Object(this.get("quizzes", name)) };
    if (kind === "slip") quiz.slips = { ...quiz.slips, [slip]: (quiz.slips?.[slip] ?? 0) + 1 };
    else Object.assign(quiz, { finished: quiz.finished + 1, perfect: quiz.perfect + isPerfect });
    this.set("quizzes", name, { slips: {}, ...quiz });
    this.set("tried", problem, true);
  }
}
