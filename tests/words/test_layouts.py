import warnings
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlab import load_words
from wordlab.common.errors import WordListError
from wordlab.words.layouts import LAYOUTS
from wordlab.words.load import read_words, summary, words_in_bytes

MEANINGS = {
    "anchor": "a weight that holds a ship",
    "brave": "not afraid, or not showing it",
    "canoe": "A light boat with 2 pointed ends.",
    "dune": "a hill of sand",
    "eager": "keen",
    "frost": "ice (thin and white) on the grass",
}
WORDS = list(MEANINGS)
MARKERS = ["", "{n}. ", "{n})\t", "- ", "•\t", "o\t", "o ", "§ ", "Ø\t", "\uf0a7\t", "- [ ] "]


def read(text, layout=None):
    return words_in_bytes(text.encode(), "list.txt", layout=layout)


def settled(text, layout):
    """The words of a list that is refused until it has this layout."""
    with pytest.raises(WordListError, match=f'layout="{layout}"'):
        read(text)
    return list(read(text, layout))


def each(pattern):
    entries = enumerate(MEANINGS.items(), 1)
    return "".join(
        pattern.format(n=n, word=word, meaning=meaning) for n, (word, meaning) in entries
    )


@pytest.mark.parametrize(
    "between", ["\t", ": ", " - ", " – ", "—", " = ", ", ", " | ", " (n.) ", "   "]
)
@pytest.mark.parametrize("marker", ["", "{n}. ", "o\t"])
def test_a_meaning_beside_a_word_is_not_read(marker, between):
    words = read(each(marker + "{word}" + between + "{meaning}\n"))
    assert (list(words), words.notes) == (WORDS, ())
    assert words.how == "as the first word of each line"


@pytest.mark.parametrize(
    "pattern",
    [
        "{word}\n    {meaning}\n",
        "{word}:\n\t{meaning}\n",
        "{n}. {word} (noun)\n   {meaning}\n   and so on\n",
    ],
)
@pytest.mark.parametrize("title", ["", "Year 5 vocabulary\n\n"])
def test_a_meaning_below_a_word_is_not_read(title, pattern):
    assert list(read(title + each(pattern))) == WORDS


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("title", ["", "Year 5 vocabulary\n\n"])
def test_a_meaning_of_one_word_below_its_word_is_asked_about(title, gap):
    assert settled(title + each("{word}\n{meaning}\n" + gap), "pairs") == WORDS


@pytest.mark.parametrize(
    "pattern", ["**{word}**: {meaning}\n", "{word} ______\n", "{word}\tnoun\t{n}\n"]
)
def test_other_things_that_follow_a_word(pattern):
    assert list(read(each(pattern))) == WORDS


@pytest.mark.parametrize("marker", MARKERS)
def test_bullets_are_not_words(marker):
    words = read(each(marker + "{word}\n"))
    assert (list(words), words.notes) == (WORDS, ())


def test_one_o_is_a_word():
    assert settled("o e as\nde um em", "rows") == ["as", "de", "e", "em", "o", "um"]


@pytest.mark.parametrize("between", [", ", ";", "\t", " | ", "|", " / ", " - ", "    "])
def test_rows(between):
    words = read(f"{between.join(WORDS[:3])}\n{between.join(WORDS[3:])}")
    assert (list(words), words.notes, words.how) == (WORDS, (), "as rows of words")


@pytest.mark.parametrize(
    "text",
    [
        "anchor | brave | canoe\ndune\neager\nfrost",
        "anchor brave  canoe\ndune   eager  frost",
        "anchor, brave, ice cream, canoe\ndune, eager, frost.",
        "Week 1: anchor, brave, canoe\nWeek 2: dune, eager, frost",
        '["anchor", "brave", "canoe", "dune", "eager", "frost"]',
    ],
)
def test_untidy_rows(text):
    assert list(read(text)) == WORDS


def test_rows_of_sight_words_are_not_taken_for_sentences():
    text = "the of and a to\nin is you that it\nhe was for on are"
    assert settled(text, "rows") == sorted(text.split())


def test_what_follows_only_a_space_may_be_a_meaning_in_any_language():
    assert settled("perro animal que ladra\ngato animal que maúlla", "first") == ["gato", "perro"]
    assert settled("Nouns:\nanchor canoe dune\nOthers:\nbrave eager frost", "rows") == WORDS


@pytest.mark.parametrize(
    "heading",
    [
        "Week 2",
        "Unit 2 (sounds: ea, ee, ie)",
        "Sounds ea, ee, ie",
        "Hard words",
        "Extra:",
        "Learn these too.",
    ],
)
@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_later_heading_is_left_out_whole_and_named(between, heading):
    words = read(f"{between.join(WORDS[:3])}\n\n{heading}\n{between.join(WORDS[3:])}")
    assert list(words) == WORDS
    assert f'"{heading}" (line {5 if between.isspace() else 3})' in words.notes[0]


