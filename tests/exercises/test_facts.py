"""Reads the lessons, and holds their examples and figures to what the code really does."""

import ast
import re
from functools import cache
from random import Random
from unittest.mock import Mock, patch

import nbformat
import pytest

from tests.our_course import COURSE, FIRST_EDITION, FIXTURES, QUESTIONS, copy, tagged
from wordlab import ghost, guess, journey, load_words
from wordlab.course.folder import built_in
from wordlab.exercises import count_steps, predict
from wordlab.exercises.catalogue import exercise_named
from wordlab.ghost.contest.bots import LADDER, rare_first
from wordlab.ghost.contest.referee import Entrant
from wordlab.ghost.contest.rules import dealt
from wordlab.guess.referee import play_out
from wordlab.running.program import define

# Their examples are told in words, because they have no one result.
TOLD_IN_WORDS = {"random_guess", "keep_secret", "my_bot", "test_narrow"}


def cells(number):
    return copy(number, key=True).cells


@cache
def text(number):
    """The lesson's prose and its questions."""
    prose = [cell.source for cell in cells(number) if cell.cell_type == "markdown"]
    return "\n\n".join([*prose, *map(str, COURSE[number - 1].questions)])


@cache
def names(number):
    """What the solved lesson defines, without running its boards and tournaments."""
    scope = {}
    for cell in cells(number):
        if cell.cell_type == "code" and not {"yours", "reveal"} & set(
            cell.metadata.get("tags", [])
        ):
            kept = [s for s in ast.parse(cell.source).body if not isinstance(s, ast.Expr | ast.For)]
            define("\n".join(map(ast.unparse, kept)), f"lesson {number} {cell.id}", scope)
    return scope


def rows(number, heading):
    """The cells of the table whose first line is this."""
    table = text(number).split(heading + "\n")[1].split("\n\n")[0].splitlines()[1:]
    return [[cell.strip(" *`") for cell in line.split("|")[1:-1]] for line in table]


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_every_example_call_gives_what_the_lesson_says(lesson):
    examples = re.findall(r"^    (\w+\(.*\))  →  (.*)$", text(lesson.number), re.MULTILINE)
    for call, result in examples:
        assert eval(call, names(lesson.number)) == eval(result, names(lesson.number)), call
    if lesson.number < 8:
        assert {call.split("(")[0] for call, _ in examples} >= set(lesson.names) - TOLD_IN_WORDS


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_a_lesson_has_its_exercises_questions_and_notes(lesson):
    number = lesson.number
    assert tagged(number, "question", key=False) == [
        f'predict("{q.name}")' for q in lesson.questions
    ]
    assert lesson.questions and len(lesson.stretch) == {1: 2, 5: 3}.get(number, 1)
    for part in ("## What to remember", "**Unplugged", "| minutes |"):
        assert part in text(number)


def test_the_first_editions_stubs_keep_their_arguments():
    stubs = "\n".join(
        stub for lesson in COURSE for stub in tagged(lesson.number, "exercise", key=False)
    )
    for lesson in FIRST_EDITION:
        [path] = FIXTURES.glob(f"lessons-1/0{lesson.lesson}*")
        for cell in nbformat.read(path, 4).cells:
            if "exercise" in cell.metadata.get("tags", []):
                assert cell.source.splitlines()[0] in stubs


@pytest.mark.parametrize("name", QUESTIONS)
def test_each_choice_has_its_own_feedback_and_one_is_right(name):
    feedback = [predict(name).choose(choice) for choice in QUESTIONS[name].choices]
    assert len(set(feedback)) == len(feedback) >= 3
    assert sum(said.startswith("Yes.") for said in feedback) == 1


def test_the_glossary_points_to_lessons_that_use_its_words():
    [glossary] = (each.cells[0].source for each in built_in().lessons if "glossary" in each.name)
    entries = re.findall(r"^\| \*\*(.+?)\*\* \|.* (\d) \|$", glossary, re.MULTILINE)
    assert len(entries) > 30
    for word, number in entries:
        assert word.lower() in text(int(number)).lower(), word


