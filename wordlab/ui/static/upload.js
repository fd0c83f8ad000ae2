// Sends a chosen file to Python. Of an oversized file it sends only the size.
export default {
  render({ model, el }) {
    const label = el.appendChild(document.createElement("label"));
    label.appendChild(document.createElement("span")).textContent = model.get("label");
    const chooser = label.appendChild(document.createElement("input"));
    chooser.type = "file";
    chooser.addEventListener("change", async () => {
      const [file] = chooser.files;
      if (!file) return;
      const content = file.size <= model.get("limit") ? [await file.arrayBuffer()] : [];
      model.send({ name: file.name, size: file.size }, undefined, content);
      chooser.value = ""; // So that the same file can be chosen again once it is mended.
    });
  },
};
