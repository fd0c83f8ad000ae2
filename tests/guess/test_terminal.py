import pytest

DIALOGUE = """\
Please think of a number between 1 and 100 (inclusive).
I will try to guess it.

Is it... 50? N
Is it higher (H), or lower (L)? H
Is it... 75? N
Is it higher (H), or lower (L)? L
Is it... 63? N
Is it higher (H), or lower (L)? H
Is it... 69? N
Is it higher (H), or lower (L)? L
Is it... 66? Y
Your number was 66!
I guessed it in 5 tries.
"""


def test_the_dialogue(terminal):
    assert terminal("guess", *"NHNLNHNLY") == (0, DIALOGUE)


def test_any_case_is_taken_and_anything_else_is_asked_again(terminal):
    _, screen = terminal("guess 1,000", "maybe", "no", "y", "", " HIGHER ", "Yes")
    assert screen.count("Is it... 500?") == 2
    assert screen.count("Is it higher") == 3
    assert screen.endswith("Your number was 750!\nI guessed it in 2 tries.\n")


def test_a_refused_answer_goes_back_to_the_question(terminal):
    _, screen = terminal("guess 1", "n", "h", "y")
    assert "higher than 1!\nIs it... 1? y\nYour number was 1!\nI guessed it in 1 try." in screen


@pytest.mark.parametrize("maximum", ["0", "-5", "2.5", "ten"])
def test_bad_maximums(terminal, maximum):
    status, screen = terminal(["guess", maximum])
    assert status == 1
    assert screen.endswith(f'not "{maximum}".\n')


def test_a_person_against_the_adversary(terminal):
    _, screen = terminal("guess 3 --adversary", "1", "1", "x", "2", "3")
    assert "That was ruled out: I said it was higher than 1." in screen
    assert "You found 3 in 4 tries.\nI never chose a number" in screen


def test_a_match_alternates_and_keeps_a_tally(terminal):
    _, screen = terminal("guess 1 --role alternate", "y", "y", "1", "y", "y", "n")
    assert "Binary search takes 1 try" in screen
    assert "Tally: Computer, 2 tries in 2 rounds; You, 1 try in 1 round" in screen
