"""Tells which lesson a hand-in is, and of which edition, whatever its file is called."""

import ast
import re
from collections.abc import Collection
from contextlib import suppress
from functools import cache

from wordlab.classroom.handins.work import Work
from wordlab.course.editions import EARLIER_EDITIONS, SELF_DESCRIBED, Edition
from wordlab.course.folder import Course, built_in


@cache
def editions_in(course: Course) -> list[Edition]:
    """Its own lessons, and the earlier editions less the exercises that it has dropped."""
    earlier = (_within(course, each) for each in EARLIER_EDITIONS)
    return [*filter(None, earlier), *_current(course)]


def editions_of(
    work: Work,
    usual: Collection[Edition] = (),
    ignoring: Collection[str] = (),
    course: Course | None = None,
) -> list[Edition]:
    """The lesson that it is, and then any other that was pasted into it more or less whole.

    `usual` has what the rest of the class handed in, which settles a doubt.
    """
    course = course or built_in()
    checked, defined = work.checked - set(ignoring), work.defined - set(ignoring)
    stamp = [work.stamp.get("lesson"), work.stamp.get("edition")]
    # The first edition gives `check` the function too, and the later ones do not.
    style = re.findall(r"""\bcheck\(\s*["']\w+["']\s*([,)])""", work.code)

    def fit(each: Edition) -> tuple[int, ...]:
        return (
            stamp == [each.lesson, each.edition],
            len(checked.intersection(each.names)),
            style.count("," if each.edition == 1 else ")"),
            len(defined.intersection(each.names)),
            each in usual,
            -each.edition if course.is_built_in else each.edition,
            each.lesson,  # Code is pasted from an earlier lesson into a later one.
        )

    found = list(dict.fromkeys(filter(None, (_within(course, each) for each in _stated(work)))))
    for each in sorted(editions_in(course), key=fit, reverse=True):
        if found:
            own = (checked or defined).intersection(each.names)
            own -= {name for other in found for name in other.names}
            fits = 2 * len(own) > len(each.names) and all(o.lesson != each.lesson for o in found)
        else:
            fits = not (checked | defined).isdisjoint(each.names)
        if fits:
            found.append(each)
    return found


@cache
def _current(course: Course) -> list[Edition]:
    lessons = (each for each in course.lessons if each.tasks)
    return [Edition(e.number, SELF_DESCRIBED, tuple(e.core), tuple(e.stretch)) for e in lessons]


def _stated(work: Work) -> list[Edition]:
    """What its calls of `use_lesson` say."""
    found = []
    for text in re.findall(r"^use_lesson\(.*\)", work.code, re.MULTILINE):
        with suppress(SyntaxError, ValueError, LookupError, TypeError, AttributeError):
            call = ast.parse(text, mode="eval").body
            given = {each.arg: ast.literal_eval(each.value) for each in vars(call)["keywords"]}
            core, stretch = (tuple(map(str, given[kind])) for kind in ("core", "stretch"))
            found.append(Edition(0, SELF_DESCRIBED, core, stretch))
    return found


def _within(course: Course, edition: Edition) -> Edition | None:
    """The course says which exercises count, and what number their lesson now has."""
    lessons = _current(course)
    home = max(lessons, key=lambda each: len({*each.names} & {*edition.names}), default=None)
    if home is None or not {*home.names} & {*edition.names}:
        return None
    if edition.edition == SELF_DESCRIBED:
        stretch = {name for each in lessons for name in each.stretch}
    else:
        stretch = set(edition.stretch)
    known = [name for each in lessons for name in each.names]
    in_order = home.names + edition.names if edition.edition == SELF_DESCRIBED else edition.names
    names = [name for name in dict.fromkeys(in_order) if name in edition.names and name in known]
    core = tuple(name for name in names if name not in stretch)
    return Edition(home.lesson, edition.edition, core, tuple(n for n in names if n in stretch))
