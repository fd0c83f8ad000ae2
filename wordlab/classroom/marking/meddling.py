"""Finds code that could change its own check. It is read here, where that code cannot interfere.

The sandbox keeps a hand-in from everything but its own marks, so those the teacher must judge.
"""

import re
from collections.abc import Iterator

from wordlab.classroom.handins.learner import Learner
from wordlab.classroom.handins.work import Work
from wordlab.common.phrases import listed, shorten
from wordlab.course.folder import Course

MODULES = (
    r"js|_?pyodide\w*|ctypes|gc|inspect|importlib|builtins|pkgutil|runpy|marshal"
    r"|unittest|mock|wordlab\.(?:classroom|common|course|running|exercises\.\w+)[\w.]*"
)
SIGNS = re.compile(
    rf"\b(?:from|import) +(?:[\w.]+(?: +as +\w+)?, *)*(?:{MODULES})\b"
    r"|\bfrom +wordlab[\w.]* +import .*\b(?:classroom|running|catalogue|exercise|judging)\b"
    r"|\bwordlab\.(?:classroom|running|exercises\.\w+\.)"
    r"|\b(?:sys\.modules|from +sys +import .*modules|settrace|setprofile|monitoring|_getframe)\b"
    r"|\b(?:__import__|__builtins__|__globals__|__code__|__closure__|__subclasses__|__dict__)"
    r"|\.(?:f_back|f_globals|f_locals|tb_frame|gi_frame)\b"
    r"|(?<![\w.])(?:exec|eval|setattr|getattr|vars)\("
    r"|(?:^|;)\s*(?:Exercise|Case|Call|Wrong|wordlab|exercises|contest)\.[\w.]+ *=(?!=)",
    re.MULTILINE,
)


def meddling_by(learner: Learner, course: Course) -> str:
    """What to tell the teacher, if anything."""
    signs = dict.fromkeys(f"`{sign}`" for work in learner.works for sign in _signs_in(work, course))
    said = f"has code that could change its own check, so read it: {listed(signs, most=4)}"
    return said if signs else ""


def _signs_in(work: Work, course: Course) -> Iterator[str]:
    """Each sign of it, in the work or a module beside it, unless the course has that same line."""
    modules = (content for name, content in work.beside.items() if name.endswith(".py"))
    code = "\n".join([work.code, *(each.decode(errors="replace") for each in modules)])
    for line in map(str.strip, code.splitlines()):
        sign = not line.startswith("#") and SIGNS.search(line)
        if sign and not any(line in cell.source for each in course.lessons for cell in each.cells):
            yield shorten(sign[0].strip("; "), 60)
