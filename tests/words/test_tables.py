import subprocess
import sys
import tracemalloc

import pytest

from wordlab.common import spreadsheets
from wordlab.common.errors import WordListError
from wordlab.words.load import read_words

WORDS = ["ash", "elm", "fir", "oak"]
TABLES = {
    "numbered cells": "1. ash\n2. elm\n3. fir\n4. oak",
    "numbered cells under a header": "Word,Note\n1. ash,x\n2. elm,x\n3. fir,x\n4. oak,x",
    "a column of numbers": "Year 4 spellings\n\n1,ash\n2,elm\n3,fir\n4,oak",
    "name and date": "Name,,Date\n\nWord,Clue\nash,oars\nelm,boats\nfir,paper\noak,beams",
    "name and date, no header": "Name:,Date:\nash\nelm\nfir\noak",
    "side by side": "Word,Meaning,,Word,Meaning\nash,a tree,,fir,a tree\nelm,a tree,,oak,a tree",
    "a repeated header": "Word,Hint\nash,x\nelm,x\n\nWord,Hint\nfir,x\noak,x",
    "meanings, no header": "ash,a grey tree\nelm,a tall tree\nfir,an evergreen\noak,has acorns",
    "another header": "Term,Definition\nash,a tree\nelm,a tree\nfir,a tree\noak,a tree",
    "word between": "kind,word,size\ntree,ash,big\ntree,elm,big\ntree,fir,big\ntree,oak,big",
    "an error among the words": "Word\nash\nelm\n#N/A\nfir\n#REF!\noak",
}


@pytest.fixture(params=[",", ";", "\t", "xlsx"])
def table(request, saved, workbook):
    if request.param == "xlsx":
        return lambda text: workbook(List=text)
    return lambda text: saved("a.csv", text.replace(",", request.param))


@pytest.mark.parametrize("kind", TABLES)
def test_every_table_reads_the_same(table, kind):
    assert list(read_words(table(TABLES[kind]))) == WORDS


def test_an_error_cell_is_named(table):
    assert '"#N/A" and "#REF!"' in read_words(table(TABLES["an error among the words"])).notes[0]


@pytest.mark.parametrize("top", ["cord,word,ford", "cord,ford,word", "cord,ford,lord"])
def test_a_grid_is_read_whole(table, saved, top):
    text = f"{top}\nward,wand,want"
    every = sorted(text.replace("\n", ",").split(","))
    assert list(read_words(table(text))) == every
    assert list(read_words(saved("a.txt", text.replace(",", "\t")))) == every


def test_a_grid_that_begins_with_word_says_how_to_read_it_whole(table):
    path = table("word,cord,ford\nward,wand,want")
    with pytest.raises(WordListError, match='layout="rows"'):
        read_words(path)
    assert len(read_words(path, layout="rows")) == 6


def test_very_long_rows_are_rows_of_words(table):
    assert list(read_words(table("ash,elm," * 150 + "\nfir,oak"))) == WORDS


def test_each_option_that_a_refusal_offers_settles_it(table):
    path = table("Monday,Friday\nash,elm\nfir,oak")
    with pytest.raises(WordListError, match=r'column="1".*column="2".*layout="rows"'):
        read_words(path)
    assert list(read_words(path, layout="rows")) == WORDS
    assert list(read_words(path, layout="first")) == ["ash", "fir"]
    assert list(read_words(path, column="friday")) == ["elm", "oak"]
    assert list(read_words(path, column="2")) == ["elm", "oak"]


@pytest.mark.parametrize(
    "text",
    [
        "# Trees\n\n| Word | Meaning |\n|:--|--:|\n| ash | a tree |\n| elm | tall |\n"
        "| **fir** | x |\n| oak | y |",
        "No | Word\n--- | ---\n1 | ash\n2 | elm\n3 | fir\n4 | oak",
        'word, sentence\nash, "It is grey, and tall."\nelm,\nfir, It is green.\noak, It is old.',
    ],
)
def test_a_table_in_a_text_file(saved, text):
    words = read_words(saved("a.md", text))
    assert (list(words), words.notes) == (WORDS, ())


@pytest.mark.parametrize("later", ["oak,old", 'oak,"old', 'oak,"old, tall"'])
def test_an_unclosed_quote_is_refused_with_its_line(saved, later):
    with pytest.raises(WordListError, match=r"unclosed quote.*\(line 4\)"):
        read_words(saved("a.csv", f'# trees\nword,hint\nash,grey\nelm,"tall\nfir,green\n{later}'))


def test_quotes_that_close_each_other_are_pointed_out(saved):
    words = read_words(saved("a.csv", 'word,hint\nash,grey\nelm,"\nfir,"\noak,old'))
    assert "(row 3)" in words.notes[0]


def test_a_cell_may_have_several_lines(saved):
    words = read_words(saved("a.csv", 'word,hint\nash,"grey\nand tall" \nelm,"Big" ben\nfir\noak'))
    assert (list(words), words.notes) == (WORDS, ())


def test_no_sheet_is_passed_over_in_silence(workbook):
    words = read_words(workbook(One="Word\nash\nelm", Two="fir\noak"))
    assert list(words) == ["ash", "elm"]
    assert '"Two"' in words.notes[0]
    words = read_words(workbook(One="Word\nash\nelm", Two="Words\nfir\noak"))
    assert (list(words), words.notes) == (WORDS, ('Joined the sheets "One" and "Two".',))
    path = workbook(One="ash\nelm", Two="fir\noak")
    with pytest.raises(WordListError, match=r'"One" and "Two".*layout'):
        read_words(path)
    assert list(read_words(path, layout="lines")) == WORDS


def test_a_hidden_sheet_is_not_read(workbook):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    words = read_words(workbook(hide, New="Word\nash", Old="Word\nelm"))
    assert (list(words), words.how) == (["ash"], 'from the column "Word" of the sheet "New"')


def test_a_stray_cell_far_away_costs_little(workbook, monkeypatch):
    def stray(book):
        book["List"]["Z100000"] = " "

    path = workbook(stray, List="Word\nash")
    tracemalloc.start()
    words = read_words(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert list(words) == ["ash"]
    assert peak < 5_000_000
    monkeypatch.setattr(spreadsheets, "MAX_CELLS", 20)
    with pytest.raises(WordListError, match="at most 20 cells"):
        read_words(path)


def test_tables_are_read_without_pandas(saved, workbook):
    script = (
        "import sys; sys.modules['pandas'] = None; from wordlab.words import load_words;"
        "print(*load_words(sys.argv[1]), 'openpyxl' in sys.modules, *load_words(sys.argv[2]))"
    )
    files = [saved("a.csv", "word,n\nash,1"), workbook(List="Word\nelm")]
    output = subprocess.check_output([sys.executable, "-c", script, *files], text=True)
    assert output.split() == ["ash", "False", "elm"]
