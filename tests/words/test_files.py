import itertools
import unicodedata
import warnings

import pandas as pd
import pytest

from wordlab import ghost, journey, load_words
from wordlab.common.errors import WordListError
from wordlab.words import files, load
from wordlab.words.load import read_words

WORDS = ["cat", "nan", "none", "null", "true"]
SAME_LIST = {
    "plain.txt": "cat\nnan\nnone\nnull\ntrue\n",
    "windows.txt": "\ufeffCAT\r\nNan\r\n\r\nnone\r\nNULL\r\ntrue\r\ncat",
    "old-mac.txt": "cat\rnan\rnone\rnull\rtrue",
    "comments.txt": "# week one\ncat  # a pet\nnan\n  none\t\nnull\ntrue\n",
    "commas.txt": "cat, nan,none,\nnull; true",
    "quoted.txt": '"cat", "nan", "none", "null", "true"',
    "single-quoted.txt": "'cat'\n'nan'\n'none'\n'null'\n'true'",
    "spaces.txt": "cat nan none null true",
    "numbered.txt": "1. cat\n2) nan\n(3) none\n4.null\n5\ttrue",
    "inline-numbers.txt": "1. cat 2. nan 3. none 4. null 5. true",
    "bullets.txt": "- cat\n* nan\n• none\n•\tnull\n– true",
    "counts.txt": "cat 1,200\nnan\t7\nnone,5\nnull 0.25\ntrue 1",
    "counts-header.txt": "word count\ncat 12\nnan 7\nnone 5\nnull 2\ntrue 1",
    "counts-first.txt": "  12 cat\n   7 nan\n   5 none\n   2 null\n   1 true",
    "header.txt": "Word\ncat\nnan\nnone\nnull\ntrue",
    "title.txt": "Animals\n\ncat\nnan\nnone\nnull\ntrue",
    "long-title.txt": "Year 4 spellings\ncat\nnan\nnone\nnull\ntrue",
    "underlined.txt": "animals\n=======\ncat\nnan\nnone\nnull\ntrue",
    "sections.txt": "Easy:\ncat\nnan\nHard:\nnone\nnull\ntrue",
    "title-bullets.txt": "Animals\n- cat\n- nan\n- none\n- null\n- true",
    "title-commas.txt": "Things to learn\ncat, nan, none\nnull, true",
    "title-spaces.txt": "Spelling words\ncat nan none null true",
    "stems.dic": "5\ncat/SM\nnan\nnone/X\tpo:noun\nnull po:adj\ntrue/TG",
    "table.csv": 'id,Word,note\n1,cat,"a pet, small"\n2,nan,\n,,\n3,none,x\n4,null\n5,TRUE,y',
    "semicolons.csv": "sep=;\nMy list;\n\nwords;score\ncat;1,5\nnan;2,5\nnone;3\nnull;4\ntrue;5",
    "table.tsv": "note\tword\nx\tcat\ny\tnan\nz\tnone\nq\tnull\nr\ttrue",
    "tabs.txt": "note\tword\nx\tcat\ny\tnan\nz\tnone\nq\tnull\nr\ttrue",
    "hash-header.csv": "#,word\n1,cat\n2,nan\n3,none\n4,null\n5,true",
    "text.xls": "n\tword\n1\tcat\n2\tnan\n3\tnone\n4\tnull\n5\ttrue",
    "one-column.csv": "cat\nnan\nnone\nnull\ntrue",
    "titled-column.csv": "Animals\nWord\ncat\nnan\nnone\nnull\ntrue",
    "other-header.csv": "Spelling\ncat\nnan\nnone\nnull\ntrue",
    "counts.csv": "cat,1\nnan,2\nnone,3\nnull,4\ntrue,5",
    "one-row.csv": "cat,nan,none,null,true",
}


@pytest.mark.parametrize("name", SAME_LIST)
def test_every_way_of_saving_a_list_reads_the_same(saved, name):
    assert list(read_words(saved(name, SAME_LIST[name]))) == WORDS


def test_a_clean_list_gives_no_warning(saved):
    with warnings.catch_warnings(action="error"):
        assert list(load_words(str(saved("a.txt", SAME_LIST["windows.txt"])))) == WORDS


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_line_that_may_be_a_title_is_never_read_in_silence(saved, name):
    with pytest.warns(UserWarning, match='"Animals"'):
        load_words(saved(name, "Animals\ncat\ndog\n"))


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_the_word_word_is_a_word_below_the_top(saved, name):
    assert list(read_words(saved(name, "cord\nword\nward\n"))) == ["cord", "ward", "word"]


def test_a_row_of_totals_is_pointed_out(saved):
    with pytest.warns(UserWarning, match='last row, "total"'):
        load_words(saved("a.csv", "word,count\ncat,3\nTotal,3\n"))


def test_workbooks(tmp_path):
    path = tmp_path / "list.xlsx"
    with pd.ExcelWriter(path) as book:
        pd.DataFrame({"about": ["notes"]}).to_excel(book, sheet_name="About", index=False)
        table = pd.DataFrame({"Words": ["cat", "nan", None, "none", "null", True], "term": "dog"})
        table.to_excel(book, sheet_name="List", startrow=2)
    assert list(read_words(path)) == WORDS
    assert list(read_words(path, column="Term")) == ["dog"]


