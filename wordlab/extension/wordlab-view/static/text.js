// A lesson's prose, which cannot be opened.
import { Block } from "./block.js";
import { explainTerms } from "./glossary.js";
import { host } from "./host.js";
import { jupyter } from "./jupyter.js";
import { aboutOf, sourceOf } from "./parts.js";

export class Text extends Block {
  constructor(lesson, part, text = sourceOf(part.cell)) {
    super(lesson, part);
    const { resolver: parent, linkHandler } = lesson.rendermime;
    const handleLink = (link, path, id) =>
      (path.endsWith(".ipynb") ? leadTo(link, path) : linkHandler.handleLink(link, path, id));
    const rendermime = lesson.rendermime.clone({
      resolver: new jupyter.AttachmentsResolver({ parent, model: this.cell.attachments }),
      linkHandler: { handleLink },
    });
    const renderer = rendermime.createRenderer("text/markdown");
    jupyter.Widget.attach(renderer, this.node);
    this.owned.push(renderer);
    this.render = () => renderer.renderModel(rendermime.createModel({ data: { "text/markdown": text } }));
    this.heading = text.match(/^#{1,3} +(.+)/)?.[1];
  }

  async draw() {
    await this.render();
    explainTerms(this.node.firstElementChild, Object(aboutOf(this.lesson.notebook).glossary));
  }
}

function leadTo(link, path) {
  link.onclick = (event) => {
    event.preventDefault();
    if (event.detail < 2) host.open(path);
  };
}
