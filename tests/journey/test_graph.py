"""The graph and its searches, against networkx and the original game's published figures."""

from itertools import combinations, pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab import IllegalMove, journey
from wordlab.journey import index
from wordlab.journey.edits import one_edit_away
from wordlab.journey.tracing import SEARCHES, trace

word_lists = st.sets(st.text("abñ", min_size=1, max_size=4), min_size=4, max_size=25).map(sorted)


def oracle(words, changes_only=False):
    def joined(a, b):
        if len(a) == len(b):
            return sum(x != y for x, y in zip(a, b, strict=True)) == 1
        a, b = sorted((a, b), key=len)
        return not changes_only and any(b[:n] + b[n + 1 :] == a for n in range(len(b)))

    graph = nx.Graph(pair for pair in combinations(words, 2) if joined(*pair))
    graph.add_nodes_from(words)
    return graph


def test_the_original_games_figures(popular):
    graph = journey.WordGraph([*popular, "a", "i"])
    depths = graph.distances(["a"])
    assert len(depths) == 9_423
    assert len(journey.WordGraph([*popular, "a"]).distances(["a"])) == 9_422
    assert sum(len(graph.neighbors(word)) for word in depths) == 2 * 30_893
    assert [depths["at"], depths["cat"], depths["dreams"], max(depths.values())] == [1, 2, 5, 19]
    assert journey.unreachable(graph).query("letters <= 3")["word"].tolist() == ["ebb"]


def test_the_index_equals_the_plain_definition_on_a_real_list():
    graph = journey.WordGraph("easy")
    words = set(graph.words)
    for word in graph.words[::7]:
        assert graph.neighbors(word) == sorted(
            words.intersection(one_edit_away(word, graph.words.alphabet))
        )


@given(word_lists, st.booleans())
def test_neighbours_depths_and_components(words, changes_only):
    graph, expected = (
        journey.WordGraph(words, changes_only=changes_only),
        oracle(words, changes_only),
    )
    assert {w: graph.neighbors(w) for w in words} == {w: sorted(expected[w]) for w in words}
    assert graph.distances(words[:2]) == nx.multi_source_dijkstra_path_length(expected, words[:2])
    sizes = [len(part) for part in nx.connected_components(expected)]
    assert journey.components(graph)["components"].to_dict() == {n: sizes.count(n) for n in sizes}
    assert len(nx.node_connected_component(expected, graph.start)) == max(sizes)


@given(word_lists, st.data())
def test_every_search_and_every_shortest_ladder(words, data):
    graph, expected = journey.WordGraph(words), oracle(words)
    start, goal = data.draw(st.sampled_from(words)), data.draw(st.sampled_from(words))
    joined = nx.has_path(expected, start, goal)
    shortest = sorted(nx.all_shortest_paths(expected, start, goal)) if joined else []
    assert list(graph.all_ladders(start, goal)) == shortest
    assert graph.ladder(start, goal) == (shortest[0] if joined else None)
    assert journey.connected(start, goal) == expected.has_edge(start, goal)
    for search in SEARCHES:
        ladder = trace(search, graph, start, goal).ladder
        if search is journey.depth_first and joined:
            assert nx.is_simple_path(expected, ladder) and (ladder[0], ladder[-1]) == (start, goal)
        else:
            assert ladder in (shortest or [None])
    if joined:
        assert journey.ladders(start, goal, graph).description.startswith(
            f"{len(shortest)} shortest"
        )


@given(word_lists, st.data())
def test_dijkstra_with_free_edges(words, data):
    graph, expected = journey.WordGraph(words), oracle(words)
    owned = {graph.start, *data.draw(st.sets(st.sampled_from(words)))}

    def weight(a, b, _=None):
        return 0 if {a, b} <= owned else 1

    for goal, cost in nx.single_source_dijkstra_path_length(
        expected, graph.start, weight=weight
    ).items():
        ladder = trace(journey.dijkstra, graph, graph.start, goal, owned).ladder
        assert sum(weight(*pair) for pair in pairwise(ladder)) == cost


@given(
    st.sets(st.text("abc", min_size=1, max_size=3), min_size=8, max_size=12).map(sorted), st.data()
)
def test_the_three_word_optimum_equals_brute_force(words, data):
    expected = oracle(words)
    given_words = data.draw(st.lists(st.sampled_from(words), min_size=3, max_size=3, unique=True))
    others = [word for word in words if word not in given_words]
    sizes = (
        size
        for size in range(len(others) + 1)
        for added in combinations(others, size)
        if nx.is_connected(expected.subgraph([*given_words, *added]))
    )
    if (fewest := next(sizes, None)) is None:
        with pytest.raises(ValueError, match="no ladder"):
            journey.Puzzle(given_words, words)
        return
    puzzle = journey.Puzzle(given_words, words)
    assert puzzle.fewest == fewest
    for word in puzzle.best:
        puzzle = puzzle.play(word)
    assert puzzle.solved


def test_an_unknown_word_gets_suggestions():
    with pytest.raises(IllegalMove, match="did you mean friend"):
        journey.WordGraph().ladder("freind", "cat")


def test_a_graph_with_too_many_connections_is_refused(monkeypatch):
    monkeypatch.setattr(index, "MOST_CONNECTIONS", 5)
    with pytest.raises(ValueError, match="at most 5 connections"):
        journey.WordGraph(list("qrstu"))


def test_the_tables_and_charts_agree_with_the_graph():
    words = ["a", "at", "cat", "cot", "ebb"]
    assert journey.degrees(words)["words"].to_dict() == {0: 1, 1: 2, 2: 2}
    assert journey.depths(words)["example"].tolist() == ["a", "at", "cat", "cot"]
    assert [bar.get_height() for bar in journey.graph_chart(words).axes[0].patches] == [1, 2, 2]
    table = journey.compare()
    assert table["moves"].drop("depth_first").tolist() == [4] * 4
    bars = journey.comparison_chart(table).axes[0].patches
    assert [bar.get_width() for bar in bars] == table["visited"].tolist()


def test_the_ladder_command(terminal):
    assert terminal("ladder hot dog") == (0, "hot → dot → dog (2 moves)\n")
    assert terminal("ladder cat at --changes-only")[1].startswith("wordlab: There is no ladder")
