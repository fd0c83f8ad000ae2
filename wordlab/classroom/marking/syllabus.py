"""What a class is marked against: a course, and any files of a teacher's own exercises."""

import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordlab.common.errors import Refusal
from wordlab.course.editions import Edition
from wordlab.course.folder import Course, built_in
from wordlab.exercises.catalogue import Catalogue, exercises_in_file
from wordlab.exercises.exercise import Exercise
from wordlab.exercises.trying_out import try_out


@dataclass(frozen=True)
class Syllabus:
    """It holds only paths, as text, so that a hand-in's process on any system can be sent it."""

    folder: str = ""  # Empty for wordlab's own course.
    files: tuple[str, ...] = ()

    @property
    def course(self) -> Course:
        return self.catalogue.courses[0]

    @property
    def catalogue(self) -> Catalogue:
        return _catalogue(self)

    def extra_lessons(self) -> list[Edition]:
        """One for each file, numbered from -1 downwards. Each solution is tried out first."""
        lessons = []
        for number, path in enumerate(map(Path, self.files), 1):
            made = exercises_in_file(path)
            for exercise in made.values():
                try_out(exercise)
            core = tuple(name for name in made if not made[name].stretch)
            lessons.append(Edition(-number, 0, core, tuple(n for n in made if n not in core)))
        return lessons

    def lacks(self, name: str) -> str:
        """Makes this exercise and solves its cases. Gives any module that it cannot do without."""
        try:
            exercise = self.catalogue[name]
            errors = (exercise.solved(case).run.error for case in exercise.cases)
            return next((str(e.name) for e in errors if isinstance(e, ModuleNotFoundError)), "")
        except ModuleNotFoundError as error:
            return str(error.name)

    def solve_everything(self) -> None:
        for name in [*self.catalogue.own, *(n for each in self.course.lessons for n in each.names)]:
            self.lacks(name)

    def load(self, names: list[str]) -> None:
        """In a hand-in's process, before its code runs and its files can hide the teacher's."""
        for name in names:
            self.lacks(name)
        sys.path.append(str(self.course.folder))


@cache
def _catalogue(syllabus: Syllabus) -> Catalogue:
    own: dict[str, Exercise] = {}
    for path in map(Path, syllabus.files):
        made = exercises_in_file(path)
        if twice := made.keys() & own.keys():
            raise Refusal(f"{path.name} and an earlier file both make the exercise {min(twice)}.")
        own |= made
    return Catalogue([Course(Path(syllabus.folder)) if syllabus.folder else built_in()], own)
