import re
from html import unescape
from itertools import permutations

import pytest

from tests.our_course import LESSON_OF
from wordlab import ghost, journey
from wordlab.exercises import check, count_steps, watch_code
from wordlab.exercises.catalogue import exercise_named
from wordlab.exercises.parsons import HelpLadder, lines_of, shuffled

# With no picture of their own, these have their list drawn.
GIVEN_A_LIST = {"next_player", "linear_search", "count_rhymes", "make_buckets", "super_wins"}
GIVEN_A_LIST |= {"closest_word", "best_hope"}


def shown(stepper):
    return unescape(re.sub(r"<[^>]+>", " ", stepper._facts.value))


def styles(picture):
    return {node["label"]: node["group"] for node in picture.network.nodes}


@pytest.mark.parametrize("name", LESSON_OF)
def test_every_solution_can_be_watched_to_its_end(name):
    exercise = exercise_named(name)
    stepper = check(name, exercise.solution).watch()
    for position in range(0, stepper._last, max(stepper._last // 12, 1)):
        stepper.go_to(position)
        assert stepper.position == position
    stepper.go_to(-1)
    assert re.search("returns|It goes on", stepper.message)
    assert bool(stepper.picture.network.nodes) == (bool(exercise.picture) or name in GIVEN_A_LIST)


def test_the_stepper_shows_the_line_the_variables_and_the_stack_both_ways():
    def length(word):
        if not word:
            return 0
        return 1 + length(word[1:])

    stepper = watch_code(length, "<b>")
    stepper.go_to(6)
    assert "word = ''" in shown(stepper) and "<b>'" not in stepper._facts.value
    assert re.findall(r"length\('(.*?)'\)", shown(stepper)) == ["", ">", "b>", "<b>"]
    assert re.search(r'wl-here"><span>\d+</span><code>    if not word:', stepper._facts.value)
    stepper.go_to(-1)
    assert stepper.message == "length('<b>') returns 3."
    stepper.go_to(0)
    assert "word = '<b>'" in shown(stepper)


def test_the_picture_shows_where_a_search_goes_astray(checked):
    source = """
def halve(ask, maximum):
    low, high = 1, maximum
    while (answer := ask(number := (low + high) // 2)) != "correct":
        low, high = (number, high) if answer == "higher" else (low, number - 1)
    return number
"""
    stepper = checked("halve", source).watch()
    stepper.go_to(-1)
    assert stepper.picture.description.endswith("Still possible: 2 to 2; Your low, high: 1 to 2")
    assert "asked about 1 again" in stepper.message


def test_the_tree_and_the_graph_follow_the_run():
    stepper = check("wins", exercise_named("wins").solution).watch()
    stepper.go_to(-1)
    assert {"b\nFalse", "ba\nTrue", "bat●\nFalse"} <= styles(stepper.picture).keys()
    stepper = check("bfs", exercise_named("bfs").solution).watch()
    stepper.go_to(-1)
    strong = {edge["id"] for edge in stepper.picture.network.edges if edge["style"] == "strong"}
    assert strong == {"a>at", "at>cat", "cat>cut"} and styles(stepper.picture)["at"] == "marked"


def test_a_crash_and_an_endless_loop_end_with_a_sentence(checked):
    stepper = checked("record", "def record(n):\n    return 'GHOST'[n + 9]").watch()
    stepper.go_to(-1)
    assert stepper.message.startswith("Here it raised IndexError")
    stepper = checked("record", "def record(n):\n    while True:\n        n += 1").watch()
    stepper.go_to(-1)
    assert stepper.message.startswith("It goes on")


@pytest.mark.parametrize("name", LESSON_OF)
def test_the_shuffled_lines_can_be_put_right(name):
    exercise = exercise_named(name)
    lines, ladder = lines_of(exercise), HelpLadder(exercise, "")
    left = dict(enumerate(shuffled(lines)))
    order = []
    for text, depth in lines:
        order.append((place := next(n for n in left if left[n] == text), depth))
        del left[place]
    assert ladder.try_order(order)
    assert len(lines) < 3 or order != sorted(order)


def test_any_order_that_works_passes_and_no_other():
    ladder = HelpLadder(exercise_named("reply"), "")
    place = {text: n for n, text in enumerate(ladder._puzzle.lines)}
    blocks = [
        [("if number == secret:", 1), ('return "correct"', 2)],
        [("if secret > number:", 1), ('return "higher"', 2)],
        [('return "lower"', 1)],
    ]
    verdicts = [
        ladder.try_order([(0, 0), *((place[text], d) for block in order for text, d in block)])
        for order in permutations(blocks)
    ]
    assert verdicts == [True, False, True, False, False, False]
    assert not ladder.try_order([(n, min(n, 1)) for n in range(6)])
    assert "cannot read line" in ladder._status.message["text"]


def test_steps_are_lines_on_every_python():
    def squares(numbers):
        found = [n * n for n in numbers]
        return sum(n for n in found)

    assert count_steps(squares, [1, 2, 3]) == count_steps(squares, []) + 6 == 9
    assert count_steps(squares, list(range(99)), limit=100) is None


def test_a_learners_graph_trie_and_table_are_drawn_as_they_are():
    picture = journey.draw(
        ["at", "cat", "cot", "dog"],
        neighbors=lambda word, _: ["dog"] * (word == "at") + ["cat"] * (word == "cot"),
    )
    assert {e["id"]: e.get("label") for e in picture.network.edges} == {
        "at>cat": "?",
        "at>dog": "✗",
        "cat>cot": None,
    }
    assert "ZeroDivisionError" in journey.draw(["at"], neighbors=lambda *_: 1 / 0).legend
    loop = {}
    loop["a"] = loop
    with pytest.raises(ValueError, match="more than 45 nodes"):
        ghost.draw_trie(loop)
    cells = styles(journey.draw_edits("a", "i", [[0, 1], [5]]))
    assert (cells["5✗ "], cells[" ? "]) == ("bad", "folded")


def test_a_list_is_drawn_with_the_variables_that_point_into_it():
    def bubble(items):
        swaps = 0
        for left in range(len(items) - 1):
            right = left + 1
            if items[left] > items[right]:
                items[left], items[right] = items[right], items[left]
                swaps += 1

    stepper = watch_code(bubble, [5, 1, 4])
    stepper.go_to(5)
    picture = stepper.picture
    assert picture.description == "items is [1, 5, 4]; left is 0; right is 1"
    assert [styles(picture)[label] for label in ("5", "4")] == ["marked", "muted"]
    assert picture.x_of("items pointer right") == picture.x_of("items item 1")


@pytest.mark.parametrize(
    "source",
    [
        "from functools import cache\n@cache\ndef record(losses):\n    return 'GHOST'[:losses]",
        "record = lambda losses: 'GHOST'[:losses]",
    ],
)
def test_a_cached_function_and_a_lambda_can_be_watched_after_a_pass(checked, source):
    result = checked("record", source)
    stepper = result.watch()
    assert result and "'GHOST'[:losses]" in shown(stepper)
    stepper.go_to(-1)
    assert stepper.message.endswith("(3) returns 'GHO'.")
    assert count_steps(result._subject[1], 3) == 1
