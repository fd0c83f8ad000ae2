"""Seed 1's problems, answered as learners would."""

from functools import cache, partial
from itertools import product

import pytest

from wordlab import load_words
from wordlab.common.errors import Refusal
from wordlab.exercises.quizzes.attempt import Attempt
from wordlab.exercises.quizzes.topics import make_problem

problem = cache(make_problem)
BFS_TO_ITS_SECOND_QUEUE = "hail nail tall|hail nail tall|hail|hall"


def after(topic, typed="", level=1):
    attempt = Attempt(problem(topic, level, 1))
    for text in filter(None, typed.split("|")):
        assert attempt.enter(text).tone == "good"
    return attempt


@pytest.mark.parametrize(
    ("topic", "level", "typed", "wrong", "name"),
    [
        # 1 to 24, for 9.
        ("binary_search", 1, "12|lower|1", "12", "the guess left in the range"),
        ("binary_search", 1, "12|lower", "13", "the wrong end moved"),
        ("binary_search", 1, "12", "higher", "higher and lower swapped"),
        ("binary_search", 1, "12|l|1 11 6|h|7", "24", "an earlier answer forgotten"),
        ("binary_search", 1, "12|l|1 11 6|h|7 11", "2", "half the width for the middle"),
        ("binary_search", 1, "", "20", ""),
        # It holds him and hint. Add his and hire, and find hi.
        ("trie", 1, "hi", "3", "a shared prefix stored again"),
        ("trie", 1, "hi|1|hi|2|hi", "word", "a prefix taken for a word"),
        # doubled("cut")
        ("recursion", 1, "", "cu", "the wrong end cut off"),
        ("recursion", 1, 'ut|t|""|""|tt', "ttuu", "joined in the wrong order"),
        ("recursion", 1, 'ut|t|""|""|tt', "uu", "the inner answer ignored"),
        ("recursion", 3, "la", "li", "level by level"),
        # fog, font and for.
        ("minimax", 1, "", "wins", "a word taken for a win"),
        ("minimax", 1, "loses", "loses", "the wrong player's verdict"),
        ("minimax", 1, "loses|wins", "wins", "counting on a bad reply"),
        ("bfs", 1, "east fast|east|easy eat", "eat", "a stack for a queue"),
        ("bfs", 1, "east fast|east", "fast", "a word queued twice"),
        ("bfs", 2, BFS_TO_ITS_SECOND_QUEUE, "hall nail tall", "a stack for a queue"),
        ("dfs", 1, "are|axe|arc|are", "ate", "a queue for a stack"),
        ("dfs", 1, "are|axe|arc|are|art|arc|ate", "art", "turning back forgotten"),
        # why-shy 2, why-who 6, shy-say 1, shy-spy 6, say-spy 4.
        ("dijkstra", 1, "2 6|shy|3 8|say|7", "spy", "the cheapest edge for the cheapest total"),
        ("dijkstra", 1, "2 6|shy|3 8|say", "8", "a cost not lowered"),
        ("dijkstra", 1, "2 6|shy|3", "6", "an edge's cost for the total"),
        ("a_star", 3, "3 4|bugs|4|bug|5 4", "buy", "moves so far left out"),
        # jet to tea.
        ("edit_distance", 1, "1 2 3|2", "2", "an edit for matching letters"),
        ("edit_distance", 1, "1 2 3|2 1", "3", "only the diagonal used"),
    ],
)
def test_a_misconception_is_named(topic, level, typed, wrong, name):
    attempt = after(topic, typed, level)
    said = attempt.enter(wrong)
    assert said.tone == "bad" and name in said.text
    attempt.enter(wrong)
    assert attempt.slips == [name]


@pytest.mark.parametrize(
    ("topic", "level", "typed", "tied"),
    [
        ("binary_search", 1, "", "13"),
        ("bfs", 2, "hail nail tall", "tall nail hail"),
        ("dfs", 1, "", "ate"),
        ("a_star", 3, "3 4|bugs|4", "mug"),
    ],
)
def test_breaking_the_rule_for_ties_is_a_slip(topic, level, typed, tied):
    attempt = after(topic, typed, level)
    assert attempt.enter(tied).tone == "bad" and attempt.slips == ["the rule for ties forgotten"]


def at(topic, level, seed, is_wanted):
    """The first blank of that kind, if the problem has one."""
    attempt = Attempt(problem(topic, level, seed))
    while not attempt.finished and not is_wanted(attempt.blank):
        there = attempt.written[attempt.blank.cell]
        attempt.said = attempt.enter(min(set(attempt.blank.answers) - set(there))).text
    return None if attempt.finished else attempt


