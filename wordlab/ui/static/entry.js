// A field that clears itself here and sends one message per Enter, so fast typing loses nothing.
export default {
  render({ model, el }) {
    const form = el.appendChild(document.createElement("form"));
    const field = form.appendChild(document.createElement("input"));
    const button = form.appendChild(document.createElement("button"));
    Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    button.textContent = "Enter";
    button.tabIndex = -1; // The key of the same name does its job.
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      model.send({ text: field.value });
      field.value = "";
    });
    const showPrompt = () => { field.placeholder = field.ariaLabel = model.get("prompt"); };
    model.on("change:prompt", showPrompt);
    showPrompt();
  },
};
