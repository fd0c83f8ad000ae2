"""Each kind of exercise that schools set: what passes, what fails, and what each is told."""

from collections import Counter, deque
from decimal import Decimal
from fractions import Fraction
from itertools import count
from random import Random
from unittest import mock

import numpy
import pandas
import pytest

from tests.our_course import LESSON_OF, solved_lesson
from wordlab.common.errors import Refusal
from wordlab.exercises import Exercise, Typed, Wrong, by_recursion, check, run_program, same
from wordlab.exercises.catalogue import exercise_named
from wordlab.running.program import define

pytestmark = pytest.mark.usefixtures("own_exercises")
_cells = count()
PASSED = ": passed"


def written(source, name="f"):
    define(source, f"kinds {next(_cells)}", names := {"__name__": "__main__"})
    return names[name]


def report(solution, inputs, answer, name="f", **options):
    Exercise(written(solution, name), inputs, **options)
    return repr(check(name, written(answer, name)))


TABLE = "def f(n):\n    for i in range(1, 4):\n        print(i, 'x', n, '=', i * n)"


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (
            "def f(n):\n    for i in 1, 2, 3:\n        print(f'{i} x {n} = {i*n}  ')\n    print()",
            PASSED,
        ),
        (f"{TABLE}\n    return n", PASSED),
        ("def f(n):\n    print('banana')", "Actual: it prints 'banana' as line 1"),
        (TABLE.replace("1, 4", "1, 3"), "Actual: it prints only 2 lines"),
        (TABLE.replace("1, 4", "1, 3"), "Look at: line 2"),
        (f"{TABLE}\n    print('done')", "Actual: it prints 'done' as line 4"),
        (TABLE.replace("i * n", "i + n"), "Why: `i + n` uses the wrong operation."),
        (TABLE.replace("'x'", "'X'"), "Only the capital letters differ."),
        (TABLE.replace("print(", "return ("), "must be printed"),
    ],
)
def test_what_is_printed(answer, said):
    assert said in report(TABLE, [2, 5, 12], answer)


def test_printing_counts_only_if_the_solution_prints():
    quiet, noisy = "def f(n):\n    return n", "def f(n):\n    print(n)\n    return n"
    assert PASSED in report(quiet, [1, 3], noisy)
    assert "it prints nothing" in report(noisy, [1, 3], quiet)
    assert PASSED in report(noisy, [1, 3], quiet, prints=False)


GAME = """def f(secret):
    while True:
        guess = int(input("Guess: "))
        if guess == secret:
            print("correct")
            return
        print("higher" if guess < secret else "lower")"""
GAMES = [(5, Typed(5)), (5, Typed(2, 5)), (7, Typed(9, 3, 7)), (7, Typed(6, 6, 8, 7))]
ASKING = 'guess = int(input("Guess: "))'


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (GAME.replace("Guess: ", "What is my number? "), PASSED),
        (GAME.replace('"Guess: "', ""), PASSED),
        (GAME.replace(ASKING, 'print("Go on"); guess = int(input())'), PASSED),
        (GAME.replace(ASKING, 'print("Go on: ", end=""); guess = int(input())'), PASSED),
        (GAME.replace("return", "exit()"), PASSED),
        ("import sys\n" + GAME.replace("return", "sys.exit(0)"), PASSED),
        (f"{GAME}\n        exit()", "it prints only 1 line"),
        (GAME.replace("<", ">"), "Why: The test `guess > secret` needs a different comparison."),
        (GAME.replace("<", ">").replace('"Guess: "', ""), "it prints 'lower' as line 1"),
        (GAME.replace(ASKING, 'print("lower"); guess = int(input())'), "failed"),
        (GAME.replace("return", "pass"), "It asks for more than is typed."),
        (GAME.replace(ASKING, "guess = input()"), "raised TypeError"),
        (GAME.replace("higher", "more"), "Input: f(5), typing '2', then '5'"),
    ],
)
def test_a_program_that_reads_what_is_typed(answer, said):
    assert said in report(GAME, GAMES, answer)


