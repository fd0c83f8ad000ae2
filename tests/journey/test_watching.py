import re
from itertools import pairwise

import networkx as nx
import pytest

from tests.geometry import assert_tidy, links, places, scale
from wordlab import journey, load_words
from wordlab.journey.tracing import SEARCHES, trace
from wordlab.journey.views.search_chooser import SearchChooser

SHORT = journey.WordGraph([word for word in load_words("easy") if len(word) <= 3] + ["zebra"])


def by_recursion(start, goal, neighbors):
    seen = set()

    def go(word):
        seen.add(word)
        if word == goal:
            return [word]
        routes = (go(near) for near in neighbors(word) if near not in seen)
        return (rest := next(filter(None, routes), None)) and [word, *rest]

    return go(start)


def by_spelling(start, goal, neighbors):
    routes, done = {start: [start]}, set()
    while goal not in routes:
        word = min(sorted(routes.keys() - done), key=lambda w: journey.edit_distance(w, goal))
        done.add(word)
        routes = {near: [*routes[word], near] for near in neighbors(word)} | routes
    return routes[goal]


EVERY_SEARCH = [*SEARCHES, *map(journey.as_search, [by_recursion, by_spelling])]
every_search = pytest.mark.parametrize("search", EVERY_SEARCH, ids=lambda search: search.__name__)


def next_up(stepper):
    return dict(stepper._shown.facts).get("Next up", "").replace(",", "").split()


@every_search
@pytest.mark.parametrize(
    ("start", "goal", "graph"),
    [("fish", "bird", "easy"), ("cat", "sky", SHORT)],
    ids=["fish", "cat"],
)
def test_next_up_is_what_the_following_steps_visit(search, start, goal, graph):
    stepper = journey.watch(start, goal, search, graph)
    promised, visited = [], []
    for position in range(30):
        stepper.go_to(position)
        promised.append(next_up(stepper))
        nodes = stepper.picture.network.nodes
        visited += [n["id"] for n in nodes if n["group"] == "current" and position < stepper._last]
    for position, words in enumerate(promised[: len(visited)]):
        following = visited[position : position + len(words)]
        assert words and words[: len(following)] == following
    stepper.go_to(-1)
    assert next_up(stepper) == []


@every_search
@pytest.mark.parametrize(
    ("start", "goal", "graph"),
    [("cold", "dreams", "easy"), ("cat", "sky", SHORT), ("cat", "zebra", SHORT), ("a", "a", SHORT)],
    ids=["far", "near", "no ladder", "no move"],
)
def test_every_step_is_tidy_and_the_last_has_the_whole_ladder(search, start, goal, graph):
    stepper = journey.watch(start, goal, search, graph, owned=["at", "bat", "hat", "hot"])
    for position in (0, 1, 2, 7, 20, 100, 2000):
        if position < stepper._last:
            stepper.go_to(position)
            assert_tidy(stepper.picture)
            assert scale(stepper.picture) > 0.65
    stepper.go_to(-1)
    graph = graph if graph is SHORT else journey.WordGraph(graph)
    ladder = trace(search, graph, start, goal, ["at", "bat", "hat", "hot"]).ladder or []
    assert set(ladder) <= set(places(stepper.picture))
    assert set(map(frozenset, pairwise(ladder))) <= links(stepper.picture)
    if len(ladder) < 200:
        assert_tidy(stepper.picture)


@pytest.mark.parametrize("search", [journey.breadth_first, journey.a_star, journey.bidirectional])
def test_words_stay_put_from_step_to_step(search):
    stepper, seen = journey.watch("fish", "bird", search), {}
    for position in range(min(stepper._last, 40)):
        stepper.go_to(position)
        assert all(seen.setdefault(w, at) == at for w, at in places(stepper.picture).items())


@every_search
@pytest.mark.parametrize(("start", "goal"), [("cold", "warm"), ("cat", "dreams")])
def test_what_a_caption_names_is_in_the_picture(search, start, goal):
    stepper = journey.watch(start, goal, search, "easy")
    for position in range(min(stepper._last, 25)):
        stepper.go_to(position)
        lists = re.findall(r"(?:Waiting:|queue|stack|parent of) ([^.]*)", stepper.message)
        words = re.sub(
            r"\d+ (more|words? out of sight)|nothing new|\band\b|,", " ", " ".join(lists)
        )
        assert lists and set(words.split()) <= set(places(stepper.picture))


def test_a_crowded_column_makes_room_for_the_words_just_queued():
    stepper = journey.watch("cold", "warm")
    stepper.go_to(4)
    assert "queue coded, coeds, coked, cooed and 6 more" in stepper.message
    queued = {frozenset(["coed", word]) for word in ("coded", "coeds", "coked", "cooed")}
    assert queued <= links(stepper.picture)
    assert_tidy(stepper.picture)


def labels(stepper):
    return dict(n["label"].split() for n in stepper.picture.network.nodes if n["shape"] == "box")


def test_dijkstra_shows_its_costs():
    words, owned = ["a", "an", "at", "can", "cat", "cot", "dog", "dot"], {"a", "at", "cat"}
    stepper = journey.watch("a", "dog", journey.dijkstra, words, owned=owned)
    stepper.go_to(-1)
    oracle = nx.Graph((a, b) for a in words for b in words if journey.connected(a, b))
    costs = nx.single_source_dijkstra_path_length(
        oracle, "a", weight=lambda a, b, _: not {a, b} <= owned
    )
    assert labels(stepper) == {word: str(int(cost)) for word, cost in costs.items()}
    assert stepper.message.endswith("It costs 3.")


def test_a_star_shows_its_estimates():
    stepper = journey.watch("cat", "dog", journey.a_star, ["cat", "cot", "car", "dot", "dog"])
    stepper.go_to(2)
    assert labels(stepper) == {"cat": "0+3", "cot": "1+2", "car": "1+3", "dot": "2+1"}
    assert "(estimate 1 + 2 = 3)" in stepper.message


def test_a_word_that_is_stacked_twice_gets_a_new_parent():
    stepper = journey.watch("bat", "zoo", journey.depth_first, ["bat", "cat", "hat", "zoo"])
    stepper.go_to(1)
    assert links(stepper.picture) == {frozenset(["bat", "cat"]), frozenset(["bat", "hat"])}
    stepper.go_to(2)
    assert links(stepper.picture) == {frozenset(["bat", "cat"]), frozenset(["cat", "hat"])}
    assert "new parent of hat" in stepper.message


def test_the_still_of_a_very_long_ladder_is_small():
    stepper = journey.watch("cold", "warm", journey.depth_first, "easy")
    stepper.go_to(-1)
    assert len(stepper.picture.network.nodes) > 300
    still = stepper.picture._repr_html_()
    assert len(still) < 20_000 and "only a part" in still and "%3Ewarm%3C" in still


def test_the_chooser_changes_the_search_and_a_refusal_changes_nothing():
    board = SearchChooser()
    board.go_to(-1)
    assert board.position < 30 and board.message.endswith("snow → show → shoe.")
    board._list_menu.value, board._search_menu.value = "common", journey.a_star
    board.enter("Kite, line")
    assert board.position == 0
    board.go_to(-1)
    assert board.position == len(list(journey.a_star(journey.WordGraph(), "kite", "line")))
    for typed in ("kite", "kite qqq"):
        board.enter(typed)
        assert board._status.message["tone"] == "bad"
    board._list_menu.value = "easy"
    assert '"Kite" is not in' in board.message
    assert board._list_menu.value == "common" and "kite → line" in repr(board)
