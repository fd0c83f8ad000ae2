import pytest

from wordlab.exercises import quiz
from wordlab.exercises.quizzes.topics import TOPICS
from wordlab.exercises.record import recorder


@pytest.fixture
def events(monkeypatch):
    sent = []
    monkeypatch.setattr(recorder, "send", sent.append)
    monkeypatch.setattr(recorder, "tried", set())
    return sent


def styles(board):
    return {node["id"]: node["group"] for node in board.picture.network.nodes}


def test_clicks_answer_and_the_picture_follows_and_the_end_is_reported_once(events):
    board = quiz("dfs", seed=1)
    for word in ["are", "axe", "arc", "are", "ate", "art"]:
        board.click(word)
    assert [styles(board)[word] for word in ("arc", "art", "ate")] == ["marked", "current", "muted"]
    assert [event["slip"] for event in events] == ["a queue for a stack"]  # They may give up now.
    board._show_me.click()
    for text in ["ate", "are", "are"]:
        board.enter(text)
    assert [event["kind"] for event in events] == ["slip", "slip", "quiz"]
    assert not events[-1]["isPerfect"] and "finished" in board.message
    assert board._question.text.startswith(
        "Finished, with 1 slip and 1 answer shown. Watch out for this: a queue for a stack."
    )


def finish(board):
    while not board._work.finished:
        blank, written = board._work.blank, board._work.written
        board.enter(min(set(blank.answers) - set(written[blank.cell])))


def test_a_half_done_problem_waits_and_a_finished_one_never_counts_again(events, monkeypatch):
    monkeypatch.setattr(recorder, "learner", "Ada")
    board = quiz("dfs")
    board.enter(board._work.blank.answers[0])
    half_done, seed = board._facts.value, board.seed
    board._level_menu.value = 2
    board._level_menu.value = 1
    assert board._facts.value == half_done
    finish(board)
    board._level_menu.value = 2
    board._level_menu.value = 1
    assert seed not in (board.seed, quiz("dfs").seed)
    finish(quiz("dfs", seed=seed))
    assert [(event["kind"], event["isPerfect"]) for event in events] == [("quiz", True)]


@pytest.mark.parametrize("topic", TOPICS)
def test_every_step_can_be_drawn(topic, events):
    board = quiz(topic, seed=1, level=2)
    pictures = {repr(board.picture.data())}
    while not board._work.finished:
        board._show_me.click()
        pictures.add(repr(board.picture.data()))
        assert "went wrong" not in board.message
    assert len(pictures) > 4


def test_each_learner_has_their_own_but_the_stored_output_is_the_same(monkeypatch):
    seeds, stored = [], set()
    for name in ["Ada Lovelace", " ada  LOVELACE", "Bo", ""]:
        monkeypatch.setattr(recorder, "learner", name)
        board = quiz("trie")
        seeds.append(board.seed)
        bundle = board._repr_mimebundle_()
        stored.add((bundle["text/plain"], bundle["text/html"]))
        assert quiz("trie", seed=7).seed == 7
    assert seeds[0] == seeds[1] != seeds[2] and len(stored) == 1


def test_another_keeps_a_class_together_and_takes_the_topics_in_turn():
    one, other, mixed = (quiz(["trie", "Binary search"], seed=seed) for seed in (4, 4, None))
    topics = []
    for _ in range(4):
        before = one._help.value
        for board in (one, other, mixed):
            board.another()
        assert one._help.value == other._help.value != before
        topics.append(mixed.topic)
    assert topics[0] == topics[2] != topics[1] == topics[3]


def test_the_seed_and_level_on_show_give_the_problem_again():
    board = quiz("mixed")
    board._topic_menu.value, board._level_menu.value = "minimax", 3
    board.another()
    assert quiz("minimax", seed=board.seed, level=3)._help.value == board._help.value


@pytest.mark.parametrize(
    ("topic", "options", "said"),
    [
        ("sorting", {}, "must be binary_search, trie"),
        (None, {}, "must be binary_search"),
        ([], {}, "at least one"),
        ("bfs", {"level": 4}, "from 1 to 3"),
        ("bfs", {"seed": "today"}, "seed must be a whole number"),
    ],
)
def test_a_bad_argument_is_explained(topic, options, said):
    with pytest.raises(ValueError, match=said):
        quiz(topic, **options)
