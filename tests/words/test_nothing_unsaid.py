"""Whatever a table's shape, a word is read, or its cell is pointed out, or there is a question."""

import re
from random import Random

import pytest

from tests.words.test_chooser import Settings
from wordlab import load_words
from wordlab.common.errors import WordListError
from wordlab.words import load
from wordlab.words.load import read_list, words_in_bytes

POOL = [word for word in load_words("easy") if len(word) == 5 and word != "words"]
HEADINGS = ["Words", "Word", "Challenge words", "Extra", "Group B", "Spellings", "Bonus", "Hard"]


def read(text, name="list.csv", **options):
    return list(words_in_bytes(text.encode(), name, **options))


def test_a_second_column_of_words_is_asked_about():
    text = "Words,Challenge words\ncat,lynx\ndog,jackal"
    with pytest.raises(WordListError, match=r'"lynx" and "jackal".*"rows".*\(4 words\)'):
        read(text)
    assert read(text, layout="rows") == ["cat", "dog", "jackal", "lynx"]
    assert read(text, column="words") == ["cat", "dog"]
    assert read("word,pupil\ncat,Ada\ndog,Bo") == ["cat", "dog"]


@pytest.mark.parametrize("name", ["list.txt", "list.tsv"])
def test_days_beside_words_are_asked_about(name):
    with pytest.raises(WordListError, match="may be a label"):
        read("Monday\tcat\tdog\nTuesday\then\tfox", name)


def test_several_words_in_a_cell_or_an_entry():
    assert read('Week,Words\n1,"cat, dog"\n2,"hen, fox"') == ["cat", "dog", "fox", "hen"]
    assert read("garden(er), mouse/mice, kettle", "a.txt") == ["garden", "kettle", "mice", "mouse"]


def test_tables_of_many_shapes():
    for seed in range(600):
        rng = Random(seed)
        wide, words = rng.randint(2, 4), iter(rng.sample(POOL, 80))
        rows = [rng.sample(HEADINGS, wide)] if rng.random() < 0.7 else []
        for _ in range(rng.randint(2, 6)):
            sizes = rng.choices([0, 1, 2], [1, 8, 1], k=wide)
            rows.append([", ".join(next(words) for _ in range(size)) for size in sizes])
        name, mark = rng.choice([("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t"), ("a.txt", "\t")])
        cells = [[f'"{c}"' if "," in c and name == "a.csv" else c for c in row] for row in rows]
        text = "\n".join(map(mark.join, cells))
        reading = read_list(text.encode(), name, None, None)
        for place, line in enumerate(text.split("\n")):
            lost = set(re.findall(r"\b[a-z]{5}\b", line)) & set(POOL) - set(reading.words)
            assert not lost or reading.question or reading.doubt or place in reading.doubted, text


def test_editing_a_pasted_list_keeps_what_was_tapped():
    settings = Settings()
    settings["Or paste"].value = "Pets\ncat\ndog\nhen"
    settings.marked.value = {"pets": True, "dog": False}
    settings["Use the words"].click()
    for text, words in [("Pets\ncat\ndog\nhen\nowl", "cat hen owl pets"), ("cat\ndog", "cat")]:
        settings["Or paste"].value = text
        settings["Use the words"].click()
        assert settings.chosen()[1] == words.split()
    settings["Or paste"].value = ""
    settings["Or paste"].value = "cat\ndog"
    assert settings.chosen()[1] == ["cat", "dog"]


@pytest.mark.parametrize("between", [", ", " ", "\t", "\n"])
def test_a_list_far_over_the_limit_is_refused_from_a_few_pieces(between, monkeypatch):
    sizes, read_file = [], load.read_file
    monkeypatch.setattr(
        load, "read_file", lambda c, *rest: sizes.append(len(c)) or read_file(c, *rest)
    )
    piece = between.join(POOL) + between
    with pytest.raises(WordListError, match="at most 3,000,000 entries"):
        read(piece * (60_000_000 // len(piece)), "big.txt")
    assert max(sizes) < 200_000
