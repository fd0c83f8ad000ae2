"""Minimax on a small game of Ghost: each fragment's verdict, from the leaves up."""

from collections.abc import Callable
from functools import partial
from random import Random

from wordlab.common.phrases import listed
from wordlab.exercises.quizzes.problem import NONE, Blank, Given, Problem, Slip, each
from wordlab.exercises.quizzes.sampling import related_words, tree_with
from wordlab.ghost.variants import Tree
from wordlab.ghost.views.small_trees import draw_verdicts, explain, solve
from wordlab.ui.pictures.picture import Picture
from wordlab.words import load_words

# Words, their longest, and the fewest and most fragments that are not words.
SIZES = {1: (3, 4, 3, 4), 2: (4, 4, 5, 6), 3: (6, 5, 7, 8)}
SHORTEST = 3
WINS, LOSES = "wins", "loses"
VERDICTS = dict.fromkeys(["won", "winning", "winner", "a win", "it wins", "they win", "✓"], WINS)
VERDICTS |= dict.fromkeys(
    ["loss", "lost", "losing", "loser", "looses", "a loss", "it loses"], LOSES
)
VERDICTS |= dict.fromkeys(["they lose", "▼"], LOSES)
A_WORD = dict.fromkeys(
    ["word", "a word", "it is a word", "it's a word", "spells a word", "●"], LOSES
)
RULE = (
    "A verdict is for the player who has just made the fragment. Work up from the words. "
    f"A word needs {SHORTEST} letters. If several replies win, name any one."
)
Replies = dict[str, list[str]]


def draft(rng: Random, level: int) -> Problem | None:
    size, longest, fewest, most = SIZES[level]
    words = related_words(rng, size, longest)
    tree, root = tree_with(words), words[0][0]
    replies, wins = solve(tree, root)
    inner = [fragment for fragment in wins if replies[fragment]]
    leaves = [fragment for fragment in wins if not replies[fragment]]
    alone = solve(tree_with(leaves[:1]), root)[1]
    if any(len(fragment) >= SHORTEST and fragment in load_words() for fragment in inner):
        return None  # A learner would rightly say that "car" is a word, though it is not listed.
    # The first leaf alone must give the opposite verdict, so that some player's choice matters.
    if not fewest <= len(inner) <= most or len(leaves) < size or alone[root] == wins[root]:
        return None

    def picture(known: list[str], asked: str | None) -> Callable[[], Picture]:
        return partial(_picture, tree, replies, known, asked)

    rows = [leaves[0], *inner]
    entries: list[Given | Blank] = [Given((n, 0), fragment) for n, fragment in enumerate(rows)]
    for row, fragment in enumerate(rows):
        draw = picture([*leaves, *inner[: row - 1]] if row else [], fragment)
        entries.append(_verdict(row, fragment, replies, wins, draw))
        winning = [reply for reply in replies[fragment] if wins[reply]]
        if winning and len(replies[fragment]) > 1:
            entries.append(_winning_reply(row, fragment, winning, list(wins), replies, draw))
        else:
            entries.append(Given((row, 2), winning[0] if winning else NONE))
    return Problem(
        f"Two people play Ghost with {listed(leaves)}.",
        RULE,
        ["fragment", "wins or loses", "a reply that wins"],
        entries,
        f"So the {'first' if wins[root] else 'second'} player can force a win.",
        picture(list(wins), None),
        {fragment: fragment for fragment in wins},
    )


def _picture(tree: Tree, replies: Replies, known: list[str], asked: str | None) -> Picture:
    picture = draw_verdicts(tree, replies, known, asked)
    across = [picture.x_of(fragment) for fragment in replies]
    picture.frame = (min(across) - 50, 0, max(across) + 50, picture.frame[3])
    return picture


def _verdict(
    row: int, fragment: str, replies: Replies, wins: dict[str, bool], draw: Callable[[], Picture]
) -> Blank:
    below = {wins[reply] for reply in replies[fragment]}
    if not below:
        slip = Slip("a word taken for a win", "In Ghost, whoever finishes a word loses.")
    elif len(below) == 2:
        slip = Slip("counting on a bad reply", "The opponent chooses, and will pick one that wins.")
    else:
        slip = Slip("the wrong player's verdict", "The opponent makes the reply, so it turns over.")
    why = explain(fragment, replies, wins)
    if True in below and replies[fragment][1:]:  # Which reply that is, is the next question.
        why = f'"{fragment}" loses, because it has a reply that wins.'
    return Blank(
        (row, 1),
        f'Does the player who makes "{fragment}" win or lose?',
        [WINS if wins[fragment] else LOSES],
        draw,
        why,
        "",
        each([WINS, LOSES], slip),
        buttons=[WINS, LOSES],
        aliases=VERDICTS | ({} if below else A_WORD),
    )


def _winning_reply(
    row: int,
    fragment: str,
    winning: list[str],
    nodes: list[str],
    replies: Replies,
    draw: Callable[[], Picture],
) -> Blank:
    losing = Slip("a losing reply chosen", "The opponent picks a reply that wins for them.")
    too_far = Slip("more than one move", "A reply adds just one letter.")
    further = [node for node in nodes if node.startswith(fragment) and node != fragment]
    return Blank(
        (row, 2),
        f'Which reply to "{fragment}" wins? Click it, or type it.',
        winning,
        draw,
        f'That is the answer to "{fragment}".',
        f'The replies are just below "{fragment}".',
        [*each(replies[fragment], losing), *each(further, too_far)],
        words=nodes,
        aliases={reply[-1]: reply for reply in replies[fragment]},
    )