def test_lesson_1():
    @cache
    def fewest(n):
        """The best worst case of any method at all, by trying every first guess."""
        return n and 1 + min(max(fewest(below), fewest(n - 1 - below)) for below in range(n))

    assert all(fewest(n) == guess.bound(n) for n in range(1, 201))
    assert f"so the worst case is {fewest(100)} guesses" in text(1)
    assert QUESTIONS["doubling"].answer == str(fewest(200))
    assert f"Seven hold {max(n for n in range(200) if fewest(n) == 7)}." in text(1)
    for size, linear, binary in rows(1, "| numbers | linear search | binary search |"):
        assert (linear, int(binary)) == (size, guess.bound(size))
    turns = play_out(guess.binary, 11, 15).game.turns
    assert rows(1, "| low | high | guess | answer |") == [list(map(str, turn)) for turn in turns]


def test_lesson_2():
    assert f"may read {len(load_words()):,} words" in text(2)
    for word, _, total, slot in rows(2, "| word | letters | total | slot |"):
        assert (sum(ord(letter) - 96 for letter in word), int(slot)) == (
            int(total),
            int(total) % 10,
        )
    game = ghost.Game(["A", "B"], names(2)["tiny"]).play("b").play("e")
    assert QUESTIONS["valid_play"].answer == " and ".join(game.moves())
    more = ghost.count_fragments(["car", "cat", "cart"]) - ghost.count_fragments(["car", "cat"])
    assert QUESTIONS["trie_size"].answer == str(more)


def test_lesson_3():
    lesson = names(3)
    tiny = ghost.Game(["A", "B"], lesson["tiny"])
    assert ghost.winning_moves(tiny) == [QUESTIONS["counting_choice"].answer]
    assert f"`counting` plays `{ghost.counting(tiny, Random(0))}`" in text(3)
    for fragment, _, verdict, _ in rows(3, "| fragment | replies | verdict | because |"):
        assert lesson["wins"](fragment, lesson["tiny"]) == (verdict == "wins")
    for fragment, *_, pair in rows(
        3, "| fragment | its replies give | added up | swapped: (won, lost) |"
    ):
        assert str(lesson["count_endings"](fragment, lesson["tiny"])) == pair
    thir = ghost.Game(["A", "B"]).play("t").play("h").play("i").play("r")
    choice = ghost.counting(thir, Random(0))
    assert (
        f"At `thir`, it chooses `{choice}`" in text(3)
        and choice not in ghost.winning_moves(thir) != []
    )
    board, tournament, _ = tagged(3, "yours")
    short_list = eval(board.splitlines()[0].split(" = ", 1)[1], dict(lesson))
    checked_on = max(len(case.arguments[0].words) for case in exercise_named("my_bot").cases)
    assert "short_list[::4]" in tournament and len(short_list[::4]) == checked_on


def test_lesson_4():
    lesson = names(4)
    graph = journey.WordGraph(lesson["tiny"])
    assert lesson["adjacent"] == {word: graph.neighbors(word) for word in graph.words}
    traced = rows(4, "| visit | new neighbours | their parent | the queue afterwards |")
    visits = list(journey.breadth_first(graph, "a", "cot"))
    assert [(row[0], row[3]) for row in traced] == [(v.word, ", ".join(v.queue)) for v in visits]
    deep = [visit.word for visit in journey.depth_first(graph, "cat", "dog")]
    assert [row[0] for row in rows(4, "| at | its neighbours | so |")][:5] == deep[:5]
    assert not journey.connected("cart", QUESTIONS["which_edit"].answer)
    with pytest.raises(RecursionError):
        lesson["dive"]("cold", journey.WordGraph().neighbors, [])


def test_lesson_5():
    lesson = names(5)
    price, costs = (
        lesson["dial_cost"],
        lesson["cheapest_costs"]("cat", lesson["near"], lesson["dial_cost"]),
    )
    for old, new in [("cot", "dot"), ("cat", "rat")]:
        assert f"*{old}* to *{new}* costs {price(old, new)}" in text(5)
    assert QUESTIONS["cheapest_way"].answer == str(costs["rot"])
    shortest = journey.WordGraph(lesson["priced"]).all_ladders("cat", "rot")
    [dearer] = {sum(map(price, ladder, ladder[1:])) for ladder in shortest}
    assert dearer > costs["rot"] and f"two moves cost {dearer}" in text(5)
    stepper = journey.watch_costs("cat", lesson["priced"], price)
    stepper.go_to(2)
    assert f'"rat" drops from 15 to {costs["rat"]}' in stepper.message
    assert f"drops to {costs['rat']}" in text(5)
    for word, moves, to_go, total in rows(5, "| waiting | moves so far | edits to go | total |"):
        assert int(to_go) == journey.edit_distance(word, "dog") == int(total) - int(moves)
    visits = journey.a_star(journey.WordGraph(lesson["with_dog"]), "cat", "dog")
    assert "visits *{1}* next, then *{2}*, then *{3}*".format(*(v.word for v in visits)) in text(5)


