// What just happened, for the eye and for screen readers; or why nothing has.

const QUICK = 400, SLOW = 200, SILENT = 5000; // Milliseconds, each after the one before.

function howToRevive(el) {
  return el.closest("#wl-view") ? "press Stop" : "choose Run ▸ Run All Cells";
}

// A quick answer costs no extra message. After a slow one, this sends a ping. Python takes
// messages in order, so the ping comes back when the work is done, and never if Python has gone.
function awaitAnswers(model, el, say) {
  let owed = 0, timers = [];
  function settle() {
    owed = 0;
    timers.splice(0).forEach(clearTimeout);
    el.classList.remove("wl-busy", "wl-silent");
  }
  function ping() {
    timers.push(setTimeout(() => el.classList.add("wl-busy"), SLOW), setTimeout(warn, SILENT));
    try {
      model.send("ping");
    } catch {
      warn(); // There is no kernel to send to.
    }
  }
  function warn() {
    el.classList.add("wl-silent");
    say(`Still waiting for Python. If it has stopped, ${howToRevive(el)}.`);
  }
  el.addEventListener("wl-asked", () => owed++ || timers.push(setTimeout(ping, QUICK)));
  model.on("change:message", () => --owed > 0 || settle());
  model.on("msg:custom", () => {
    if (el.matches(".wl-silent")) say();
    settle();
  });
  return settle;
}

function fallAsleep(whole) {
  whole.classList.add("wl-asleep");
  const controls = whole.querySelectorAll(".jupyter-button, .wl-main, .wl-entry *, select, input");
  for (const control of controls) control.disabled = true;
}

export default {
  render({ model, el }) {
    const line = el.appendChild(document.createElement("div"));
    line.role = "status";
    function say(instead) {
      const { text = "", tone = "" } = instead ? { text: instead } : model.get("message");
      line.textContent = text;
      el.dataset.tone = tone;
    }
    const settle = awaitAnswers(model, el, say);
    model.on("change:message", () => say());
    model.on("comm_live_update", () => setTimeout(() => {
      // By now ipywidgets has set this class, if the kernel is restarting.
      const whole = el.closest(".wl-whole.jupyter-widgets-disconnected");
      if (!whole) return;
      settle();
      fallAsleep(whole);
      const next = el.closest("#wl-view") ? "It will be back soon" : `To bring it back, ${howToRevive(el)}`;
      say(`Python was restarted, so this has stopped. ${next}.`);
    }));
    say();
    return settle;
  },
};
