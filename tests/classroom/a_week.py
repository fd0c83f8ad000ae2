"""One class's week on lesson 1, for the command and for the desk."""

import json

from tests.classroom.handing_in import zipped
from tests.our_course import COURSE
from wordlab.course.copies import lessons

LESSON = COURSE[0]
NAMES = "Ada Lovelace\nBo Chen\nSam Jones\nSam Smith\nZoë O'Neil"
TRACE = """| low | high | guess | the reply |
|---|---|---|---|
| 1 | 30 | 15 | higher |
| 16 | 30 | 23 | Lower |
| 16 | 22 | 19 | higher |
| 19 | 22 | 20 | higher |"""
MARKUP = "<img src=x onerror=alert(1)> Look at the **middle** one."


def hand_in(name, learner_id, code=None, first="", second=""):
    """With every solution, except where `code` has another answer."""
    notebook = json.loads(lessons()[LESSON.name])
    notebook["metadata"]["wordlab"] |= {"learner": name, "learner_id": learner_id}
    answers = {task.name: task.solution for task in LESSON.tasks} | (code or {})
    written = iter([first, second])
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if "exercise" in cell["metadata"].get("tags", []):
            cell["source"] = answers[cell["metadata"]["wordlab"]["exercise"]]
        elif source.startswith("**Your answer") and (text := next(written)):
            cell["source"] = f"{source.splitlines()[0]}\n\n{text}"
    return json.dumps(notebook)


def download(bos_answer=MARKUP):
    wrong = {
        "narrow": "def narrow(low, high, number, answer): return low, high",
        "halve": LESSON.tasks[4].solution.replace("return number", "return answer"),
    }
    return zipped(
        {
            "a.ipynb": hand_in("Ada Lovelace", "a", None, TRACE, MARKUP.upper()),
            "b.ipynb": hand_in("Bo Chen", "b", wrong, "", bos_answer),
            "c.ipynb": hand_in("Sam", "c", {"reply": "def reply(secret, number): pass"}),
        }
    )
