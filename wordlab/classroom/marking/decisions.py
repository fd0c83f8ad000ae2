"""What the teacher has decided: whose a file is, written marks, overrulings, comments, absences.

It is one JSON file, which the desk saves and `wordlab mark` reads. docs/desk.md gives the format.
Nothing is ever taken out of it, so that work which comes back finds its marks again.
"""

import hashlib
import json
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from wordlab.classroom.handins.class_list import Reading
from wordlab.classroom.handins.learner import Learner
from wordlab.classroom.handins.names import key_of
from wordlab.classroom.sandbox.messages import checked
from wordlab.common.errors import Refusal

FORMAT = "wordlab decisions 1"


@dataclass
class Whose:
    work: str  # These two are for the teacher to read.
    why: str
    learner: str = ""


@dataclass
class Ruling:
    mark: int | None = None  # None once it has been taken back.
    comment: str = ""
    of: str = ""  # A digest of the answer that the teacher saw.
    time: int = field(default_factory=lambda: time.time_ns() // 10**6)


@dataclass
class About:
    """One learner, with the keys of the hand-ins that were theirs when these were made."""

    name: str
    keys: list[str] = field(default_factory=list)
    rulings: dict[str, Ruling] = field(default_factory=dict)


@dataclass
class Decisions:
    format: str = FORMAT
    whose: dict[str, Whose] = field(default_factory=dict)
    class_lists: dict[str, Reading] = field(default_factory=dict)
    learners: list[About] = field(default_factory=list)

    @property
    def answers(self) -> dict[str, str]:
        return {key: each.learner for key, each in self.whose.items()}

    def ask_about(self, learners: Iterable[Learner]) -> None:
        """Leaves a blank for each question, for the teacher to fill in."""
        for learner in learners:
            for key in learner.keys if learner.question else ():
                files = (file.name for each in learner.hand_ins for file in each.files)
                self.whose.setdefault(key, Whose(next(files), learner.doubts[0]))

    def match(self, learner: Learner, name: str) -> None:
        for key in learner.keys:
            self.whose.setdefault(key, Whose(learner.files[0], "")).learner = name

    def rulings_for(self, learners: Sequence[Learner]) -> dict[Learner, dict[str, Ruling]]:
        """When work turns out to be someone else's, what was said of it goes with it."""
        called, holding = defaultdict(list), defaultdict(list)
        for learner in learners:
            called[key_of(learner.name)].append(learner)
            for key in learner.keys:
                holding[key].append(learner)
        found: dict[Learner, dict[str, Ruling]] = {learner: {} for learner in learners}
        every = [(about, *pair) for about in self.learners for pair in about.rulings.items()]
        for about, what, ruling in sorted(every, key=lambda each: each[2].time):
            named = [each for each in called[key_of(about.name)] if not _is_namesake(about, each)]
            holders = [each for key in about.keys for each in holding[key]]
            stays = named and (what.startswith("absent") or not holders or {*named} & {*holders})
            for learner in named if stays else holders:
                found[learner][what] = ruling
        return found

    def rule(self, learner: Learner, what: str, ruling: Ruling) -> None:
        alike = (e for e in self.learners if (e.name, e.keys) == (learner.name, learner.keys))
        if (about := next(alike, None)) is None:
            self.learners.append(about := About(learner.name, list(learner.keys)))
        about.rulings[what] = ruling

    def add(self, other: "Decisions") -> None:
        """Of two rulings on one thing, `rulings_for` takes the later."""
        answered = {key: each for key, each in other.whose.items() if each.learner}
        self.whose = other.whose | self.whose | answered
        self.class_lists |= other.class_lists
        self.learners += [each for each in other.learners if each not in self.learners]

    def as_file(self) -> bytes:
        return f"{json.dumps(asdict(self), indent=1, ensure_ascii=False)}\n".encode()


def _is_namesake(about: About, learner: Learner) -> bool:
    """With no class list, a name alone is no proof."""
    ids, theirs = ({k for k in keys if k.startswith("id ")} for keys in (about.keys, learner.keys))
    return bool(not learner.enrolment and ids and theirs and ids.isdisjoint(theirs))


def digest_of(answer: str) -> str:
    return hashlib.sha256(answer.encode(errors="replace")).hexdigest()[:12]


def read_decisions(path: Path) -> Decisions:
    try:
        data = json.loads(path.read_bytes())
        if dict(data).get("format") != FORMAT:
            raise ValueError(f'its "format" is not "{FORMAT}"')
        return checked(data, Decisions)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, TypeError, RecursionError) as error:
        raise Refusal(f"{path.name} is not a readable file of decisions: {error}") from None
