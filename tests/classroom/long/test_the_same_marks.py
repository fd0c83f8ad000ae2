"""The sandbox gives the marks and reasons that plain Python gives."""

import json
from pathlib import Path

import pytest

from tests.classroom.handing_in import write
from tests.exercises.answers import answers_in
from tests.our_course import COURSE, FIXTURES
from wordlab.classroom.commands import mark_class
from wordlab.course.copies import lessons

pytestmark = pytest.mark.long

CORPUS = Path(__file__).parents[2] / "exercises" / "corpus"


def verdicts(folder, unconfined, **options):
    rows = mark_class(folder, 120, unconfined=unconfined, **options).rows
    return {
        (row.learner.name, name): (mark.status, mark.follows, dict(mark.details).get("Why"))
        for row in rows
        for name, mark in row.marks.items()
    }


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name[:2])
def test_every_answer_in_the_corpus(lesson, tmp_path):
    """Learner n gives the nth answer to each exercise, so that every answer is in some notebook."""
    answers = {
        name: [each["code"] for kind in answers_in(CORPUS, name).values() for each in kind]
        for name in lesson.names
    }
    for n in range(max(map(len, answers.values()))):
        own = json.loads(lessons()[lesson.name])
        blanks = [c for c in own["cells"] if "exercise" in c["metadata"].get("tags", [])]
        for cell, codes in zip(blanks, answers.values(), strict=True):
            cell["source"] = codes[n % len(codes)]
        write(tmp_path, {f"{n}/a.ipynb": json.dumps(own)})
    confined = verdicts(tmp_path, False)
    assert confined == verdicts(tmp_path, True)
    assert {status for status, _, _ in confined.values()} == {"passed", "failed"}


def test_the_earlier_editions(tmp_path):
    files = FIXTURES.glob("lessons-*/*.ipynb")
    write(tmp_path, {f"{path.parent.name}/{path.name}": path.read_bytes() for path in files})
    confined = verdicts(tmp_path, False)
    assert confined == verdicts(tmp_path, True) and len(confined) > 80