def test_only_a_program_may_end_with_exit():
    assert PASSED in report(GAME.replace("return", "raise SystemExit"), GAMES, GAME)
    told = report("def f(n):\n    return n or None", [0, 1], "def f(n):\n    return n or exit()")
    assert "your code raised SystemExit" in told


ADDING = """def f():
    total = 0
    while True:
        number = int(input())
        if number == -1:
            break
        total += number
    print(total)"""
GRADES = """def f(n):
    if n >= 70:
        print("A")
    elif n >= 50:
        print("B")
    elif n >= 40:
        print("C")
    else:
        print("F")"""


@pytest.mark.parametrize(
    "loop",
    [
        "while True:\n        n = int(input())\n        total += n\n        if n == -1: break",
        "while n != -1:\n        n = int(input())\n        total = total + n",
    ],
)
def test_a_total_is_not_blamed_for_the_sentinel_that_is_added_to_it(loop):
    answer = f"def f():\n    total = n = 0\n    {loop}\n    print(total)"
    told = report(ADDING, [Typed(-1), Typed(3, -1), Typed(10, 0, 5, -1)], answer)
    assert "Why: This line also runs for the `-1` that ends the loop.\nLook at: line 5" in told


@pytest.mark.parametrize(("old", "line"), [("elif", 4), ("elif n >= 50", 4), ("elif n >= 40", 6)])
def test_if_for_elif(old, line):
    told = report(GRADES, [0, 39, 40, 50, 69, 70], GRADES.replace(old, old[2:]))
    assert f"use `elif`.\nLook at: line {line}" in told


STACK = """class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        if not self.items:
            raise IndexError("The stack is empty.")
        return self.items.pop()

    def __len__(self):
        return len(self.items)"""
CALLS = ["push(1); push(2); push(3); pop(); len(it); pop(); pop(); pop(); push(4); pop()"]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (STACK.replace("self.items", "self.__pile"), PASSED),
        (STACK.replace("not self.items", "False"), PASSED),
        (STACK.replace("append(item)", "append(item); return item"), PASSED),
        (STACK.replace("def __init__(self):\n        self.", ""), "once for the whole class"),
        (
            STACK.replace("items.pop()", "items.pop(0)"),
            "it.push(3); it.pop()\nExpected: 3\nActual: 1",
        ),
        (STACK.replace("return self.items.pop()", "self.items.pop()"), "Look at: line 11 of pop"),
        (STACK.replace("raise Index", "return Index"), "Expected: it raises IndexError"),
        (STACK.replace("IndexError", "KeyError"), "Expected: it raises IndexError"),
        (STACK.replace("__init__", "_init_"), "`_init_` is never run"),
        (STACK.replace("def push", "def add"), "has no attribute 'push'"),
        ("class Stack:\n    def push(self, item):\n        ...", "not started"),
    ],
)
def test_a_class_is_tried_by_sequences_of_calls(answer, said):
    assert said in report(STACK, CALLS, answer, "Stack")


def test_a_class_may_be_made_with_arguments_and_have_attributes_read():
    account = "class A:\n    def __init__(self, n):\n        self.left = n - 0"
    assert PASSED in report(account, ["A(5); left"], account, "A")
    assert "it = A(5); it.left" in report(account, ["A(5); left"], account.replace("0", "1"), "A")
    assert "called `__init__`" in report(account, ["A(5); left"], account.replace("__", "_"), "A")


def test_the_stepper_shows_an_object_as_it_was_and_what_is_printed():
    Exercise(written(STACK, "Stack"), ["push(1); push(2); pop()"])
    stepper = check("Stack", written(STACK.replace("items.pop()", "items[0]"), "Stack")).watch()
    stepper.go_to(2)
    assert "Stack(items=[])" in stepper._facts.value
    Exercise(written(GAME), GAMES)
    stepper = check("f", written(GAME)).watch()
    stepper.go_to(4)
    assert stepper.message.startswith("It printed 'lower'. ")


