import pytest

from wordlab.common.errors import Refusal

NO_LADDER = 'journey.ladders("cat", "dog", ["cat", "dog"])'
SENTENCE = 'There is no ladder from "cat" to "dog" in this word list.'


def test_a_refused_cell_fails_with_one_sentence(cell, capsys):
    with pytest.raises(Refusal):
        cell(f"{NO_LADDER}\nprint('not reached')")
    assert capsys.readouterr().out == f"✗ {SENTENCE}\n"
    with pytest.raises(Refusal):
        cell('journey.ladders("at", "a", ["a", "at"]).save("no such folder/picture.svg")')
    assert capsys.readouterr().out.startswith("✗ Cannot save to")


def test_a_bug_keeps_its_traceback(cell, capsys):
    with pytest.raises(ValueError, match="invalid literal"):
        cell("int('a bug')")
    assert "Traceback" in capsys.readouterr().out
