"""Writes the lessons as nbgrader's source notebooks, for a school that grades with it."""

from pathlib import Path
from typing import Any

from wordlab.common.writing import write_carefully
from wordlab.course.copies import GO_ON, as_file, copy_of
from wordlab.course.folder import Course, built_in
from wordlab.course.lesson import Lesson
from wordlab.course.packing import SOURCE, data_files, hidden_files, is_hidden
from wordlab.course.tasks import Task

# nbgrader gives a cell its points unless it raises, so `check` alone would pass everyone.
TEST = """from wordlab.exercises import check

verdict = check("{name}")
display(verdict)
assert verdict, "Not passed yet."
"""


def export(course: Path, source: Course | None = None) -> list[Path]:
    """Each lesson of `source` as an assignment in nbgrader's `course`. None is replaced."""
    source, files = source or built_in(), dict[Path, bytes]()
    for lesson in (each for each in source.lessons if each.tasks):
        folder = course / "source" / f"lesson{lesson.number}"
        own = {lesson.name: as_file(_source_notebook(lesson, source))} | data_files(source)
        files |= {folder / name: own[name] for name in own if not (folder / name).exists()}
        files |= hidden_files(source, folder)
    stale = [old for path in files if path.name == SOURCE for old in path.parent.rglob("*")]
    write_carefully(files, is_hidden, [path for path in stale if path not in files])
    return [path for path in files if path.suffix == ".ipynb"]


def _source_notebook(lesson: Lesson, course: Course) -> dict[str, Any]:
    notebook, tasks = copy_of(lesson, course), {task.name: task for task in lesson.tasks}
    for cell in notebook["cells"]:
        about = cell["metadata"]
        tags, task = about.get("tags", []), tasks.get(about.get("wordlab", {}).get("exercise"))
        if task and "exercise" in tags:
            cell["source"] = _with_solution(task)
            about["nbgrader"] = _metadata(task.name, solution=True)
        elif task and "check" in tags:
            cell["source"] = TEST.format(name=task.name).strip()
            points = {"points": int(not task.stretch)}
            about["nbgrader"] = _metadata(f"{task.name}_check", grade=True) | points
            tags.append(GO_ON)
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook


def _with_solution(task: Task) -> str:
    """nbgrader puts `...` in place of what lies between its two marks."""
    heading = task.stub.removesuffix("    ...")
    if heading != task.stub and task.solution.startswith(heading):
        body = task.solution.removeprefix(heading)
        return f"{heading}    ### BEGIN SOLUTION\n{body}\n    ### END SOLUTION"
    return f"{task.stub}\n\n### BEGIN SOLUTION\n{task.solution}\n### END SOLUTION"


def _metadata(grade_id: str, solution: bool = False, grade: bool = False) -> dict[str, object]:
    flags = {"solution": solution, "grade": grade, "locked": grade, "task": False}
    return {"schema_version": 3, "grade_id": grade_id, **flags}
