// Larger text, wider spacing and a tint, as each learner likes them.
import { ask } from "./dialog.js";
import { element } from "./dom.js";
import { thisLearner } from "./storage.js";

const CHOICES = {
  size: ["Text size", "Usual", "Larger", "Largest"],
  spacing: ["Spacing", "Usual", "Wider"],
  tint: ["Tint", "None", "Cream", "Blue", "Green", "Pink"],
};

// On a desktop, a learner is known by their folder.
const keyFor = ({ path }) => `reading:${path.replace(/[^/]*$/, "")}`;

export function applyReading(view, context) {
  const chosen = thisLearner.get(keyFor(context)) ?? {};
  for (const [kind, [, usual]] of Object.entries(CHOICES)) view.dataset[kind] = chosen[kind] ?? usual;
}

export function chooseReading(view, context) {
  const groups = Object.entries(CHOICES).map(([name, [title, ...values]]) => {
    const choice = (value) => {
      const onchange = () => {
        thisLearner.set(keyFor(context), { ...thisLearner.get(keyFor(context)), [name]: value });
        applyReading(view, context);
      };
      return element("label", {}, element("input", { type: "radio", name, checked: view.dataset[name] === value, onchange }), value);
    };
    return element("fieldset", {}, element("legend", {}, title), ...values.map(choice));
  });
  return ask("Text and colours", groups, [], { wayOut: "Done" });
}
