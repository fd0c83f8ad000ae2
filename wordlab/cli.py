"""The `wordlab` command: arguments and wiring only."""

import argparse
import datetime
import io
import os
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from wordlab.classroom import launch, word_report
from wordlab.common.errors import Refusal
from wordlab.common.files import expand_home
from wordlab.common.phrases import count
from wordlab.course.folder import Course
from wordlab.course.learners_folder import LESSON_FOLDER, copy_lessons, route_in
from wordlab.course.packing import what_went
from wordlab.course.sittings import FULL
from wordlab.course.validation import validated
from wordlab.ghost import seats
from wordlab.ghost.bots import BOTS
from wordlab.ghost.match import Match as GhostMatch
from wordlab.ghost.rules import ON_INVALID
from wordlab.ghost.rules import Game as GhostGame
from wordlab.ghost.variants import VARIANTS
from wordlab.ghost.views import terminal as ghost_terminal
from wordlab.guess.bots import GUESSERS
from wordlab.guess.match import ROLES, Match
from wordlab.guess.views import terminal as guess_terminal
from wordlab.journey import Game, Puzzle, WordGraph, resume
from wordlab.journey.familiar import familiar_by_default
from wordlab.journey.graph import arrows, no_ladder
from wordlab.journey.rules import SCORINGS
from wordlab.journey.views import terminal as journey_terminal
from wordlab.words import EMBEDDED, WordList
from wordlab.words.layouts import LAYOUTS
from wordlab.words.load import read_words

Options = argparse.Namespace
FOLLOW_A_COURSE = ("lab", "site", "handouts", "mark", "tournament", "nbgrader")
FOLLOW_A_ROUTE = ("lab", "site", "handouts", "mark")
PASS_OPTIONS_ON = ("lab", "course", "present")  # To Jupyter: all but these, which are wordlab's.
OWN_FLAGS = ("--solutions", "--copy-only", "--edit", "--store-outputs", "-h", "--help")
OWN_OPTIONS = {"--course", "--route", "--theme"}  # These take a value.


def run_lab(options: Options) -> None:
    from wordlab.classroom import upgrade_notices

    folder = expand_home(options.folder)
    # A learner who types only `wordlab` tomorrow stays on the route that the teacher set.
    options.route = options.route or route_in(folder)["name"]
    taught = course(options)
    copied = copy_lessons(folder, options.solutions, taught)
    notebooks = count(len(copied.notebooks), "notebook")
    print(f"Copied {notebooks} into {folder}; any with work in it was kept.")
    for line in [*copied.said, *what_went(taught)]:
        print(line)
    if news := upgrade_notices.news(folder, taught):
        print(*news, sep="\n", flush=True)
    if not options.copy_only:
        page = upgrade_notices.first_page(folder, news, taught.published[0].name)
        launch.open_lessons(folder, taught, options.passed_on, page)


def run_course(options: Options) -> None:
    from wordlab.course import editing

    folder = expand_home(options.folder)
    if not any(folder.glob("*.ipynb")):
        editing.write_editable_copy(folder)
        print(editing.next_steps(folder))
    elif not options.edit:
        taught = validated(folder, rerun_all=options.store_outputs)
        if options.store_outputs:
            editing.store_outputs(taught)
        print(editing.summary(taught))
    if options.edit:
        launch.open_course(folder, options.passed_on)


def run_present(options: Options) -> None:
    launch.present(options.theme, options.passed_on)


def run_handouts(options: Options) -> None:
    from wordlab.classroom.handouts import export

    print(*export(Path(options.folder), course(options)), sep="\n")


def run_worksheets(options: Options) -> None:
    from wordlab.classroom.handins.class_list import ClassList
    from wordlab.classroom.worksheets import export

    folder, topics = Path(options.folder).expanduser(), options.topics or ["mixed"]
    listed = options.class_list and ClassList(options.class_list)
    said = export(folder, listed, topics, options.level, options.seed, options.versions)
    print(*said, sep="\n")


