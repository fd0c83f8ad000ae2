"""Marks a notebook in the browser's host of the sandbox."""

import pickle
from functools import partial

from tools.lite import hosting
from wordlab.classroom.handins.files import File
from wordlab.classroom.handins.work import read_work
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.marking.verdicts import verdict
from wordlab.classroom.sandbox import hosts, worker
from wordlab.classroom.sandbox.messages import event_in

RUN = """async ([names, job]) => {
  const { runInFrame } = await import("./frame_host.js"), files = {};
  for (const name of names) files[name] = await (await fetch(name)).blob();
  let said = "";
  const hear = (bytes) => { said += new TextDecoder().decode(bytes); };
  const { ended } = runInFrame(files, Uint8Array.from(job), hear);
  return [await ended, said, document.querySelectorAll("iframe").length];
}"""


def run_in_a_frame(page, notebook, names, folder):
    inside, image = (host := hosts.host_for(Syllabus())).syllabus, host.image
    work, task = read_work(File(("a.ipynb",), notebook)), partial(verdict, syllabus=inside)
    prepare = partial(inside.load, names)
    job = worker.Job(work, names, task, dict(enumerate(names)), prepare, 10**6, set())
    folder.mkdir()
    for path in [*image.glob("*.*"), hosts.DENO_HOST.with_name("frame_host.js")]:
        (folder / path.name).write_bytes(path.read_bytes())
    (folder / "index.html").write_text("<!doctype html><body>", encoding="utf-8")
    with hosting(folder) as site:
        page.goto(f"http://127.0.0.1:{site.port}/")
        given = [[path.name for path in image.glob("*.*")], list(pickle.dumps(job))]
        error, said, frames = page.evaluate(RUN, given)
    assert (error, frames) == ("", 1)  # The one that holds the compiled code, and runs nothing.
    events = map(event_in, said.encode().splitlines())
    return {names[each[1]]: each[2] for each in events if each[:1] == [worker.RESULT]}
