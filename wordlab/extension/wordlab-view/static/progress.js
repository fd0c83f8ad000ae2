// One mark for each exercise, large enough for a teacher who is walking past.
import { button, element } from "./dom.js";

const SIGNS = { "not started": "○", "not checked": "✎", passed: "✓", failed: "✗" };

// Returns a function that brings the marks up to date.
export function addProgress(nav, exercises, jumpTo) {
  const core = exercises.filter(({ stretch }) => !stretch);
  const marks = exercises.map((exercise) => button("", () => jumpTo(exercise), { className: "wl-mark" }));
  const tally = element("b", { id: "wl-tally" });
  nav.append(...marks, tally);
  return () => {
    for (const [place, exercise] of exercises.entries()) {
      const { verdict, stretch, name, task, isShown } = exercise, mark = marks[place];
      // Its heading's number, since a route or a teacher may have left others out.
      const number = task?.heading.match(/^Exercise (\d+)/)?.[1] ?? core.indexOf(exercise) + 1;
      mark.textContent = `${stretch ? "★" : number} ${SIGNS[verdict]}`;
      mark.title = mark.ariaLabel = `${stretch ? "Stretch" : `Exercise ${number}`}, ${name}: ${verdict}`;
      Object.assign(mark.dataset, { verdict, here: isShown });
    }
    const passed = core.filter(({ verdict }) => verdict === "passed").length;
    tally.textContent = core.length ? `${passed} of ${core.length} passed` : "";
  };
}
