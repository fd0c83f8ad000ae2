"""Looks names up in the class list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wordlab.classroom.handins.class_list import Enrolment
from wordlab.classroom.handins.names import could_be, key_of, spellings, words_of

SHORTEST_NUMBER_IN_A_PATH = 4  # A folder called 12 is more likely a week than a learner.


class Register:
    def __init__(self, enrolments: Sequence[Enrolment]) -> None:
        self.enrolments = enrolments
        self._by_spelling: dict[str, list[Enrolment]] = defaultdict(list)
        self._by_word: dict[str, list[Enrolment]] = defaultdict(list)
        self._by_id: dict[str, list[Enrolment]] = defaultdict(list)
        for enrolment in enrolments:
            for spelling in {each for name in _names(enrolment) for each in spellings(name)}:
                self._by_spelling[spelling].append(enrolment)
            for word in {each for name in _names(enrolment) for each in words_of(name)}:
                self._by_word[word].append(enrolment)
            for form in _forms(enrolment.ids):
                self._by_id[form].append(enrolment)

    def surely(self, name: str, number: str = "") -> list[Enrolment]:
        """Those who have this id, or whose whole name is in this one."""
        by_name = self._spelled_in(name)
        by_id = self._by_id.get((number or name).casefold(), [])
        if number.isdigit() and number != name:
            # A platform's number may by chance be another learner's number at school.
            by_id = [p for p in by_id if any(w in key_of(name) for w in words_of(p.name))]
        return [enrolment for enrolment in by_id if enrolment in by_name or not by_name] or by_name

    def possibly(self, name: str, number: str = "") -> list[Enrolment]:
        """The matches of `surely`, or else everyone that a name like "ada" or "Ada L" could be."""
        near = dict.fromkeys(p for word in words_of(name) for p in self._by_word.get(word, []))
        alike = (p for p in near if any(could_be(name, each) for each in _names(p)))
        return self.surely(name, number) or list(alike)

    def in_path(self, name: str) -> list[Enrolment]:
        is_small = name.isdigit() and len(name) < SHORTEST_NUMBER_IN_A_PATH
        return [] if is_small or not name else self.possibly(name)

    def _spelled_in(self, name: str) -> list[Enrolment]:
        """The longest name wins, so Mary Ann Lee is not Ann Lee. A lone Sam is not Sam Jones."""
        words = words_of(name)
        for size in range(len(words), 0, -1):
            runs = ("".join(words[at : at + size]) for at in range(len(words) - size + 1))
            found = [enrolment for run in runs for enrolment in self._by_spelling.get(run, [])]
            if found := [p for p in found if size == len(words) or words_of(p.name)[1:]]:
                # James Thomas and Thomas James are told apart by their order.
                exact = [p for p in found if words[1:] and key_of(p.name) == key_of(name)]
                return list(dict.fromkeys(exact or found))
        return []


def _names(enrolment: Enrolment) -> tuple[str, ...]:
    return enrolment.name, *enrolment.other_names


def _forms(ids: Iterable[str]) -> set[str]:
    """Moodle's worksheet has "Participant 123", and a username is often the start of an address."""
    forms = (form for each in ids for form in (each, each.partition("@")[0], each.split()[-1]))
    return {form.lstrip("#").casefold() for form in forms}