def test_lesson_6():
    lesson = names(6)
    assert f"**{count_steps(lesson['total'], [5, 1, 4])}** | **2n + 3**" in text(6)
    assert count_steps(lesson["total"], list(range(50))) == 2 * 50 + 3
    assert f"its own {len(lesson['patterns']('cat'))} buckets" in text(6)
    buckets = lesson["make_buckets"](["at", "cart", "cat", "cot", "dog"])
    assert all(", ".join(buckets[p]) == words for p, words in rows(6, "| pattern | its bucket |"))
    easy = sorted({"cart", *load_words("easy")})
    slow = count_steps(lesson["slow_neighbors"], "cart", easy)
    assert slow > 100 * count_steps(lesson["fast_neighbors"], "cart", lesson["make_buckets"](easy))

    def found(name):
        search = guess.as_guesser(lesson[name])
        return [n for n in (1, 2, 49, 50, 51, 66, 99, 100) if play_out(search, n, 100).game.found]

    assert "does find the secrets 50 and 99" in text(6) and found("first_search")[-1] == 99
    assert "finds 50, and no other" in text(6) and found("second_search") == [50]


def calls_of_slow_wins(first, words, moves):
    """Exactly how many it would make. A fragment costs the same each time that it comes up."""

    @cache
    def verdict_and_calls(fragment):
        calls = 1
        for longer in [] if fragment in words else moves[fragment]:
            wins, more = verdict_and_calls(longer)
            calls += more
            if wins:
                return False, calls
        return fragment not in words, calls

    return verdict_and_calls(first)[1]


def test_lesson_7():
    lesson = names(7)
    assert f"only {len(lesson['long_moves']):,} different fragments" in text(7)
    assert f"has {len(lesson['long_word'][0])} letters" in text(7)
    calls = calls_of_slow_wins("t", lesson["long_word"], lesson["long_moves"])
    assert f"over {calls // 10**12} million million calls" in text(7)
    assert f"ten million calls a second, that is more than {calls // 10**7 // 86400} days" in text(
        7
    )
    small = ("t", ["taumatawhaka"], lesson["super_moves"](["taumatawhaka"]))
    with patch.dict(lesson, slow_wins=Mock(wraps=lesson["slow_wins"])):
        lesson["slow_wins"](*small)
        assert lesson["slow_wins"].call_count == calls_of_slow_wins(*small) > 100
    assert f"about {round(len(load_words('easy')), -3):,} words" in text(7)
    fifteen, twenty = (count_steps(lesson["slow_climbs"], n) for n in (15, 20))
    assert f"about {round(twenty / fifteen)} times" in text(7)
    by_hand = [list(map(int, row[1:])) for row in rows(7, '| | "" | c | o | t |')]
    assert by_hand == lesson["edit_table"]("cat", "cot")
    words = {word for word in load_words("easy") if len(word) >= 3}
    moves, memo = lesson["super_moves"](words), {}
    solved = [first for first in moves[""] if lesson["super_wins"](first, words, moves, memo)]
    assert solved == ghost.winning_moves(ghost.Game(["A", "B"], "easy", variant="super"))


def test_the_contest_checks_easy_wins_need_a_guess_and_any_fair_one_will_do():
    [source] = [c.source for c in COURSE[7].cells if "EASY_WINS = " in c.source]
    for number, pile in ast.literal_eval(re.search(r"EASY_WINS = (.*)", source)[1]):
        deal = dealt("check", number)
        guessed, blind = (
            Entrant(LADDER[bot]).move(deal, pile, "") for bot in ("guessing", "memory")
        )
        moves = rare_first(deal.moves(pile))
        assert guessed.pile == moves[0] == min(moves, key=lambda move: len(deal.moves(move)))
        assert guessed.looks <= 25 and blind.ran_out
