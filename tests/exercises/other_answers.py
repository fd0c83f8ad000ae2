"""A right answer to each exercise that works differently from the lesson's solution."""

from collections import deque
from itertools import cycle, islice
from math import ceil, log2

from wordlab import journey


def narrow(low, high, number, answer):
    return {"higher": [number + 1, high], "lower": [low, number - 1]}[answer]


def random_guess(low, high, rng):
    return rng.choice(range(low, high + 1))


def halve(ask, maximum):
    def search(numbers):
        place = len(numbers) // 2
        answer = ask(numbers[place])
        if answer == "correct":
            return numbers[place]
        return search(numbers[place + 1 :] if answer == "higher" else numbers[:place])

    return search(range(1, maximum + 1))


def is_cheating(low, high, number, answer):
    return (answer, number) in [("higher", high), ("lower", low)]


def reply(secret, number):
    return ["lower", "correct", "higher"][(secret >= number) + (secret > number)]


def test_narrow(narrow):
    for number, answer, left in [(9, "lower", (2, 5)), (3, "lower", (2, 2)), (4, "higher", (5, 5))]:
        assert narrow(2, 5, number, answer) == left


def narrow_anywhere(low, high, number, answer):
    left = [n for n in range(low, high + 1) if n != number and (n > number) == (answer == "higher")]
    return left[0], left[-1]


def is_valid(fragment, letter, words):
    return [word[: len(fragment) + 1] for word in words].count(
        fragment + letter
    ) > 0 and letter != ""


def round_loser(players, letters, words):
    turns = zip(range(1, len(letters) + 1), cycle(players), strict=False)
    return next((player for end, player in turns if letters[:end] in words), None)


def record(losses):
    return "".join(islice("GHOST", losses))


def next_player(players, losses, current):
    return next(p for p in (players * 2)[players.index(current) + 1 :] if losses[p] != 5)


def all_prefixes(words):
    found = {""}
    while words:
        found.update(words)
        words = [word[:-1] for word in words if word]
    return frozenset(found)


def starts_a_word(sorted_words, fragment):
    low, high = 0, len(sorted_words) - 1
    for _ in range(ceil(log2(len(sorted_words) + 1))):
        word = sorted_words[middle := (low + high) // 2]
        if word.startswith(fragment):
            return True
        low, high = (middle + 1, high) if word < fragment else (low, middle - 1)
    return False


def next_fragments(fragment, words):
    for letter in "abcdefghijklmnopqrstuvwxyz":
        if any(word.startswith(fragment + letter) for word in words):
            yield fragment + letter


def simple_verdict(fragment, words):
    needs = {len(word) - len(fragment) for word in words if word.startswith(fragment)}
    return "losing" if 0 in needs else "winning" if needs == {1} else "neither"


def count_endings(fragment, words):
    ends = [
        w
        for w in words
        if w.startswith(fragment) and not any(w[:n] in words for n in range(len(w)))
    ]
    won = sum((len(word) - len(fragment)) % 2 for word in ends)
    return [won, len(ends) - won]


def survives(fragment, words, players, turn=0):
    if fragment in words:
        return turn % players > 0
    below = [survives(new, words, players, turn + 1) for new in next_fragments(fragment, words)]
    return max(below) if (turn + 1) % players == 0 else min(below)


def wins(fragment, words):
    return survives(fragment, words, 2)


def my_bot(game, rng):
    return max(game.moves(), key=lambda letter: wins(game.fragment + letter, game.words))


def connected(one, other):
    return journey.edit_distance(one, other) == 1


def neighbors(word, words):
    return set(filter(lambda other: connected(word, other), reversed(words)))


def path_to(goal, parents):
    return () if goal is None else (*path_to(parents[goal], parents), goal)


def bfs(start, goal, near):
    paths, done = deque([[start]]), set()
    while paths:
        path = paths.popleft()
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            paths.extend([*path, word] for word in reversed(near(path[-1])))
    return None


def dfs(start, goal, near, seen=None):
    seen = set() if seen is None else seen
    seen.add(start)
    if start == goal:
        return [goal]
    for word in near(start):
        if word not in seen and (rest := dfs(word, goal, near, seen)):
            return [start, *rest]
    return None


def component(word, near):
    found = [word]
    for each in found:
        found += [other for other in near(each) if other not in found]
    return found


def count_components(words, near):
    return len({min(component(word, near)) for word in words})


def move_cost(old, new, owned):
    return int(not {old, new} <= owned)


def depths_from(start, owned, near):
    depths, level, depth = {}, set(owned), 0
    while level:
        depths |= dict.fromkeys(level, depth)
        level, depth = {new for word in level for new in near(word)} - set(depths), depth + 1
    return depths


def possible_targets(depths, difficulty):
    levels = ({word for word in depths if depths[word] == n} for n in range(difficulty, 0, -1))
    return next(filter(None, levels), set())


def a_star(start, goal, near):
    paths, done = [[start]], set()
    while paths:
        paths.sort(key=lambda path: -len(path) - journey.edit_distance(path[-1], goal))
        path = paths.pop()
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            paths += [[*path, word] for word in near(path[-1])]
    return None


def effort_score(average, difficulty, size):
    return int(size * ((average - 1) ** 0.5) ** difficulty + 0.49)


def both_ends(start, goal, near):
    one, other = {start: [start]}, {goal: [goal]}
    edge, other_edge = [start], [goal]
    while edge and not one.keys() & other.keys():
        grown = {new: [*one[word], new] for word in edge for new in near(word) if new not in one}
        one, edge, other, other_edge = other, other_edge, one | grown, list(grown)
    for meeting in one.keys() & other.keys():
        path = one[meeting] + other[meeting][-2::-1]
        return path if path[0] == start else path[::-1]
    return None
