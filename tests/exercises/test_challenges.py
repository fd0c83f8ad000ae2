"""A challenge keeps its rules, its line replays the same game, and the picture is true."""

import itertools
import re
from collections import Counter
from functools import cache
from random import Random

import networkx
import pytest

from wordlab import guess, load_words
from wordlab.common.errors import Refusal
from wordlab.exercises import challenge, class_results
from wordlab.exercises.challenges.gathering import class_in, sample_class
from wordlab.exercises.challenges.lines import GAMES, Entry, line_of, parts_of, replayed
from wordlab.exercises.challenges.scenes.podium import winners
from wordlab.exercises.record import Recorder, recorder
from wordlab.ui.composite import parts
from wordlab.ui.pictures.palette import box_height, box_width


@pytest.fixture(autouse=True)
def kept(monkeypatch):
    """The events that the lesson view would keep."""
    events = []
    for name, value in vars(Recorder(learner="Ada", id="7f3a99", send=events.append)).items():
        monkeypatch.setattr(recorder, name, value)
    return events


def played(name, code="42", seed=0, skill=0.5, most=999):
    game, rng = GAMES[name](code), Random(seed)
    while not game.is_over and len(game.turns) < most:
        game.play(game.bot_move(rng, rng.random() < skill))
    return game


def line(who, name="guess", tag="", **options):
    return line_of(Entry(who, tag, played(name, **options)))


def captions(board):
    for position in range(board._last + 1):
        board.go_to(position)
        yield board.message


@pytest.mark.parametrize("name", GAMES)
def test_a_line_replays_to_the_same_game_whenever_it_was_stopped(name):
    for seed in range(12):
        game = played(name, str(seed % 3), seed, most=seed * 4)
        sent = line_of(Entry("Zoë O'Neil", "7f3a", game))
        again = replayed(parts_of(f"10:42 Zoë: {sent.replace(chr(39), '’')}!"))
        assert (again.game.turns, again.game.merit) == (game.turns, game.merit)
        assert again.name == "Zoë O’Neil" and len(sent) < 150


@pytest.mark.parametrize("name", GAMES)
def test_the_board_has_no_way_round_the_rules_and_carries_on_after_a_restart(name, kept):
    board = challenge(name)
    labels = {getattr(part, "description", "") for part in parts(board)}
    assert not labels & {"Undo", "Hint", "Settings", "New game"}
    board.enter(" 9 B ")
    board.enter("?!")
    assert board.game.code == "9b" and not board.game.turns and not kept
    rng = Random(1)
    for _ in range(2):
        board.enter(board.game.bot_move(rng, False))
    again = challenge(name)
    assert again.game.turns == board.game.turns and len(again.game.turns) == 2
    while not again.game.is_over:
        again.enter(again.game.bot_move(rng, True))
    assert again._line.text == again.line == kept[-1]["line"] and "Copy your line" in again.message
    assert again.line.startswith(f"wordlab/{name}/9b/Ada/7f3a/")


def test_a_links_code_begins_the_game_and_a_name_is_asked_for_at_the_end(find):
    recorder.learner, recorder.class_code = "", "42"
    board = challenge("guess")
    board.enter("500")
    find(board, "Time is up").click()
    assert "type your name" in board.message and not board._line.text
    board.enter("<b>Bo</b>, 9B")
    assert class_in(board._line.text).entries[0].name == "<b>Bo< b> 9B"


def test_scores_by_other_means():
    game = played("guess", skill=1)
    assert game.score <= 30 and game.score == sum(each.tries for each in game.rounds)
    assert played("distance", skill=1).score == 5 and played("journey", skill=1).score == 6
    for name in ("minimax", "spook"):
        for code in map(str, range(6)):
            game = played(name, code, skill=1)
            assert all(len(each) % 2 == 0 for each in game.rounds)  # The computer ended them all.
            assert sum(map(game.wins, game.letters(""))) >= 2


def test_the_search_ends_just_when_every_number_is_settled():
    for seed in range(30):
        game = played("search", str(seed), seed, skill=0.3)
        for seen, is_over in [(game.seen, True), (game.seen[:-1], False)]:
            cards = [0, *(c if n in seen else None for n, c in enumerate(game.cards)), 9999]
            gaps = [(a, b) for a, b in itertools.pairwise(cards) if None not in (a, b)]
            settled = (n in cards or any(a < n < b for a, b in gaps) for n in game.wanted)
            assert all(settled) == is_over


def test_a_chat_as_it_comes():
    ada, bo = line("Ada"), line("Bo", seed=1)
    chat = [
        "[10:41] Miss: send your lines to wordlab/ please",
        f"[10:42] Ada: {ada} did I win?",
        f'"{bo[:30]}\u200b{bo[30:].upper()}",9B',
        line("Ada", skill=1),
        line("Cy", seed=2)[:-9],
        line("Di", code="7"),
        f"{line('Sam', tag='aaaa')}\t{line('Sam', tag='bbbb')}",
        bo.replace("/Bo/", "/Eve/"),
    ]
    board = class_results("\r\n".join(chat))
    assert [entry.name for entry in board.found.entries] == ["Ada", "Bo", "Sam", "Sam 2"]
    assert board.found.entries[0].game.turns == played("guess").turns
    said = "line 5 (Cy), damaged; line 6 (Di), for class code 7; line 8 (Eve), damaged."
    assert said in board.message
    assert [entry.name for entry in class_results("\n".join(chat), code=7).found.entries] == ["Di"]
    with pytest.raises(Refusal, match="no learner's line"):
        class_results("hello")


