"""Gives a teacher a course of their own to edit, and keeps its stored outputs up to date."""

from pathlib import Path

import nbformat

from wordlab.common.errors import Refusal
from wordlab.common.phrases import command_line, count, listed
from wordlab.common.writing import write_carefully
from wordlab.course.copies import KERNEL
from wordlab.course.folder import BLANK_LESSON, Course, built_in
from wordlab.course.lesson import Lesson
from wordlab.course.packing import held_back, what_went


def write_editable_copy(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise Refusal(f"{folder} already holds something else: name a new or empty folder.")
    ours = built_in()
    files = {path.name: path for path in ours.folder.glob("*.ipynb")} | ours.files
    del files["__init__.py"]  # That only makes wordlab's own course installable.
    write_carefully({folder / name: path.read_bytes() for name, path in files.items()})


def store_outputs(course: Course) -> None:
    """Write what each cell showed into its notebook, for nbval to compare with."""
    files = {}
    for lesson in course.lessons:
        notebook = nbformat.from_dict(lesson.notebook)
        notebook.metadata.pop("widgets", None)
        notebook.metadata.update(kernelspec=KERNEL, language_info={"name": "python"})
        files[lesson.path] = f"{nbformat.writes(notebook)}\n".encode()
    read = {lesson.path: lesson.text for lesson in course.lessons}
    # The teacher may have saved a lesson while the course was running.
    write_carefully({path: files[path] for path in files if path.read_bytes() == read[path]}, bool)


def next_steps(folder: Path) -> str:
    def command(*words: str) -> str:
        return command_line("wordlab", *words)

    return (
        f"Wrote a course to {folder}. Start a new lesson from {BLANK_LESSON}.\n"
        f"  edit it:           {command('course', str(folder), '--edit')}\n"
        f"  test it:           {command('course', str(folder))}\n"
        f"  see it as a class: {command('lab', 'preview', '--course', str(folder))}"
    )


def summary(course: Course) -> str:
    lines = [
        f"{lesson.name}: {len(lesson.core)} core, {len(lesson.stretch)} stretch, "
        f"{count(len(lesson.questions), 'question')}{_notes_in(lesson)}"
        for lesson in course.lessons
    ]
    kept = [f"Held back from learners: {', '.join(names)}."] if (names := held_back(course)) else []
    return "\n".join([*lines, *what_went(course), *kept, "The course has no problems."])


def _notes_in(lesson: Lesson) -> str:
    numbers = [str(cell.number) for cell in lesson.cells if lesson.is_note(cell)]
    return f"; for the teacher only: cell{'s' * (len(numbers) > 1)} {listed(numbers)}" * bool(
        numbers
    )
