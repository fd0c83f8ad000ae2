"""What a teacher's cell bar asks of the server: who gets each cell, and a preview."""

import asyncio
from pathlib import Path

from jupyter_server.auth.decorator import authorized
from tornado.web import authenticated

from wordlab.common.errors import Refusal
from wordlab.course.audience import audience_of
from wordlab.course.folder import BLANK_LESSON
from wordlab.course.learners_folder import copy_lessons
from wordlab.course.lesson import Lesson
from wordlab.course.validation import validated
from wordlab.extension.handler import Handler

PREVIEW = "preview"
courses: set[Path] = set()  # `wordlab course --edit` adds its own, which may have no blank lesson.


class AudienceHandler(Handler):
    @authenticated
    @authorized
    def post(self) -> None:
        """The body is the notebook as it is on the screen. Outside a course there is no answer."""
        folder, lesson = self.notebook.parent, Lesson(self.notebook, 0)
        lesson.text = self.request.body
        is_course = folder in courses or (folder / BLANK_LESSON).exists()
        cells = (
            [audience_of(cell, lesson)._asdict() for cell in lesson.cells] if is_course else None
        )
        self.finish({"cells": cells})


class PreviewHandler(Handler):
    @authenticated
    @authorized
    async def post(self) -> None:
        try:
            copy = await asyncio.to_thread(_preview_of, self.notebook)
            self.finish({"path": copy.relative_to(self.root).as_posix()})
        except (Refusal, OSError) as problem:
            self.finish({"problem": str(problem)})


def _preview_of(lesson: Path) -> Path:
    if lesson.name.startswith("_"):
        raise Refusal(f"Learners do not get {lesson.name}, because its name begins with _.")
    copy_lessons(lesson.parent / PREVIEW, course=validated(lesson.parent), afresh=True)
    return lesson.parent / PREVIEW / lesson.name
