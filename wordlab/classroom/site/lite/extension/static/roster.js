// Changing learner in this browser: by their own choice, by opening their file, or by clearing.
import { ask } from "../../wordlab-view/static/dialog.js";
import { openHints, thisLearner } from "../../wordlab-view/static/storage.js";
import { isCalled, noteAsHere, whose } from "../../wordlab-view/static/who.js";
import { become, keep, newLearner, others, own } from "./learners.js";
import { deleteFiles } from "./storage.js";
import { vacate } from "./tabs.js";
import { allWork, changedSinceDownload } from "./work.js";

const hasWork = () => allWork().then((work) => work.length > 0, () => true);

/**
 * @param {(change: () => Promise<void>) => unknown} leave Saves, makes the change, and loads the page again.
 * @returns {Promise<import("../../wordlab-view/static/who.js").Roster>}
 */
export async function rosterOf(leave) {
  const goTo = (learner) => leave(() => changeTo(learner));
  return { own, others: others(), canShare: true, hasWork: !own.name && (await hasWork()), keep, add: newLearner, goTo };
}

export async function changeTo(learner) {
  if (learner.place !== own.place) {
    await vacate(); // The next learner must not find a lesson open in another tab.
    openHints.clear();
  }
  become(learner, !own.name && !(await hasWork()));
  noteAsHere(learner);
}

// The learner of this browser, known or new, to whom these files belong.
export async function ownerOf(models) {
  const stamps = models.map(({ content }) => Object(content?.metadata?.wordlab));
  const textOf = (key, among) => among.map((stamp) => stamp[key]).find((each) => each && typeof each === "string");
  const id = textOf("learner_id", stamps);
  const name = textOf("learner", stamps.filter((stamp) => stamp.learner_id === id))?.slice(0, 80) ?? "";
  if (!id && !name) return own;
  const known = [own, ...others()].find((each) => [id ? each.id : each.name, ...each.formerly].includes(id ?? name));
  if (known) return { ...known, name: known.name || name };

  // They may have begun here before they opened their file, and so have a second id.
  const here = (name && [own, ...others()].find(isCalled(name))) || ((!own.name || !name) && own);
  if (!here) return newLearner(name, id);
  const choices = [{ label: "Yes, both are mine", value: true }, { label: "No, keep them apart", value: false }];
  const said = [`The file has ${whose({ name })}. This computer already has ${whose(here)}.`];
  const isBlank = here === own && !(await hasWork());
  if (!(isBlank || (await ask("Are both yours?", said, choices, { wayOut: null })))) return newLearner(name, id);
  return { ...here, id: id ?? here.id, name: name || here.name, formerly: [...here.formerly, here.id, here.name].filter(Boolean) };
}

// True if it was done. `onBlocked` is called if another tab holds the work open.
export async function clearOwnWork(onBlocked) {
  const said = [
    (await changedSinceDownload()) ? "Some of it has not been downloaded, and will be lost." : "A file that you downloaded stays.",
    ...(others().length ? ["The other learners' work here is not touched."] : []),
  ];
  if (!(await ask(`Delete ${own.name ? "all of" : "all the"} ${whose(own)} here?`, said, [{ label: "Delete it", value: true }]))) return false;
  await vacate(undefined, { discard: true }); // Lessons in other tabs would save themselves again.
  await deleteFiles(onBlocked);
  thisLearner.clear();
  openHints.clear();
  become(newLearner(), true);
  noteAsHere(own);
  return true;
}