def test_a_line_in_another_layout_is_named_and_gives_no_word_of_a_sentence():
    words = read("cat, dog, hen\nowl: a bird, and wise\nant, bee, elk\nemu, yak, eel")
    assert list(words) == ["ant", "bee", "cat", "dog", "eel", "elk", "emu", "hen", "owl", "yak"]
    assert '"owl: a bird, and wise" (line 2)' in words.notes[0]
    words = read("cat: a pet that\n  purrs\ndog: a pet that barks\nat the door\nhen: a bird")
    assert list(words) == ["cat", "dog", "hen"]
    assert '"purrs" (line 2) and "at the door" (line 4)' in words.notes[0]


def test_words_that_may_be_headings_are_read_and_pointed_out():
    words = read("Pets\ncat\ndog\n\nTrees\nash\nelm")
    assert {"pets", "trees"} < set(words)
    assert '"Pets" (line 1) and "Trees" (line 5)' in words.notes[0]


def test_two_words_a_line_are_asked_about():
    text = "cat\tgato\ndog\tperro"
    assert settled(text, "rows") == ["cat", "dog", "gato", "perro"]
    assert list(read(text, "first")) == ["cat", "dog"]
    assert read(text, "rows").notes == ()


@pytest.mark.parametrize(
    ("text", "line", "readings"),
    [
        (
            "big: large, huge\nwee: tiny, small",
            1,
            {"first": "big wee", "rows": "huge large small tiny"},
        ),
        (
            "# n\ncat,noun\ndog,noun\nhen,noun",
            2,
            {"first": "cat dog hen", "rows": "cat dog hen noun"},
        ),
        ("big\n  large\nwee\n  tiny", 1, {"pairs": "big wee", "rows": "big large tiny wee"}),
        ("sol\nuna gran estrella\nmar\nmucha agua salada", 2, {"pairs": "mar sol"}),
        ("cat a small pet\ndog an animal that barks", 1, {"first": "cat dog"}),
        ("The cat and the dog and the hen.", 1, {"rows": "and cat dog hen the"}),
    ],
)
def test_a_list_in_doubt_is_refused_with_a_line_and_the_option_that_settles_it(
    text, line, readings
):
    with pytest.raises(WordListError, match=rf"\(line {line}\)\. Use ") as refusal:
        read(text)
    for layout, words in readings.items():
        assert f'"{layout}"' in str(refusal.value)
        assert list(read(text, layout)) == words.split()


def test_the_layout_is_an_option_in_python_and_in_the_terminal(saved, terminal):
    path = saved("a.txt", "big: large, huge\nwee: tiny, small")
    with warnings.catch_warnings(action="error"):
        assert list(load_words(path, layout="first")) == ["big", "wee"]
    status, screen = terminal(["words", path])
    assert status == 1 and "?   1  [big]: large, huge" in screen and "--layout first" in screen
    status, screen = terminal(["words", path, "--layout", "first"])
    assert status == 0
    assert "Read 2 words as the first word of each line: big and wee." in screen
    with pytest.raises(ValueError, match="lines, rows, first, cards or pairs"):
        load_words(path, layout="table")


def test_what_cannot_be_seen_makes_no_difference():
    words = read("ﬁsh\u200b\n\u200eﬂag\nof\xadﬁce\n\ufeffcat\xa0")
    assert (list(words), words.notes) == (["cat", "fish", "flag", "office"], ())
    assert list(read_words(["cat\u200b"])) == ["cat"]
    assert '"dog<U+0007>"' in read("cat\ndog\a").notes[0]


def test_a_list_has_a_name_and_says_how_it_was_read(saved):
    path = saved("pets.txt", "arse\n" + "\n".join("bcdefghi"))
    words = read_words(path)
    assert summary(words) == "Read 9 words as one word a line: b, c, d, e, f, g and 3 more."
    assert read_words(path, school_filter=True).name == words.name == "pets.txt"
    assert [load_words().name, load_words(["cat"]).name] == ["common", "your own words"]


PIECES = ["cat", "Word", "Week 2", "the", "o", "1.", "\n", "\n", "\n  ", *' \t,;:|-"(#']


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from(["a.txt", "a.csv"]),
    st.sampled_from([None, "word", "2"]),
    st.sampled_from([None, *LAYOUTS]),
)
def test_any_text_gives_its_own_words_or_a_refusal(text, name, column, layout):
    with suppress(WordListError):
        assert all(
            word in text.lower() for word in words_in_bytes(text.encode(), name, column, layout)
        )
