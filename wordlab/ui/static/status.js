// What just happened, for the eye and for screen readers.
export default {
  render({ model, el }) {
    const line = el.appendChild(document.createElement("div"));
    line.role = "status";
    function show() {
      const { text = "", tone = "" } = model.get("message");
      line.textContent = text;
      el.dataset.tone = tone;
    }
    model.on("change:message", show);
    model.on("change:busy", () => el.classList.toggle("wl-busy", model.get("busy")));
    show();
  },
};