def test_an_ambiguous_table_names_its_columns(saved):
    path = saved("a.csv", "english,spanish\ncat,gato\n")
    with pytest.raises(WordListError, match=r'column="1".*"english".*column="2".*"spanish"'):
        load_words(path)
    assert list(load_words(path, column="spanish")) == ["gato"]
    with pytest.raises(WordListError, match="More than one"):
        load_words(saved("b.csv", "word,words\ncat,dog\n"))


def test_unplayable_entries_are_counted_with_examples(saved):
    with pytest.warns(UserWarning, match="4 entries.*don't.*ice-cream.*3d.*hot dog"):
        words = load_words(saved("a.txt", "cat\ndon't\nice-cream\n3d\ndog\nhot dog\n"))
    assert list(words) == ["cat", "dog"]


def test_a_phrase_is_not_split_in_a_short_list_but_a_row_is(saved):
    assert list(read_words(saved("a.txt", "ice cream\ncat\n"))) == ["cat"]
    row = saved("a.txt", "ant bee cat\ndog\n")
    assert list(read_words(row, layout="rows")) == ["ant", "bee", "cat", "dog"]


def test_accents_are_single_letters_in_both_games(saved):
    text = unicodedata.normalize("NFD", "AÑO\nano\nmaße\nmale\nкот\nКИТ\nёж\n")
    words = load_words(saved("a.txt", text))
    graph = journey.WordGraph(words)
    assert [graph.neighbors(word) for word in ("ano", "male", "кот")] == [
        ["año"],
        ["maße"],
        ["кит"],
    ]
    game = ghost.Game(["A", "B"], words).play("a")
    assert game.moves() == ["n", "ñ"]
    assert game.play("N\u0303").fragment == "añ"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "cp437"])
def test_other_encodings_get_the_cause_and_the_cure(saved, encoding):
    with pytest.raises(WordListError, match=r"encoding.*Save it again as UTF-8"):
        load_words(saved("a.csv", "word\naño\n".encode(encoding)))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b"", "no words"),
        ("a.csv", b"\n\n", "no words"),
        ("a.csv", b"word\n", "no words"),
        ("a.csv", b"id,word,note\n", "no words"),
        ("a.txt", b"# only this\n", "no words"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0", "binary"),
        ("a.docx", b"PK\3\4\0", r"cannot read \.docx documents. Paste"),
        ("a.ods", b"PK\3\4\0", r"cannot read \.ods spreadsheets. Save it as \.xlsx"),
        ("a.xls", b"\xd0\xcf\x11\xe0\0", r"cannot read \.xls spreadsheets"),
        ("a.csv", b"PK\3\4\0", r"must end in \.xlsx"),
        ("a.pdf", b"%PDF-1.7\nendobj\n", "a PDF"),
        ("a.txt", b"{\\rtf1\\ansi\ncat\n}", "rich text"),
        ("a.txt", b"cat\rdog\ra\xf1o", "Line 3 is not"),
        ("a.txt", b"cat\r\ndog\r\n\xe9t", "Line 3 is not"),
        ("a.xlsx", b"cat\n", "not a readable xlsx"),
        ("a.csv", b'word\n"cat\ndog\n', "unclosed quote"),
        ("a.txt", b"a" * 65, "at most 64 letters"),
    ],
)
def test_bad_files_get_clear_errors(saved, name, content, message):
    with pytest.raises(WordListError, match=f"^{name}: .*{message}"):
        load_words(saved(name, content))


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(WordListError, match="There is no file"):
        load_words("comon")
    with pytest.raises(WordListError, match="Cannot read"):
        load_words(tmp_path)


def test_limits(saved, monkeypatch):
    with pytest.raises(WordListError, match="at most 3,000,000 entries"):
        load_words(itertools.repeat("cat"))
    monkeypatch.setattr(files, "MAX_BYTES", 10)
    monkeypatch.setattr(load, "MAX_BYTES", 10)
    with pytest.raises(WordListError, match="may be at most"):
        load_words(saved("a.txt", "cat\n" * 3))


def test_the_longest_words_stay_within_the_recursion_limit():
    for variant in ("ghost", "super", "superduper"):
        assert ghost.winning_moves(ghost.Game(["A", "B"], ["a" * 64], variant=variant)) == ["a"]


def test_exclusions(saved):
    with pytest.warns(UserWarning, match="exclusions removed 1 word"):
        assert list(load_words(["cat", "dog"], exclude=saved("no.txt", "DOG\n"))) == ["cat"]


def test_the_words_command(saved, terminal):
    path = saved("a.txt", "cat\ncot\ndon't\n")
    assert terminal(["words", path, "--list"])[1].startswith("cat\ncot\nLeft out 1 entry")
    status, screen = terminal(["words", path])
    assert status == 0
    assert "Ghost: playable" in screen
    assert '2 words (100%) are within reach of "cat"' in screen
