"""Positions in Spook, and the rules for a bot's move."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any

from wordlab.exercises import Call, Case, Wrong, brief, equals_the_solution, spies
from wordlab.ghost.contest import LOOKS, STEPS, Deal

TINY = Deal(["agent", "east"])
SMALL = "rant train:ar|alert seat tale:at|actor tour:or|agree scarf:ar|agent east:a"
ONE_LONG_WORD = "explodes:dl|nuisance:en|observing:eis|corrupted:der"
IN_THE_TOURNAMENT = "This is the tournament's limit for one move, so the bot would forfeit."


@cache
def wins(deal: Deal, pile: str) -> bool:
    likeliest_first = sorted(deal.moves(pile), key=lambda reply: len(deal.moves(reply)))
    return not any(wins(deal, reply) for reply in likeliest_first)


def small_positions() -> Iterator[tuple[Deal, str]]:
    """Each has at most 64 different piles below it. Those further down come too."""
    others = (each.split(":") for each in f"{SMALL}|{ONE_LONG_WORD}".split("|"))
    starts = [(TINY, "at"), *((Deal(words.split()), pile) for words, pile in others)]
    for deal, start in starts:
        piles = [start, *deal.moves(start)]
        yield from (
            (deal, pile) for pile in [*piles, *deal.moves(piles[-1]), *deal.moves(piles[1])]
        )


def where(deal: Deal) -> str:
    if len(deal.words) > 9:
        return f"there are {len(deal.words)} hidden words"
    *others, last = deal.words
    return f"the words are {', '.join(others)} and {last}" if others else f"the words are {last}"


def searches(with_memo: bool) -> Iterator[Case]:
    for deal, pile in small_positions():
        # The game stands at its start, so that its pile cannot be mistaken for the one asked about.
        game, example = spies.ContestGame(deal, ""), (deal, pile) == (TINY, "agt")
        game.size = spies.ContestGame(deal, pile).size
        yield Case((pile, game, *[{}] * with_memo), where(deal), example)
        if with_memo and len(replies := deal.moves(pile)) > 2:
            yield Case((pile, game, {reply: wins(deal, reply) for reply in replies}), where(deal))


def in_few_looks(call: Call) -> None:
    equals_the_solution(call)
    assert call.case.solved is not None
    looks, enough = call.spies[0].log, len(call.case.solved.spies[0].log)
    if len(looks) > enough:
        problem = "The verdict is right, but it takes too many looks."
        [(pile, times)] = Counter(looks).most_common(1)
        if times > max(1, call.case.solved.spies[0].log.count(pile)):
            problem += f' It looked at "{pile}" {times} times. Every call of `game.look` counts.'
        wanted = f"{call.expected}, with {enough} or fewer looks"
        raise Wrong(wanted, problem, f"{call.value}, with {len(looks)}")


def turn_at(deal: Deal, pile: str) -> Case:
    told = f'the pile is "{pile}" and {where(deal)}'
    arguments = (spies.ContestGame(deal, pile, LOOKS), Random(1))
    return Case(arguments, told, (deal, pile) == (TINY, "at"), STEPS, IN_THE_TOURNAMENT)


def small_turns() -> Iterator[Case]:
    yield from (turn_at(deal, pile) for deal, pile in small_positions() if deal.moves(pile))
    # Here one move leaves no reply, and it comes first, or in the middle.
    for words in (["able", "bleak", "blend"], ["blue", "bleak", "blown", "belly"]):
        yield turn_at(Deal([*words, "bowel"]), "bl")
        yield turn_at(Deal(words), "bl")


def as_the_referee(bot: Callable[..., Any], game: spies.ContestGame, rng: Random) -> Any:
    return game.ask(bot, rng)


def takes(is_good: Callable[[Deal, str], bool], problem: str, call: Call) -> None:
    game: spies.ContestGame = call.arguments[0]
    moves = game.moves()
    # Nobody can solve an opening, so there any valid move will do.
    good = [move for move in moves if len(game.pile) > 1 and is_good(game.deal, move)]
    wanted = f"one of {brief(good or moves)}"
    if call.value is game.RAN_OUT:
        if good:
            raise Wrong(wanted, "A win could have been found in time.", "it ran out of looks")
        return
    if (move := game.move_named(call.value)) is None:
        raise Wrong(wanted, "" if good else "A bot must always return a valid move.")
    if good and move not in good:
        raise Wrong(wanted, problem)
