// A line of text with a button that copies it.
export default {
  render({ model, el }) {
    const form = el.appendChild(document.createElement("form"));
    const field = Object.assign(form.appendChild(document.createElement("input")), { readOnly: true, ariaLabel: "Your line" });
    const button = Object.assign(form.appendChild(document.createElement("button")), { type: "button" });
    field.onfocus = () => field.select();
    form.onsubmit = (event) => event.preventDefault();
    // navigator.clipboard is missing on a school's plain http.
    button.onclick = () => {
      field.select();
      button.textContent = document.execCommand("copy") ? "✓ Copied" : "Press Ctrl+C";
    };
    const show = () => {
      [field.value, button.textContent] = [model.get("text"), "Copy"];
    };
    model.on("change:text", show);
    show();
  },
};
