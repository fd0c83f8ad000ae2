// Two time limits in the widget libraries, which a slow laptop would run into. Neither has a setting.
import { jupyter } from "./jupyter.js";

export const WIDGET = "application/vnd.jupyter.widget-view+json";
const PATIENCE = 60_000; // Milliseconds.

// anywidget 0.11 gives a widget two seconds to load, and then drops its messages for ever, so that
// a board would freeze. It sets that timer straight after ipywidgets has initialized the model.
export function givePatienceToOurWidgets() {
  const model = jupyter.DOMWidgetModel.prototype, { initialize } = model;
  model.initialize = function (state, options) {
    initialize.call(this, state, options);
    if (state?._anywidget_id?.startsWith("wordlab.")) lengthenNextTimer();
  };
}

function lengthenNextTimer() {
  const { timeout } = AbortSignal;
  const restore = () => { AbortSignal.timeout = timeout; };
  AbortSignal.timeout = () => (restore(), AbortSignal.timeout(PATIENCE));
  queueMicrotask(restore); // Even if no timer was set.
}

// After a reload, ipywidgets fetches the kernel's widgets. One that is shown any sooner may be
// given up as "not found".
export async function widgetsFetched(rendermime) {
  const manager = await rendermime.createRenderer(WIDGET)._manager?.promise;
  if (!manager || manager.restoredStatus) return;
  await new Promise((resolve) => {
    manager.restored.connect(resolve);
    setTimeout(resolve, PATIENCE);
  });
}