def test_nothing_but_its_button_drops_a_pasted_class(find):
    def paste(text):
        board._paste.value = text
        assert not board._paste.value
        return "".join(entry.name for entry in board.found.entries)

    board = class_results(line("Ada"))
    assert paste(line("Bo")) == "AdaBo"
    assert paste(line("Cy", code="24")) == "AdaBo" and "(Cy), for class code 24" in board.message
    assert paste("hello") == "AdaBo" and "no learner's line" in board.message
    board._samples.value = "ghost"
    assert len(board.found.entries) == 30
    assert paste(line("Di")) == "AdaBoDi"
    find(board, "New class").click()
    assert board.found is None and paste(line("Cy", "search")) == "Cy"


@cache
def bots(name):
    return sample_class(name, 35)


@pytest.mark.parametrize("name", GAMES)
def test_every_step_for_35_is_large_and_uncrowded_and_can_be_shown_with_no_names(name, find):
    board = class_results(bots(name), names=False)
    assert "a sample class of 35 bots" in board.picture.description
    for caption in captions(board):
        left, top, right, bottom = board.picture.bounds()
        assert right - left < 900 and bottom - top < 560, caption
        assert "Bot " not in str(board.picture.data()) + caption
        boxes = [node for node in board.picture.network.nodes if node["shape"] == "box"]
        assert all(node["size"] >= 23 for node in boxes)
        assert not any(overlap(a, b) for n, a in enumerate(boxes) for b in boxes[:n]), caption
    find(board, "Hide names").value = False
    assert board.picture.description == "The podium" and "Bot " in str(board.picture.data())
    find(board, "Poster").click()
    assert {"1st", "title"} <= board.picture.network.node_map.keys()


def overlap(a, b):
    wide = sum(box_width(node["label"], node["size"]) for node in (a, b)) / 2
    high = sum(box_height(node["label"], node["size"]) for node in (a, b)) / 2
    return abs(a["x"] - b["x"]) < wide and abs(a["y"] - b["y"]) < high


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("most", [0, 1, 999])
def test_one_learner_who_has_hardly_begun(name, most):
    assert all(captions(class_results(line("Ada", name, most=most))))


def test_three_hundred():
    board = class_results(sample_class("journey", 300))
    assert len(board.found.entries) == 300 and "Well played" in list(captions(board))[-1]


def test_nobody_is_shown_to_be_last():
    entries = class_in(bots("distance")).entries
    for size in (2, 3, 4, 35):
        merits = [entry.game.merit for entry in entries[:size]]
        shown = [entry.game.merit for level in winners(entries[:size]).values() for entry in level]
        assert max(merits) in shown and (min(merits) not in shown or min(merits) == max(merits))


def test_binary_search_runs_beside_the_class():
    board = class_results(bots("guess"))
    games = [entry.game for entry in board.found.entries]
    tries = [len(guess.guesses(each.low, 1000)) for each in games[0].rounds]
    told = " ".join(captions(board))
    sooner = sum(game.rounds[0].tries < tries[0] for game in games)
    assert f"finds it in {tries[0]}. {sooner} of you found it sooner" in told
    assert f"{sum(game.score < sum(tries) for game in games)} of you beat binary search" in told


def test_the_move_at_which_most_threw_away_a_win():
    board = class_results(bots("minimax"))
    games = [entry.game for entry in board.found.entries]
    words = list(games[0]._start.words)

    def replies(fragment):
        return {word[: len(fragment) + 1] for word in words if word.startswith(fragment)}

    def wins(fragment):
        return fragment not in words and not any(map(wins, replies(fragment)))

    made = Counter(
        move
        for game in games
        for move in {each[:end] for each in game.rounds for end in range(1, len(each) + 1, 2)}
        if not wins(move) and any(map(wins, replies(move[:-1])))
    )
    *_, thrown, remedy, _ = captions(board)
    move = thrown.split('"')[1]
    assert thrown.startswith(f"{made[move]} learners") and made[move] == max(made.values())
    named = set(
        re.findall(r'"(\w)"', remedy.rpartition(move[:-1] + '",' if move[1:] else "letter")[2])
    )
    assert named and named <= {each[-1] for each in replies(move[:-1]) if wins(each)}


def test_the_flood_and_the_shortest_ladder_agree_with_networkx():
    board = class_results(bots("journey"))
    puzzle = board.found.entries[0].game.rounds[0]
    graph = networkx.Graph((w, n) for w in load_words() for n in puzzle.graph.neighbors(w))
    depths = networkx.shortest_path_length(graph, puzzle.given[0])
    *earlier, shortest, _, second, _, third, _ = captions(board)
    for number, said in [(1, second), (2, third)]:
        puzzles = [entry.game.rounds[number] for entry in board.found.entries]
        moves = networkx.shortest_path_length(graph, *puzzles[0].given)
        best = sum(each.solved and len(each.added) == moves - 1 for each in puzzles)
        assert said.count("→") == moves and f". {best} of you found" in said
    assert f"all {Counter(depths.values())[3]:,} words that are 3 moves" in " ".join(earlier)
    ladder = shortest.partition(".")[0].split(" → ")
    assert networkx.is_path(graph, ladder) and len(ladder) - 1 == depths[puzzle.given[1]]
