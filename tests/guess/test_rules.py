from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab import IllegalMove, guess
from wordlab.guess.bots import GUESSERS
from wordlab.guess.match import Match
from wordlab.guess.referee import play_out
from wordlab.guess.rules import true_reply
from wordlab.guess.search import adversary

HOLDS = {"higher": int.__gt__, "lower": int.__lt__, "correct": int.__eq__}


def test_the_bound_holds_and_is_reached_for_every_maximum_up_to_1000():
    for maximum in range(1, 1001):
        games = [guess.guesses(secret, maximum) for secret in range(1, maximum + 1)]
        assert [made[-1] for made in games] == list(range(1, maximum + 1))
        worst = max(map(len, games))
        assert 2 ** (worst - 1) <= maximum < 2**worst
        assert worst == guess.bound(maximum)


@given(st.integers(1, 10**18), st.data())
def test_huge_ranges_are_exact_and_the_bot_is_the_same_search(maximum, data):
    secret = data.draw(st.sampled_from([1, maximum]) | st.integers(1, maximum))
    made = guess.guesses(secret, maximum)
    assert made[-1] == secret
    assert 2 ** (len(made) - 1) <= maximum
    assert [turn.guess for turn in play_out(guess.binary, secret, maximum).game.turns] == made


@given(st.integers(1, 30), st.lists(st.integers(1, 30)))
def test_true_answers_are_never_called_cheating(secret, asked):
    game = guess.Game(30)
    for number in [*(n for n in asked if n != secret), secret]:
        game = game.answer(number, true_reply(secret, number))
    assert game.found


@given(st.lists(st.tuples(st.integers(1, 12), st.sampled_from(list(HOLDS))), min_size=3))
def test_a_contradiction_is_caught_at_the_answer_that_makes_it(answers):
    game, possible = guess.Game(12), set(range(1, 13))
    for number, reply in answers:
        left = {n for n in possible if HOLDS[reply](n, number)}
        if left and not game.found:
            game, possible = game.answer(number, reply), left
        else:
            with pytest.raises(IllegalMove):
                game.answer(number, reply)
        assert set(range(game.low, game.high + 1)) == possible


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        (
            [(25, "l"), (24, "h")],
            "But you said it was lower than 25, so it can't also be higher than 24!",
        ),
        (
            [(25, "h"), (26, "l")],
            "But you said it was higher than 25, so it can't also be lower than 26!",
        ),
        (
            [(50, "l"), (25, "l"), (70, "y")],
            "But you said it was lower than 25, so it can't also be 70!",
        ),
        ([(50, "h"), (50, "y")], "But you said it was higher than 50, so it can't also be 50!"),
        ([(100, "h")], "But your number is at most 100, so it can't be higher than 100!"),
        ([(1, "l")], "But your number is at least 1, so it can't be lower than 1!"),
    ],
)
def test_each_contradiction_names_its_cause(answers, message):
    game = guess.Game()
    with pytest.raises(IllegalMove) as refusal:
        for answer in answers:
            game = game.answer(*answer)
    assert str(refusal.value) == message


@given(st.integers(1, 300), st.sampled_from(list(GUESSERS.values())), st.integers())
def test_the_adversary_forces_the_bound_on_anyone(maximum, guesser, seed):
    game, rng = guess.Game(maximum), Random(seed)
    while not game.found:
        number = guesser(game, rng)
        game = game.answer(number, adversary(game, number))
    assert 2**game.tries > maximum


@pytest.mark.parametrize(
    "maximum", [0, -5, 2.5, "2.5", "ten", "1,00", "", True, None, 10**18 + 1, "9" * 9000]
)
def test_bad_maximums(maximum):
    with pytest.raises(ValueError, match="maximum must be a whole number from 1 to"):
        guess.Game(maximum)


def test_the_secret_shows_in_nothing_before_it_is_found():
    boards = [guess.board(10**9, role="person", seed=seed) for seed in (1, 2)]
    assert repr(boards[0]) == repr(boards[1])
    assert boards[0].picture.data() == boards[1].picture.data()
    assert repr(Match(role="person", seed=1)) == repr(Match(role="person", seed=2))
