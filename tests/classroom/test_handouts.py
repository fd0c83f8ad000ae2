import re

import nbformat
import pytest
from bs4 import BeautifulSoup

from wordlab.classroom.handouts import export
from wordlab.course.copies import lessons


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """The whole lessons. tests/course/test_routes.py has each sitting's own."""
    export(folder := tmp_path_factory.mktemp("handouts"))
    written = [path for path in folder.glob("*/*") if "-sitting-" not in path.name]
    return {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in written}


def test_handouts_fetch_nothing_and_only_keys_have_answers(pages):
    assert len(pages) == 2 * len(lessons())
    for path, page in pages.items():
        assert not re.search(r"""<script|(src|href)=["']?(https?:)?//|@import|url\(""", str(page))
        if path.stem != "glossary":
            assert ("Teacher's notes" in page.text) == (path.parent.name == "answer-keys")
            assert "data:image/svg+xml" in str(page)


def test_every_link_leads_to_a_page(pages):
    links = [path.parent / a["href"] for path, page in pages.items() for a in page.select("a")]
    assert len(links) > 8 and set(links) <= set(pages)


def test_each_answer_fits_a_box_that_stays_with_its_task(pages):
    for name, content in lessons(solutions=True).items():
        cells = nbformat.reads(content.decode(), 4).cells
        answers = [cell.source for cell in cells if "solution" in cell.metadata.get("tags", [])]
        page = next(page for path, page in pages.items() if path.match(f"learners/{name[:-6]}.*"))
        for answer, box in zip(answers, page.select("section > .room"), strict=True):
            assert len(box.select("div")) > len(answer.splitlines())
            assert re.match("Exercise|Stretch", box.parent.h3.text)
            assert answer.partition("(")[0] in box.parent.select_one(".celltag_exercise").text


def test_paper_asks_for_no_press_and_shows_no_answer_to_a_prediction(pages):
    for path, page in pages.items():
        assert not page.select("button") and "Shift+Enter" not in page.text
        assert not re.search(r"(?i)click (to|words|this)|clicking|and press Run\.", page.text)
        if path.parent.name == "learners":
            assert not page.select(".celltag_reveal")
            for question in page.select(".celltag_turn-over"):
                assert question.parent.select(".turn-over")


def test_a_handout_has_a_line_for_a_name_and_room_for_each_written_answer(pages):
    for path, page in pages.items():
        if path.match("learners/0[1-8]_*"):
            assert page.select_one(".name").text.startswith("Name")
            assert len(page.select(".written .room")) == page.text.count("Your answer") >= 2


def test_the_key_answers_each_printed_quiz(pages):
    for path, page in pages.items():
        quizzes = page.select("[data-quiz]") if path.parent.name == "answer-keys" else []
        assert len(page.select(".answer")) == len(quizzes)
        if path.match("answer-keys/01_*"):
            assert page.select(".answer td")[-1].text == "correct"
