from pathlib import Path

import nbformat
import pytest

from tests.exercises import other_answers
from wordlab import guess
from wordlab.exercises import check, hints, predict
from wordlab.exercises.checking import CHECKS, LESSONS
from wordlab.exercises.prompts import QUESTIONS

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks" / "solutions").glob("0[1-5]*.ipynb"))
CELLS = [cell for path in NOTEBOOKS for cell in nbformat.read(path, 4).cells]

# Typical mistakes: a piece of the solution, what replaces it, and what the check should say.
MISTAKES = {
    "narrow": [
        ("number + 1", "number", "still holds"),
        ("number - 1", "number", "still holds"),
        ('== "higher"', '== "lower"', "swapped"),
    ],
    "random_guess": [
        ("randint(low, high)", "randrange(low, high)", "never guess high"),
        ("low, high)\n", "1, 100)\n", "whole number from"),
        ("rng.randint(low, high)", "low", "only"),
    ],
    "halve": [
        ("// 2", "/ 2", "whole number"),
        ("(low + high) // 2", "low", "too many"),
        ("while True", "while low < high", "one number is left"),
        ("= 1, maximum", "= 0, maximum", "where low and high start"),
        ("narrow(low, high, number, answer)", "(number, high)", "still holds"),
    ],
    "is_cheating": [
        ("low > high", "low >= high", "One number is still"),
        ("return False", "return True", "always possible"),
        ("low > high", "False", "leaves no number"),
    ],
    "reply": [
        ("secret > number", "secret < number", "swapped"),
        ('return "correct"', "return", "returned None"),
        ("number == secret", "False", "'correct'"),
    ],
    "test_narrow": [
        ("(5, 7)", "(4, 7)", "ranges is wrong"),
        ("assert narrow(51", "# ", "wasted guess"),
        ('assert narrow(1, 7, 4, "lower")', "# ", 'after "lower"'),
    ],
    "narrow_anywhere": [
        ("max(low, number + 1)", "number + 1", "grew"),
        ("min(high, number - 1)", "number - 1", "grew"),
        ("number + 1", "number", "still holds"),
    ],
    "is_valid": [
        ("len(letter) == 1 and ", "", "exactly one letter"),
        ("word.startswith(fragment + letter)", "fragment + letter in word", "inside"),
        ("word.startswith(fragment + letter)", "word == fragment + letter", "only begin"),
    ],
    "round_loser": [
        ("% len(players)", "% 2", "all the players"),
        ("turn % len", "(turn + 1) % len", "last letter"),
        ("if fragment in words", "if fragment == letters", "nobody has lost"),
    ],
    "record": [
        ("[:losses]", "[: losses + 1]", "too many"),
        ('"GHOST"[:losses]', '"GHOST"[losses - 1]', "all the letters"),
        ("return", "print(1) and", "returned None"),
    ],
    "next_player": [
        ("< 5", "<= 5", "is out"),
        ("< 5", "< 4", "still in"),
        ("(place + 1) % len(players)", "place + 1", "IndexError"),
    ],
    "all_prefixes": [
        ("len(word) + 1", "len(word)", "prefix of itself"),
        ("range(len", "range(1, len", "empty string"),
        ("word[:end]", "word[end:]", "Expected"),
    ],
    "starts_a_word": [
        ("place < len(sorted_words) and ", "", "IndexError"),
        (
            "bisect_left(sorted_words, fragment)",
            "sum(w < fragment for w in sorted_words)",
            "halve it",
        ),
        (
            "bisect_left(sorted_words, fragment)",
            "bisect_left(sorted_words, fragment + ' ')",
            "begins itself",
        ),
    ],
    "next_fragments": [
        (" and len(word) >= size", "", "no letter to add"),
        ("word[:size]", "word[size - 1]", "whole fragments"),
        ("word.startswith(fragment)", "True", "Expected"),
    ],
    "simple_verdict": [
        ("all(", "any(", "Every word"),
        ("if fragment in words", "if False", "is a word"),
        (" if word.startswith(fragment)", "", "Look only"),
    ],
    "count_endings": [
        ("won + they_lost, lost + they_won", "won + they_won, lost + they_lost", "swap"),
        ("return 0, 1", "return 1, 0", "is a word"),
        ("count_endings(longer", "count_endings(fragment", "without end"),
    ],
    "wins": [
        ("not any", "not all", "one is all"),
        ("return False", "return True", "is a word"),
        ("not any", "any", "Every reply loses"),
    ],
    "my_bot": [
        ("good or game.moves()", "game.moves()", "throws away"),
        ("good or game.moves()", "good or [None]", "even when it is lost"),
        ("return rng", "return game.fragment + rng", "Return the letter"),
    ],
    "survives": [
        ("else all", "else any", "gang up"),
        ("any if", "all if", "one safe move"),
        ("!= 0", "== 0", "is a word"),
    ],
    "connected": [
        ("== 1", "<= 1", "itself"),
        ("one, other = other, one", "pass", "Adding"),
        ("range(len(one)))\n", "[len(one) - 1])\n", "any place"),
    ],
    "neighbors": [
        ("connected(word, other)", "connected(word, other) or other == word", "itself"),
        ("connected(word, other)]", "connected(word, other)][:1]", "Expected"),
        ("return", "print(1) and", "returned None"),
    ],
    "path_to": [
        ("path[::-1]", "path", "turn the path"),
        ("path[::-1]", "list(parents)[: list(parents).index(goal) + 1]", "Expected"),
        ("path[::-1]", "path[::-1][1:]", "both ends"),
        ("parents[path[-1]] is", "path[-1] is", "Expected"),
    ],
    "bfs": [
        ("pop(0)", "pop()", "not the shortest"),
        ("if other not in parents", "if other != start", "already found"),
        ("path_to(goal, parents)", "path_to(goal, parents)[::-1]", "backwards"),
        ("return None", "return []", "return None"),
    ],
    "dfs": [
        ("pop()", "pop(0)", "queue's order"),
        ("path_to(goal, parents)", "list(parents)", "Expected"),
        ("if other not in parents", "if other != start", "Expected"),
    ],
    "component": [
        ("waiting.append(other)", "pass", "neighbours of the neighbours"),
        ("return found", "return found - {word}", "its own"),
        ("if other not in found", "if True", "already found"),
    ],
    "count_components": [
        ("if word not in covered", "if True", "Skip words"),
        ("if word not in covered", "if word not in covered and near(word)", "no neighbours"),
        ("component(word, near)", "{word, *near(word)}", "Expected"),
    ],
    "move_cost": [
        ("owned and", "owned or", "both"),
        ("0 if", "1 if", "is free"),
        (" and new in owned", "", "both"),
    ],
    "depths_from": [
        ("move_cost(word, other, owned)", "1", "already owned"),
        ("heappush(heap, (new_cost, other))", "pass", "Expected"),
        ("new_cost < costs[other]", "new_cost <= costs[other]", "already found"),
    ],
    "possible_targets": [
        (" and wanted > 0", "", "already yours"),
        ("min(difficulty, max(depths.values()))", "difficulty", "greatest depth"),
        ("== wanted and", "<= wanted and", "exactly"),
    ],
    "a_star": [
        (" + journey.edit_distance(other, goal)", "", "too much work"),
        (" or costs[word] + 1 < costs[other]", "", "shorter way"),
        ("(costs[other] + journey", "(journey", "not the shortest"),
        ("ladder[::-1]", "ladder", "backwards"),
    ],
    "effort_score": [
        ("/ 2", "// 2", "not //"),
        ("round", "", "Round"),
        ("(average - 1)", "average", "subtract 1"),
    ],
    "both_ends": [
        ("side = 0 if", "side = 0 if True or", "one end"),
        ("[-2::-1]", "[::-1]", "one edit"),
        ("if other not in paths", "if True", "already found"),
    ],
}