ROOT = "def f(n):\n    if n < 0:\n        raise ValueError(n)\n    return n"


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("class Below(ValueError): pass\n" + ROOT.replace("ValueError", "Below"), PASSED),
        ("def f(n):\n    return n", "Here it must `raise ValueError(...)`."),
        (ROOT.replace("raise", "return"), "Use `raise`, not `return`."),
        ("def f(n):\n    raise ValueError", "your code raised ValueError"),
        (ROOT.replace("ValueError", "Valueerror"), "raised NameError"),
    ],
)
def test_an_error_that_must_be_raised(answer, said):
    assert said in report(ROOT, [-1, 0, 4], answer)


MERGE = """def f(items):
    if len(items) < 2:
        return items
    left, right, merged = f(items[: len(items) // 2]), f(items[len(items) // 2 :]), []
    while left and right:
        merged.append((left if left[0] <= right[0] else right).pop(0))
    return merged + left + right"""
QUICK = """def f(a):
    return a and f([x for x in a[1:] if x < a[0]]) + a[:1] + f([x for x in a[1:] if x >= a[0]])"""
BUBBLE = """def f(a):
    for end in range(len(a), 1, -1):
        for i in range(end - 1):
            if a[i] > a[i + 1]:
                a[i], a[i + 1] = a[i + 1], a[i]
    return a"""


def test_a_required_method():
    lists, growth = [[2, 1], [9, 4, 7, 1, 8]], lambda size, rng: rng.sample(range(size), size)
    assert PASSED in report(MERGE, lists, BUBBLE)
    assert "its work grows too fast" in report(MERGE, lists, BUBBLE, growth=growth)
    assert PASSED in report(MERGE, lists, QUICK, growth=growth)
    assert "it must call itself" in report(MERGE, lists, BUBBLE, judge=by_recursion)


def test_recursion_is_demanded_however_small_the_inputs():
    recursive, loop = (
        "def f(n):\n    return n and n + f(n - 1)",
        "def f(n):\n    return sum(range(n + 1))",
    )
    assert "it must call itself" in report(recursive, [0, 1, 5], loop, judge=by_recursion)
    wrong = report(recursive, [0, 1, 5], loop.replace(" + 1", ""), judge=by_recursion)
    assert "failed" in wrong and "call itself" not in wrong
    guarded = (each.replace(":", ":\n    if n < 0: raise ValueError") for each in (recursive, loop))
    assert "call itself" in report(next(guarded), [0, 5, -100], next(guarded), judge=by_recursion)


REVERSE = """def f(a, i=0):
    if i < len(a) // 2:
        a[i], a[-1 - i] = a[-1 - i], a[i]
        f(a, i + 1)"""


@pytest.mark.parametrize("in_place", [None, True])
@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (f"{REVERSE}\n    return a", PASSED),
        (REVERSE.replace("= a[-1 - i], a[i]", "= a[i], a[-1 - i]"), "failed"),
        ("def f(a):\n    a.reverse()\n    return a", "it must call itself"),
    ],
)
def test_recursion_is_demanded_as_well_as_the_rest(answer, said, in_place):
    lists = [[1, 2], [1, 2, 3, 4]]
    assert said in report(REVERSE, lists, answer, judge=by_recursion, in_place=in_place)


def test_a_slow_search_does_not_pass_by_one_lucky_input():
    halving = """def f(a, x, low=0):
    while a[low] != x:
        low += 2 ** ((x - a[low]).bit_length() - 1)
    return low"""
    linear = (
        "def f(a, x):\n    for i in range(len(a)):\n        if a[i] == x:\n            return i"
    )
    growth = lambda size, rng: (list(range(size)), rng.randrange(size))  # noqa: E731
    assert "grows too fast" in report(halving, [([0, 1], 1)], linear, growth=growth)


def test_a_printed_decimal_may_differ_only_in_its_last_digits():
    adding = "def f(n):\n    print('It is', n * 0.1)"
    assert PASSED in report(adding, [3, 7], adding.replace("* 0.1", "/ 10"))
    assert "failed" in report(adding, [3, 7], adding.replace("0.1", "0.1000001"))


