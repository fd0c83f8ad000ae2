"""pandas and matplotlib are the oracles for the tables and charts that stand in for them."""

import re
import sys
from html import unescape
from random import Random
from xml.etree import ElementTree

import pandas as pd
import pytest
from matplotlib.figure import Figure

from wordlab import ghost, guess, journey
from wordlab.guess.views.comparison import _between_the_ends
from wordlab.ui.charts.chart import bar_chart, line_chart
from wordlab.ui.tables.table import make_table

WORDS = ["a", "at", "cat", "cot", "dog", "ebb", "bear", "cobra"]
PETS = [{"pet": f"<b>{n}", "legs": n % 5, "weight": n / 8} for n in range(70)]


def faulty(game, rng):
    raise KeyError("<i>")


@pytest.fixture
def plain(monkeypatch):
    """Call something as the site would, where neither library can be imported."""

    def call(make):
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "pandas", None)
            patch.setitem(sys.modules, "matplotlib", None)
            return make()

    return call


def cells(table):
    body = table._repr_html_().partition("<tbody>")[2]
    texts = map(unescape, re.findall(r"<t[hd]>(.*?)</t[hd]>", body))
    return ["" if text == "<NA>" else text for text in texts]


def shapes(chart, tag):
    return ElementTree.fromstring(chart.svg()).findall(f"{{*}}{tag}")


@pytest.mark.parametrize(
    "make",
    [
        lambda: guess.compare([guess.binary, guess.counting_up, faulty]),
        lambda: ghost.openings(WORDS),
        lambda: ghost.tournament([ghost.random, ghost.perfect, faulty], WORDS, games=3).games,
        lambda: ghost.tournament([ghost.random, ghost.perfect, faulty], WORDS, games=3).standings,
        lambda: journey.compare("a", "dog", graph=WORDS),
        lambda: journey.components(WORDS).iloc[[0, -1]],
        lambda: journey.degrees(WORDS),
        lambda: journey.depths(WORDS).tail(2),
        lambda: journey.unreachable(WORDS).head(3),
        lambda: journey.unreachable(["a", "at"]),
        lambda: make_table(PETS, "pet"),
        lambda: make_table(PETS).iloc[3:9:2],
        lambda: make_table(PETS).tail(0),
        lambda: make_table([], "pet"),
    ],
)
def test_a_plain_table_shows_what_the_dataframe_shows(make, plain):
    frame, table = make(), plain(make)
    assert isinstance(frame, pd.DataFrame) and not isinstance(table, pd.DataFrame)
    assert cells(table) == cells(frame)
    assert (len(table), table.columns, table.index) == (len(frame), list(frame), list(frame.index))


def test_values_are_found_by_label_and_by_place(plain):
    for table in (make_table(PETS, "pet"), plain(lambda: make_table(PETS, "pet"))):
        assert table.loc["<b>7", "legs"] == table.loc["<b>7"]["legs"] == table["legs"]["<b>7"] == 2
        assert table.iloc[-1]["legs"] == table["legs"].iloc[-1] == 4
        assert sum(table["legs"]) == 140
        with pytest.raises(KeyError):
            table.loc["cat", "legs"]
    assert repr(table.head(1)) == " pet  legs  weight\n<b>0     0     0.0"
    with pytest.raises(AttributeError, match="no pandas here, and so no 'groupby'"):
        table.groupby("legs")


@pytest.mark.parametrize(
    "make",
    [
        lambda: guess.growth_chart([guess.binary, faulty], maximums=[1, 10**18], sample=3),
        lambda: guess.distribution_chart([guess.binary, faulty], maximum=20),
        lambda: ghost.tournament(words=WORDS, games=1).chart(),
        lambda: journey.graph_chart(["a"]),
        lambda: journey.comparison_chart(journey.compare("a", "cot", graph=WORDS)),
        lambda: bar_chart("nothing", "x", {}),
        lambda: line_chart("<b>$1 & $2", "x", "y", {"<i>": {1: None, 2: 0}}, log=True),
        lambda: line_chart("flat", "x", "y", {"one point": {3: -2.5}}),
    ],
)
def test_a_plain_chart_has_the_figures_labels(make, plain):
    figure, chart = make(), plain(make)
    assert isinstance(figure, Figure) and figure._repr_png_().startswith(b"\x89PNG")
    labels = [figure.get_suptitle()]
    for axes in figure.axes:
        labels += [axes.get_xlabel(), axes.get_ylabel(), *(t.get_text() for t in axes.texts)]
        labels += axes.get_legend_handles_labels()[1]
    texts = {text.text or "" for text in shapes(chart, "text")}
    assert {label.replace("\\$", "$") for label in labels if label} <= texts
    assert re.fullmatch(r'<img [^<>]*src="data:image/svg\+xml,[^"<>]*">', chart._repr_html_())


@pytest.mark.parametrize(
    ("log", "points"), [(False, {0: 10, 20: 30, 60: 20}), (True, {1: 10, 100: 0.1, 1000: 100})]
)
def test_a_plain_line_passes_level_with_the_labels_of_its_numbers(log, points, plain):
    chart = plain(lambda: line_chart("title", "x", "y", {"line": points}, log=log))
    texts = shapes(chart, "text")
    across = {t.text: float(t.get("x")) for t in texts if t.get("text-anchor") == "middle"}
    up = {t.text: float(t.get("y")) - 5 for t in texts if t.get("text-anchor") == "end"}
    drawn = map(float, re.split("[ ,]", shapes(chart, "polyline")[0].get("points")))
    wanted = [place for x, y in points.items() for place in (across[f"{x:,}"], up[f"{y:,}"])]
    assert list(drawn) == pytest.approx(wanted)
    axes = line_chart("title", "x", "y", {"line": points}, log=log).axes[0]
    assert axes.lines[0].get_xydata().tolist() == list(map(list, points.items()))
    assert axes.get_xscale() == axes.get_yscale() == ("log" if log else "linear")


def test_secrets_past_32_bits_are_those_that_sample_picks():
    assert _between_the_ends(10**18, 50, Random(3)) == Random(3).sample(range(2, 10**18), 50)
