// What the teacher's bar adds: each cell's type, its source and its tags. `lesson` is the text so far.

const fresh = (lesson, start) => `${start}${(lesson.match(new RegExp(`${start}\\d`, "g")) ?? []).length + 1}`;

/** @type {Record<string, (lesson: string) => string[][]>} */
export const NEW_CELLS = {
  Note: () => [["markdown", "**Note:** ", "teacher"]],

  Question: (lesson) => [
    ...(/import .*predict/.test(lesson) ? [] : [["code", "from wordlab.exercises import predict"]]),
    ["code", `predict(
    "What is 6 times 7?",
    {"42": "Yes: six sevens.", "13": "That is 6 plus 7."},
    answer="42",
)`],
  ],

  "Written question": () => [
    ["markdown", "Write your question here, and end it with its marks. [2]"],
    ["markdown", "**Your answer:**"],
    ["markdown", "**Mark scheme.** Say here what earns each mark.", "teacher"],
  ],

  Exercise(lesson) {
    const name = fresh(lesson, "double_");
    return [
      ["markdown", "### Exercise: twice as much\n\nSay here what the function must do."],
      ["code", `def ${name}(number):\n    """Return twice the number."""\n    return 2 * number`],
      ["code", `from wordlab.exercises import Exercise\n\nExercise(${name}, inputs=[0, 3, -5], hints=["Use *."])`],
    ];
  },
};