def test_any_winning_reply_is_right_as_a_letter_too_and_none_was_given_away():
    several = 0
    for seed in range(40):
        start = partial(at, "minimax", 2, seed, lambda blank: blank.cell[1] == 2)
        answers = start().blank.answers if start() else []
        several += len(answers) > 1
        for reply in answers:
            assert f'"{reply}"' not in start().said
            assert start().enter(reply).tone == start().enter(reply[-1].upper()).tone == "good"
    assert several


@pytest.mark.parametrize("typed", ["a word", "Loss", "lost.", "lose"])
def test_a_verdict_in_other_words(typed):
    assert after("minimax", typed).written[0, 1] == ["loses"]


def test_no_fragment_that_is_an_everyday_word_is_treated_as_none():
    for level, seed in product((1, 2, 3), range(34)):
        made = problem("minimax", level, seed)
        inner = [entry.text for entry in made.entries if entry.cell[1] == 0][1:]
        assert not [each for each in inner if len(each) > 2 and each in load_words()]


@pytest.mark.parametrize("already", [0, 1])
def test_a_list_is_judged_as_it_was_typed(already):
    attempt = at("bfs", 2, 1, lambda blank: blank.cell == (0, 2))
    queue = [blank.answers[0] for blank in attempt.problem.blanks if blank.cell == (0, 2)]
    for word in queue[:already]:
        attempt.enter(word)
    assert attempt.enter(", ".join([*queue, queue[0]])).tone == "bad"
    assert attempt.slips == ["a word queued twice"]
    assert attempt.enter(", ".join(queue)).text == "Yes. That is the whole queue."


@pytest.mark.parametrize(
    ("topic", "typed", "cell", "written"),
    [
        *(("binary_search", t, (0, 2), "12") for t in (" 12 ", "12.", "012", "(1+24)//2 = 12")),
        *(("binary_search", f"12|{t}", (0, 3), "lower") for t in ("L", "Lower.", '"lower"')),
        ("a_star", "1 + 3", (0, 1), "4"),
        *(("recursion", t, (1, 0), '"ut"') for t in ("UT", "'ut'", "“ut”", 'doubled("ut")')),
        *(("recursion", f"ut|t|{t}", (3, 0), '""') for t in ("''", "empty", 'doubled("")')),
        *(
            ("bfs", t, (0, 1), "east fast")
            for t in ("fast,east", "East and Fast", "['east', 'fast']", "east|east fast")
        ),
        ("bfs", "east and fast", (0, 1), "east fast"),
        *(("bfs", f"east fast|east|eat easy|fast|{t}", (2, 1), "none") for t in ("-", "Nothing")),
    ],
)
def test_an_answer_is_read_as_people_type_it(topic, typed, cell, written):
    assert " ".join(sorted(after(topic, typed).written[cell])) == written


@pytest.mark.parametrize(
    ("topic", "typed", "text", "said"),
    [
        ("binary_search", "", "  ", "Type your answer"),
        ("binary_search", "", "twelve", "whole number"),
        ("binary_search", "", "²", "whole number"),
        ("binary_search", "", "9" * 5000, "too long"),
        ("binary_search", "", "12 13", "one at a time"),
        ("binary_search", "12", "maybe", "lower, correct or higher"),
        ("bfs", "", "east fsat", '"fsat" is not one of the choices'),
        ("bfs", "", "???", "not one of the choices"),
        ("bfs", "east fast", "east easy eat", "one at a time"),
        ("recursion", "", "u t", "string of letters"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_read_is_not_a_slip(topic, typed, text, said):
    attempt = after(topic, typed)
    blank = attempt.blank
    with pytest.raises(Refusal, match=said):
        attempt.enter(text)
    assert attempt.blank is blank and attempt.slips == []


def test_a_row_is_kept_up_to_its_first_wrong_number():
    attempt = after("binary_search", "12|lower")
    assert attempt.enter("1, 12, 6").text.startswith("Not 12.")
    assert attempt.blank.cell == (1, 1) and attempt.written[1, 0] == ["1"]


def test_a_list_with_a_word_too_many_stays_open_to_be_mended():
    attempt = after("bfs", "east fast|east")
    assert attempt.enter("easy, eat, fast").text.startswith("Not fast.")
    assert attempt.enter("eat, easy").tone == "good"
    assert attempt.blank.cell == (2, 0) and attempt.slips == ["a word queued twice"]