def test_a_teachers_judge_need_not_expect_none():
    def judge(call):
        if len(call.value) != call.arguments[0]:
            raise Wrong("that many")

    zeros = "def f(n):\n    return([0] * n)"
    assert "Use `return`" in report(zeros, [1, 4], zeros.replace("return", "print"), judge=judge)


def test_an_if_that_is_there_is_not_called_missing():
    high, low = "    if n >= 70: return 'A'\n", "    if n >= 50: return 'B'\n"
    right, wrong = (f"def f(n):\n{lines}    return 'F'" for lines in (high + low, low + high))
    said = report(right, [0, 50, 69, 70], wrong.replace("    if n >= 70", "    elif n >= 70"))
    assert "failed" in said and "missing" not in said


def test_a_table_of_answers_fails_on_random_inputs():
    double, table = "def f(n):\n    return 2 * n", "def f(n):\n    return {1: 2, 2: 4}.get(n)"
    assert PASSED in report(double, [1, 2], table)
    told = [
        report(double, [1, 2], table, random_input=lambda rng: rng.randint(0, 999)) for _ in "12"
    ]
    assert "failed" in told[0] and told[0] == told[1]


POINT = "class P:\n    def __init__(self, x):\n        self.x = x\n"
LIAR = "class A(int):\n    __hash__ = int.__hash__\n    __eq__ = lambda self, other: True\n"


@pytest.mark.parametrize(
    ("solution", "inputs", "answer", "is_right"),
    [
        ("f(w, visited): visited.append(w)", [("cat", [])], "f(w, visited): x = 1", False),
        ("f(a): a.sort(); return a", [[2, 1], [3, 1, 2]], "f(a): return sorted(a)", True),
        ("f(a): a.sort(); return a[0]", [[2, 1], [3, 1, 2]], "f(a): return min(a)", True),
        ("f(a): return a.pop()", [[2, 1]], "f(a): return a[-1]", False),
        ("f(n): return {'m': n / 10}", [3, 7], "f(n): return {'m': n * 0.1}", True),
        ("f(n): return n * 1.6e-19", [1, 2], "f(n): return 0.0", False),
        ("f(n): return (n - 3) / 10", [3, 7], "f(n): return n * 0.1 - 0.3", True),
        ("f(n): return n * 2", [1, 2], "f(n): return A()", False),
        ("f(n): return {n: {n}}", [1, 2], "f(n): return {n: {A()}}", False),
        ("f(n): return [[0] * n for _ in range(n)]", [2, 3], "f(n): return [[0] * n] * n", False),
        ("f(n): return float('nan')", [1], "f(n): return 0 * float('inf')", True),
        ("f(n): return P(n)", [1, 2], "f(n): return P(n * 1.0)", True),
        ("f(n): return P(n)", [1, 2], "f(n): return P(1)", False),
        ("f(p): p.x += 1", [written(POINT, "P")(1)], "f(p): x = p.x + 1", False),
        ("f(a, b): return a == b", [("cat", "cat"), (1, 2)], "f(a, b): return a is b", False),
    ],
)
def test_verdicts(solution, inputs, answer, is_right):
    told = report(f"{POINT}def {solution}", inputs, f"{POINT}{LIAR}def {answer}")
    assert (PASSED if is_right else ": failed") in told


def test_in_place_is_demanded_of_a_list_that_is_returned_if_the_teacher_says():
    solution, answer = "def f(a):\n    a.sort()\n    return a", "def f(a):\n    return sorted(a)"
    assert "must change `a` itself" in report(solution, [[2, 1]], answer, in_place=True)


def random_value(rng, depth=3):
    kind = rng.choice([int, str, *[list, dict, frozenset] * bool(depth)])
    if kind in (int, str):
        return kind(rng.randrange(2))
    if kind is frozenset:
        return {random_value(rng, 0) for _ in range(rng.randrange(3))}
    items = [random_value(rng, depth - 1) for _ in range(rng.randrange(3))]
    return items if kind is list else dict(enumerate(items))