def run_mark(options: Options) -> None:
    from wordlab.classroom.commands import mark_class
    from wordlab.classroom.marking import saving, tables
    from wordlab.classroom.marking.decisions import Decisions, read_decisions

    csv = expand_home(options.csv)
    saving.check_writable(csv)
    taught = course(options)
    file = options.decisions or saving.decisions_beside(csv)
    decided = read_decisions(file) if options.decisions or file.exists() else Decisions()
    book = mark_class(
        expand_home(options.folder),
        options.seconds,
        options.lesson,
        options.class_list,
        options.exercises,
        None if taught.is_built_in else taught.folder,
        options.unconfined,
        taught.route.name,
        decided,
    )
    saved = saving.save(book, csv)  # First, in case whatever reads the screen has gone.
    saved += saving.save_questions(book, decided, file)
    left_out = (f"Left out {name}: {reason}." for name, reason in book.left_out)
    print(tables.overview(tables.table_of(book)), "", *left_out, *book.how, *saved, sep="\n")


def run_nbgrader(options: Options) -> None:
    from wordlab.classroom.for_nbgrader import export

    written = export(expand_home(options.folder), taught := course(options))
    done = f"Wrote {count(len(written), 'lesson')}; any already there were kept."
    print(*written, *what_went(taught), done, sep="\n")


def run_tournament(options: Options) -> None:
    from wordlab.classroom.commands import play_class
    from wordlab.classroom.marking.decisions import read_decisions
    from wordlab.classroom.tournament import results

    page = expand_home(options.page)
    results.check_writable(page)
    taught = course(options)
    played = play_class(
        expand_home(options.folder),
        options.seed,
        options.deals,
        options.seconds,
        taught,
        options.class_list,
        options.unconfined,
        options.decisions and read_decisions(options.decisions),
    )
    saved = results.save(played, page)
    print(results.report(played), *saved, sep="\n")


def run_site(options: Options) -> None:
    from wordlab.classroom.site import build, contents, preview, teacher

    folder = expand_home(options.folder)
    word_lists = {Path(options.words).stem: words(options)} if options.words else {}
    taught = course(options)
    files = contents.site_files(options.add, word_lists, options.solutions, taught)
    exercises = [file for file in options.add if contents.makes_exercises(file)]
    build.check_ready(folder)
    desk, notes = teacher.desk_files(taught, exercises, options.solutions)
    said = [*build.build(folder, files, taught.route, desk), *what_went(taught)]
    said += [f"You added: {', '.join(file.name for file in options.add)}."] * bool(options.add)
    said += ["The answers and your notes are public too, as you asked."] * options.solutions
    said.append(f"Wrote {folder}. Put all of it on any static web host. Your desk is at teacher/.")
    print(*said, *teacher.write_beside(folder, notes), sep="\n")
    if options.serve:
        with preview.open_port(folder, options.port) as server:
            print(f"See it at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops).", flush=True)
            server.serve_forever()


def run_guess(options: Options) -> None:
    guesser = GUESSERS[options.guesser]
    guess_terminal.play(
        Match(options.maximum, options.role, guesser, options.adversary, options.seed)
    )


def run_ghost(options: Options) -> None:
    players = [BOTS.get(name, name) for name in options.players] or seats.DEFAULT_PLAYERS
    names, bots = seats.seat(players)
    game = GhostGame(
        names, words(options), options.min_length, options.variant, on_invalid=options.on_invalid
    )
    ghost_terminal.play(GhostMatch(game, bots, options.seed))


def run_journey(options: Options) -> None:
    if options.resume:
        return journey_terminal.play(resume(options.resume))
    rules = {"start": options.start, "scoring": options.scoring, "targets": options.targets}
    played, familiar = graph(options), options.familiar
    rules["familiar"] = familiar_by_default(played, options.seed) if familiar is None else familiar
    return journey_terminal.play(Game(played, options.difficulty, options.seed, **rules))


def run_puzzle(options: Options) -> None:
    if options.given:
        return journey_terminal.solve(Puzzle(options.given, graph(options)))
    return journey_terminal.solve(
        Puzzle.from_code(options.code, options.size, graph(options), familiar=options.familiar)
    )


def run_ladder(options: Options) -> None:
    ladder = graph(options).ladder(options.start, options.goal)
    if ladder is None:
        raise Refusal(no_ladder(options.start, options.goal))
    print(f"{arrows(ladder)} ({count(len(ladder) - 1, 'move')})")


def run_words(options: Options) -> None:
    if options.list:
        print("\n".join(words(options)))
    else:
        if options.words not in (None, *EMBEDDED):
            for line in word_report.marking(Path(options.words), options.column, options.layout):
                print(line)
        for line in word_report.report(words(options, notes=False)):
            print(line, flush=True)