def sources(tag):
    cells = [cell.source + "\n" for cell in CELLS if tag in cell.metadata.get("tags", [])]
    return dict(zip(CHECKS, cells, strict=True))


def defined(name, source):
    scope = {}
    setup = "from heapq import heappop, heappush\nfrom wordlab import journey\n"
    exec("\n".join([setup, *sources("solution").values(), source]), scope)
    return scope[name]


@pytest.mark.parametrize("name", CHECKS)
def test_right_answers_pass_and_a_stub_is_not_started(name):
    assert check(name, defined(name, ""), seconds=30).status == "passed"
    other = check(name, getattr(other_answers, name), seconds=30)
    assert other.status == "passed", other
    assert check(name, defined(name, sources("exercise")[name])).status == "not started"
    assert len(hints(name).steps) >= 2


@pytest.mark.parametrize("name", CHECKS)
def test_typical_mistakes_fail_and_are_named(name):
    solution = sources("solution")[name]
    for old, new, explanation in MISTAKES[name]:
        assert old in solution
        result = check(name, defined(name, solution.replace(old, new)), seconds=30)
        assert result.status == "failed", (old, new)
        assert explanation in repr(result), (old, new)


def test_a_search_need_not_ask_about_the_last_number():
    def halve(ask, maximum):
        low, high = 1, maximum
        while low < high:
            answer = ask(middle := (low + high) // 2)
            low = {"higher": middle + 1, "correct": middle}.get(answer, low)
            high = {"lower": middle - 1, "correct": middle}.get(answer, high)
        return low

    assert check("halve", halve).status == "passed"
    assert guess.compare([guess.as_guesser(halve)]).loc["halve", "worst"] == 7


def test_a_failure_shows_the_smallest_input_and_keeps_text_as_text():
    result = check("narrow", lambda *_: "<b>")
    assert dict(result.details) == {
        "Input": "narrow(1, 2, 1, 'higher')",
        "Expected": "(2, 2)",
        "Actual": "'<b>'",
    }
    assert "&lt;b&gt;" in result._repr_html_()


def test_an_endless_loop_is_survived_and_prints_nothing(capsys):
    def record(losses):
        while losses:
            print("again")
        return ""

    assert "Input: record(1)" in repr(check("record", record, seconds=0.3))
    assert capsys.readouterr().out == ""


def test_every_lesson_has_four_exercises_and_a_stretch():
    assert min(map(len, LESSONS)) >= 5
    assert sum("### Stretch" in cell.source for cell in CELLS) == len(LESSONS)


@pytest.mark.parametrize("name", QUESTIONS)
def test_each_choice_has_its_own_feedback_and_one_is_right(name):
    feedback = [predict(name).choose(choice) for choice in QUESTIONS[name]["choices"]]
    assert len(set(feedback)) == len(feedback) >= 3
    assert sum(text.startswith("Yes.") for text in feedback) == 1
    assert f'predict("{name}")' in [cell.source for cell in CELLS]
