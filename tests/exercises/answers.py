"""Tries a set of learners' answers, each in its lesson."""

import re
import tomllib

from tests.our_course import LESSON_OF, definitions, solved_lesson
from wordlab.exercises import check


def answers_in(folder, name):
    path = folder / f"lesson_{LESSON_OF[name].number}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))[name]


def stubs_beside(name, code):
    """Those of the lesson's other exercises, but for any that this code comes to call."""
    needed, others = names_in(code), definitions(LESSON_OF[name].number)
    for _ in range(4):
        used = (text for text in others if re.match(rf"def ({'|'.join(needed - {name})})\(", text))
        needed |= names_in("\n".join(used))
    return [task.stub for task in LESSON_OF[name].tasks if task.name not in {name, *needed}]


def names_in(code):
    return set(re.findall(r"(?<![.\w])[a-z_]\w*", code))


def assert_judged_as_labelled(name, answers, others_unstarted=False):
    """An answer's `why` was read beside its `slip`, and found true. Any other must be read too."""
    for kind in ("right", "wrong"):
        for answer in answers[kind]:
            stubs = stubs_beside(name, answer["code"]) if others_unstarted else []
            result = check(name, solved_lesson(name, *stubs, answer["code"])[name])
            told = f"{answer['code']}\n{result.details}"
            assert result.status == {"right": "passed", "wrong": "failed"}[kind], told
            assert dict(result.details).get("Why") == answer.get("why"), told
