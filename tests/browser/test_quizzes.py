import re

import nbformat
from playwright.sync_api import expect

from tools.lab import BoardOnPage, LessonOnPage


def test_a_clumsy_learner_finishes_a_problem_and_the_notebook_keeps_it(lab):
    window = lab.open("revision.ipynb")
    page = window.page
    LessonOnPage(page).wait_until_live()
    page.get_by_label("What is your name?").fill("Ada")
    page.keyboard.press("Enter")
    quiz = BoardOnPage(page.locator(".wl-quiz").first)
    quiz.root.get_by_title("Topic").select_option("Binary search")
    expect(quiz.root).to_contain_text("Trace binary search")
    task = re.search(r"from 1 to (\d+). The secret is (\d+)", quiz.root.inner_text())
    high, secret = map(int, task.groups())
    low, asked = 1, quiz.root.locator(".wl-ask")

    quiz.type("banana", then="number")  # Nonsense is no slip.
    for _ in range(2):  # The same slip twice is one slip.
        quiz.type("1", then="Common slip: linear search for binary")
    while True:
        guess = (low + high) // 2
        expect(asked).to_contain_text(f"{low} to {high} can be the secret")
        quiz.type(f" {guess} ")
        expect(asked).to_contain_text(f"The guess is {guess}")
        reply = "correct" if guess == secret else "higher" if secret > guess else "lower"
        quiz.root.get_by_role("button", name=reply).dblclick()
        if reply == "correct":
            break
        low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
        expect(asked).to_contain_text("What is low now?")
        quiz.type(f"{low}, {high}")
    expect(asked).to_contain_text("with 1 slip. Watch out for this: linear search for binary")

    expect(page.locator("#wl-saved")).to_have_text("✓ Saved")
    kept = nbformat.read(lab.folder / "revision.ipynb", 4).metadata.wordlab
    slips = {"linear search for binary": 1}
    assert kept.record.quizzes == {"binary_search": {"finished": 1, "perfect": 0, "slips": slips}}
    assert (kept.learner, window.problems) == ("Ada", [])
    lab.close(window)