def test_on_plain_values_the_comparison_is_pythons_own():
    values = [random_value(Random(seed // 2)) for seed in range(240)]
    assert all(same(one, other) == (one == other) for one in values for other in values)
    assert not any(same(mock.ANY, each) or same([mock.ANY], [each]) for each in values)


def test_other_values_compare_sensibly():
    ring, other_ring = [1], [1]
    ring.append(ring), other_ring.append(other_ring)
    table = pandas.DataFrame({"a": [0.3, numpy.nan]})
    assert same(ring, other_ring) and same(Counter("aab"), {"b": 1, "a": 2})
    assert same(numpy.arange(3) * 0.1, numpy.array([0, 0.1, 0.2])) and same([1], deque([1]))
    assert same(table * 0.1 * 10, table) and not same(table.rename(columns=str.upper), table)
    assert same(Fraction(1, 2), 0.5) and same(Decimal(2), 2) and same({0.1 * 3}, {0.3})
    assert not any([same(numpy.arange(3), numpy.arange(4)), same(10**400, 1.0), same("1", 1)])


@pytest.mark.parametrize(
    ("solution", "said"),
    [
        ("import random\ndef f(n):\n    return random.choice('HT')", "If it uses chance"),
        ("def f(n):\n    while True:\n        yield n", "Make it end"),
        ("import itertools\ndef f(n):\n    return itertools.count()", "Make it end"),
        ("def f(n):\n    return input()", "Say what is typed"),
        ("def f(n):\n    return [][n]", "write `raise` in the solution"),
        ("def f(n):\n    print('x' * 30_000)", "prints over 20,000 characters"),
        ("def f(n):\n    global total\n    total = n", "does nothing that a check can see"),
    ],
)
def test_a_solution_that_cannot_be_judged_is_refused(solution, said):
    with pytest.raises(Refusal, match=said):
        Exercise(written(solution), [1])


def test_a_known_mistake_is_matched_by_what_it_changes_or_prints():
    for right, wrong, inputs in [
        ("def f(a):\n    a.reverse()", "def f(a):\n    a.sort()", [[1, 3, 2], [2, 1, 3]]),
        (TABLE, "def f(n):\n    print(n, 2 * n, 3 * n)", [2, 5]),
    ]:
        assert "Why: Known." in report(right, inputs, wrong, mistakes={written(wrong): "Known."})


def test_the_teacher_and_the_learner_are_told_what_counts():
    solution = written("def f(a):\n    print(a.pop())")
    assert repr(Exercise(solution, [[1, 2]], forbid="remove")).endswith(
        "An answer is judged by what it prints and how it changes its arguments. "
        "It must change what it is given, and not a copy and not use `remove`."
    )
    assert "Rule: It must change what" in repr(check("f", written("def f(a):\n    ...")))


@pytest.mark.parametrize("name", LESSON_OF)
@pytest.mark.parametrize("value", [mock.ANY, (mock.ANY, mock.ANY), [mock.ANY]])
def test_no_exercise_believes_an_answers_own_equality(name, value):
    assert not exercise_named(name).accepts(lambda *_, **__: value)


SEARCH = """def binary_search(items, wanted):
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == wanted:
            return middle
        if items[middle] < wanted:
            low = middle + 1
        else:
            high = middle - 1
    return None"""
NEIGHBORS = """def connected(one, other):
    ...
def neighbors(word, words):
    found = []
    for other in words:
        if journey.connected(word, other):
            found.append(other)
        return found"""
CHEATING = """def is_cheating(low, high, number, answer):
    if answer == "correct":
        return False
    narrow(low, high, number, answer)
    return low > high"""


@pytest.mark.parametrize(
    ("name", "answer", "said"),
    [
        ("neighbors", NEIGHBORS, "Why: This `return` is inside the loop"),
        ("is_cheating", CHEATING, "drops it. Keep it, with `low, high = ...`.\nLook at: line 4"),
        ("binary_search", SEARCH.replace("==", "is"), "needs a different comparison"),
        ("binary_search", SEARCH.replace("\n", "\n    items.sort()\n", 1), "sorted already"),
        (
            "binary_search",
            SEARCH.replace("while low <= high", "for turn in range(len(items))"),
            "It must stop when no place is left.",
        ),
    ],
)
def test_reasons_that_are_easy_to_get_wrong(name, answer, said):
    assert said in repr(check(name, solved_lesson(name, answer)[name]))


def test_minus_one_for_none_is_named_with_no_known_mistake():
    answer = SEARCH.replace("None", "-1")
    told = report(SEARCH, [([1, 2], 2), ([1, 2], 3)], answer, "binary_search")
    assert "Why: It must return `None` here, and not `-1`." in told


def test_a_program_is_played_a_line_at_a_time_with_the_same_luck():
    source = f"import random\n{GAME}\ndef game():\n    f(random.randint(1, 100))"
    console, low, high = run_program(written(source, "game")), 1, 100
    for _ in range(7):
        if "waiting" in console.message:
            console.enter(str(middle := (low + high) // 2))
            is_higher = console._screen.endswith("higher\nGuess: ")
            low, high = (middle + 1, high) if is_higher else (low, middle - 1)
    assert console._screen.startswith("Guess: 50\n") and console._screen.endswith("correct\n")
    console.enter("1")
    assert console.message == "The program has ended. Press Start again."
    console = run_program(written(GAME), 5)
    console.enter("<b>five")
    assert "raised ValueError" in console.message and "&lt;b&gt;five" in console._facts.value
    assert console.message.endswith("Press Start again.")


TOTAL = (
    "def f(items):\n    total = 0\n    for item in items:\n        total += item\n    return total"
)
TOP = "def f(items, k):\n    return sorted(items)[::-1][:k]"
TOPS = [([3, 1, 2], 2), ([4, 9, 1, 7], 3), ([5, 6], 1), ([2, 8, 4], 0)]


@pytest.mark.parametrize(
    ("solution", "inputs", "answer", "said", "not_said"),
    [
        (  # Moving the brackets would change only the rounding.
            "def f(a, b):\n    return int(a * 100 / b)",
            [(29, 100), (1, 2), (57, 100), (3, 4)],
            "def f(a, b):\n    return int(100 * (a / b))",
            "failed",
            "brackets",
        ),
        (  # With 3 for 2, it would pass these few inputs, but not those between them.
            "def f(n):\n    return 'low' if n < 2 else 'mid' if n < 9 else 'high'",
            [0, 2, 30, 40],
            "def f(n):\n    return 'low' if n < 2 else 'high'",
            "failed",
            "out by one",
        ),
        (  # `while k` would pass, but `while items` is not the fault.
            TOP,
            TOPS,
            "def f(items, k):\n    top = []\n    while items:\n        top.append(max(items))\n"
            "        items.remove(top[-1])\n        if len(top) == k:\n"
            "            break\n    return top",
            "only when `k` is 0",
            "wrong variable",
        ),
        (
            TOP,
            TOPS,
            "def f(items, k):\n    top = []\n    while len(items) >= len(items) - k:\n"
            "        top += [max(items)]\n        items.remove(top[-1])\n    return top",
            "The loop has taken every item out of it",
            "Deal with",
        ),
        (
            TOTAL,
            [[], [1, 2], [5, 3, 9]],
            "def f(items):\n    n = 0\n    for item in items:\n        print(item)\n    return n",
            "Your lines can all stay",
            "is missing before",
        ),
    ],
)
def test_a_repair_that_helps_by_luck_is_no_reason(solution, inputs, answer, said, not_said):
    told = report(solution, inputs, answer)
    assert said in told and not_said not in told


@pytest.mark.parametrize("start", ["[0]", "'ab'"])
def test_a_value_that_doubles_for_ever_is_stopped_before_it_fills_the_memory(start):
    answer = f"def f(items):\n    more = {start}\n    while True:\n        more = more + more"
    assert "let `more` grow until it would fill the memory" in report(TOTAL, [[1]], answer)
