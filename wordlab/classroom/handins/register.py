"""Looks names up in the class list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wordlab.classroom.handins.class_list import Enrolment
from wordlab.classroom.handins.names import could_be, key_of, spellings, words_of


class Register:
    def __init__(self, enrolments: Sequence[Enrolment], platform: str = "") -> None:
        """`platform` is the one whose accounts the list has, if it is an export."""
        self.enrolments, self.platform = enrolments, platform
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

    def with_account(self, number: str, name: str) -> list[Enrolment]:
        """Moodle names a group's work after the group, and gives it one member's number."""
        own = [each for each in self.enrolments if each.account == number]
        groups = (each for each in self.enrolments if each.group)
        return [each for each in groups if f"{name}-".startswith(f"{each.group}-")] or own

    def called(self, name: str) -> Enrolment | None:
        """The one that the teacher means."""
        labelled = [each for each in self.enrolments if self.label(each) == name]
        found = labelled or self.surely(name)
        return found[0] if len(found) == 1 else None

    def label(self, enrolment: Enrolment) -> str:
        """Namesakes are told apart by an id, or else by their order."""
        alike = [each for each in self.enrolments if each.name == enrolment.name]
        sign = enrolment.account or next(iter(enrolment.ids), alike.index(enrolment) + 1)
        return f"{enrolment.name} ({str(sign).split()[-1]})" if alike[1:] else enrolment.name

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