def course(options: Options) -> Course:
    return validated(options.course).following(options.route or FULL)


def words(options: Options, notes: bool = True) -> WordList:
    loaded = read_words(
        options.words,
        column=options.column,
        layout=options.layout,
        school_filter=options.school_filter,
        exclude=options.exclude,
        form="--{} {}",
    )
    if notes and loaded.notes:
        print(*loaded.notes, sep="\n", file=sys.stderr)
    return loaded


def graph(options: Options) -> WordGraph:
    return WordGraph(words(options), changes_only=options.changes_only)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="wordlab", description="With no command, opens the lessons.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[Options], None], summary: str) -> Callable[..., object]:
        name = run.__name__.removeprefix("run_")
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run, route=None)
        if name in FOLLOW_A_COURSE:
            sub.add_argument("--course", type=Path, metavar="DIR", help="your own course's folder")
        if name in FOLLOW_A_ROUTE:
            sub.add_argument("--route", metavar="NAME", help="the sittings to take: gcse, or full")
        return sub.add_argument

    def hand_in_options(add: Callable[..., object]) -> None:
        add("folder", metavar="DIR", help="a folder or a zip")
        add("--class-list", type=Path, metavar="FILE", help="shows who handed nothing in")
        add("--decisions", type=Path, metavar="FILE", help="whose work is whose, and your marks")
        add("--unconfined", action="store_true", help="use this Python, for a package it alone has")

    def reading_options(add: Callable[..., object]) -> None:
        add("--column", help="the column of words in a table: its name or number")
        add("--layout", choices=LAYOUTS, help="how the file is laid out, if that is in doubt")
        add("--school-filter", action="store_true", help="remove English words unfit for school")
        add("--exclude", metavar="FILE", help="remove the words in this file")

    def word_options(add: Callable[..., object], *, edits: bool = True) -> None:
        add("--words", metavar="LIST", help="easy, common (the default), large or a file")
        reading_options(add)
        if edits:
            add("--changes-only", action="store_true", help="no adding or removing of letters")

    add = command(run_lab, "copy the lessons and open them; other options go to JupyterLab")
    add("folder", nargs="?", default=LESSON_FOLDER, metavar="DIR", help="default: %(default)s")
    add("--solutions", action="store_true", help="also copy the answers and teacher's notes")
    add("--copy-only", action="store_true", help="do not start JupyterLab")

    add = command(run_course, "write a course of your own to edit; or, if it is there, test it")
    add("folder", metavar="DIR")
    add("--edit", action="store_true", help="open it; other options go to JupyterLab")
    add("--store-outputs", action="store_true", help="keep what each cell shows, for nbval")

    add = command(run_present, "show the boards in large type; other options go to JupyterLab")
    add("--theme", choices=("light", "dark"), default="light")

    add = command(run_handouts, "write printable handouts and answer keys")
    add("folder", nargs="?", default="handouts", metavar="DIR", help="default: %(default)s")

    add = command(run_worksheets, "write trace tables to print: a different sheet each, and a key")
    add("folder", nargs="?", default="worksheets", metavar="DIR", help="default: %(default)s")
    add("--class-list", type=Path, metavar="FILE", help="makes a named sheet for each learner")
    add("--versions", type=int, default=4, metavar="N", help="with no class list; default: 4")
    add("--topics", action="extend", nargs="+", metavar="TOPIC", help="as in bfs dfs; default: all")
    add("--level", type=int, default=1, metavar="N", help="1, 2 or 3; default: 1")
    add("--seed", type=int, default=0, help="another number gives another set of sheets")

    add = command(run_mark, "mark a class's hand-ins, each in a sandbox")
    hand_in_options(add)
    add("--csv", default="marks.csv", metavar="FILE", help="default: %(default)s; pages go by it")
    add("--seconds", type=float, default=120, help="for each notebook; default: %(default)s")
    files = {"action": "append", "type": Path, "default": [], "metavar": "FILE"}
    add("--exercises", **files, help="your copy of a .py with more exercises; it can be repeated")
    several = {"action": "extend", "nargs": "+", "type": int, "default": []}
    add("--lesson", **several, metavar="N", help="default: those that half the class handed in")

    add = command(run_nbgrader, "write the lessons as assignments for nbgrader")
    add("folder", metavar="DIR", help="the folder of the nbgrader course")

    add = command(run_tournament, "play lesson 8's bots, each in a sandbox")
    hand_in_options(add)
    add("--page", default="tournament.html", metavar="FILE", help="default: %(default)s")
    add("--seed", type=int, default=0, help="picks the deals; choose it once the bots are in")
    add("--deals", type=int, default=50, metavar="N", help="for each pair; default: %(default)s")
    add("--seconds", type=float, default=30, help="for a bot's round of moves; default: 30")

    add = command(run_site, "write the site, for any static web host")
    add("folder", nargs="?", default="wordlab-site", metavar="DIR", help="default: %(default)s")
    add("--serve", action="store_true", help="then preview it on this computer")
    add("--port", type=int, default=8000, metavar="N", help="for --serve; default: %(default)s")
    add("--solutions", action="store_true", help="also publish the answers and teacher's notes")
    own_files = {"action": "extend", "nargs": "+", "type": Path, "default": []}
    add("--add", **own_files, metavar="FILE", help="notebooks of your own, and files for them")
    add("--words", metavar="FILE", help="a word list of your own")
    reading_options(add)

    add = command(run_guess, "play Guess the Number")
    add("maximum", nargs="?", default="100", metavar="MAX")
    add("--role", choices=ROLES, help="who guesses; default: computer")
    add("--guesser", choices=GUESSERS, default="binary", help="the computer's method")
    add("--adversary", action="store_true", help="guess against a keeper with no fixed number")
    add("--seed", type=int)

    add = command(run_ghost, "play Ghost")
    add("players", nargs="*", metavar="PLAYER", help=f"a name, or a bot: {', '.join(BOTS)}")
    add("--variant", choices=VARIANTS, default="ghost")
    add("--min-length", type=int, default=3, metavar="N", help="the shortest word that counts")
    add("--on-invalid", choices=ON_INVALID, default="retry", help="what an invalid play does")
    add("--seed", type=int)
    word_options(add, edits=False)

    add = command(run_journey, "play Word Journey")
    add("--difficulty", type=int, default=3, metavar="N", help="1 to 15; default: 3")
    add("--start", metavar="WORD")
    add("--scoring", choices=SCORINGS, default="square")
    add("--targets", type=int, metavar="N", help="end after this many targets")
    add(
        "--familiar",
        action=argparse.BooleanOptionalAction,
        help="only targets that a twelve-year-old knows; default: on, unless there is a seed",
    )
    add("--resume", metavar="FILE", help="go on with a saved game, which has its own settings")
    add("--seed", type=int)
    word_options(add)

    add = command(run_puzzle, "join two or three words; with none given, today's puzzle")
    add("given", nargs="*", metavar="WORD")
    add("--code", default=datetime.date.today(), help="any word, number or date")
    add("--size", type=int, choices=(2, 3), default=2, help="how many words a code gives")
    add("--familiar", action="store_true", help="only words that a twelve-year-old knows")
    word_options(add)

    add = command(run_ladder, "print a shortest ladder")
    add("start", metavar="FROM")
    add("goal", metavar="TO")
    word_options(add)

    add = command(run_words, "report on a word list")
    add("words", metavar="FILE")
    add("--list", action="store_true", help="print just its words, one a line")
    reading_options(add)
    return top


def parse(arguments: Sequence[str]) -> Options:
    given = list(arguments)
    if not given or (given[0].startswith("-") and given[0] not in ("-h", "--help")):
        given.insert(0, "lab")
    if given[0] not in PASS_OPTIONS_ON:
        return parser().parse_args(given)
    own: list[str] = []
    rest: list[str] = []
    for before, word in pairwise(given):
        is_own = word in OWN_FLAGS or OWN_OPTIONS & {before, word.partition("=")[0]}
        (own if is_own else rest).append(word)
    # DIR comes before any Jupyter option, so that "--port 8890" is not read as a folder.
    folder = rest[:1] if rest and not rest[0].startswith("-") else []
    return parser().parse_args([given[0], *folder, *own], Options(passed_on=rest[len(folder) :]))


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        options.run(options)
    except EOFError:
        print("\nGoodbye.")
    except KeyboardInterrupt:
        print("\nGoodbye.")
        return 130
    except BrokenPipeError:  # As in `wordlab words FILE --list | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (Refusal, OSError) as error:
        print(f"wordlab: {error}", file=sys.stderr)
        return 1
    return 0
