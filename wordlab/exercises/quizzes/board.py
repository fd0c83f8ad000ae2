"""The quiz on screen: a trace table to fill in, beside the picture that follows it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import count as counting
from random import Random
from typing import Any

import anywidget
import ipywidgets
import traitlets

from wordlab.common.phrases import count
from wordlab.common.seeds import seed_or_random
from wordlab.exercises.quizzes import tables
from wordlab.exercises.quizzes.attempt import SHOWN, Attempt, Feedback
from wordlab.exercises.quizzes.topics import (
    LEVELS,
    MIXED,
    SAMPLE_SEED,
    SEEDS,
    TOPICS,
    checked_level,
    make_problem,
    seed_for,
    topics_in,
)
from wordlab.exercises.record import recorder
from wordlab.ui import static
from wordlab.ui.boards.controls import classed, set_visible
from wordlab.ui.boards.panel import Panel, View
from wordlab.ui.composite import CompositeWidget

MOST_BUTTONS = 3


class QuestionLine(anywidget.AnyWidget):
    """Every quiz has one, so it also brings their style."""

    _esm = static.read("quiz.js")
    _css = static.read("quiz.css")
    text = traitlets.Unicode().tag(sync=True)


@dataclass(frozen=True)
class QuizView(View):
    table: str = ""  # HTML.

    def html(self) -> str:
        return self.table


class Quiz(Panel):
    def __init__(self, topics: list[str], level: int, seed: int | None) -> None:
        super().__init__("Quiz", "")
        self._topics, self._given_seed, self._first_level = topics, seed, level
        self._question = classed(QuestionLine(), "wl-ask")
        self._code = classed(ipywidgets.HTML(), "wl-quiz-code")
        self._level_menu = self._menu("Level", {f"Level {n}": n for n in LEVELS}, level)
        titles = {"Mixed": MIXED} | {TOPICS[name].title: name for name in topics}
        self._topic_menu = self._menu("Topic", titles, MIXED)
        self._choices = [self._choice_button() for _ in range(MOST_BUTTONS)]
        self._another = self._button("Another", self._next_problem)
        self._show_me = self._button("Show me", lambda: self._tell(self._work.reveal()))
        self._lay_out()
        self._left_off: dict[tuple[str, int], tuple[int, Attempt, bool]] = {}  # By the two menus.
        own = seed_for(recorder.learner, *topics) if recorder.learner else Random().choice(SEEDS)
        self._begin(self._untried(own) if seed is None else seed)
        self._redraw()

    def another(self) -> None:
        """Do what pressing Another does."""
        self._attempt(self._next_problem)

    def _menu(self, name: str, options: dict[str, Any], value: Any) -> Any:
        menu = ipywidgets.Dropdown(options=options, value=value, tooltip=name)
        menu.observe(lambda _: self._attempt(self._switch), "value")
        return menu

    def _choice_button(self) -> Any:
        button = self._button("", lambda: self._entered(button.description), "wl-main")
        return button

    def _lay_out(self) -> None:
        self.add_class("wl-quiz")
        self._facts._dom_classes = ["wl-quiz-table"]
        self._side.children = (self._facts, self._status, self._question, self._entry)
        self._add_controls([*self._choices, self._show_me])
        beside = classed(ipywidgets.VBox([self._code, self._live]), "wl-quiz-picture")
        self._body.children = (self._side, beside)
        for widget in (self._another, self._level_menu, self._topic_menu):
            self._add_to_header(widget)
        set_visible(self._topic_menu, len(self._topics) > 1)

    def _topic_for(self, seed: int) -> str:
        chosen = self._topic_menu.value
        return str(self._topics[seed % len(self._topics)] if chosen == MIXED else chosen)

    def _name_of(self, seed: int) -> str:
        return f"{self._topic_for(seed)} {self._level_menu.value} {seed}"

    def _untried(self, seed: int) -> int:
        return next(each for each in counting(seed) if self._name_of(each) not in recorder.tried)

    def _switch(self) -> None:
        """A half-done problem waits for its level and topic to be chosen again."""
        left = self._left_off.get((self._topic_menu.value, self._level_menu.value))
        if left and not left[1].finished:
            self._show(*left)
        else:
            self._begin(self._untried(self.seed))

    def _begin(self, seed: int) -> None:
        problem = make_problem(self._topic_for(seed), self._level_menu.value, seed)
        self._show(seed, Attempt(problem), self._name_of(seed) not in recorder.tried)

    def _show(self, seed: int, work: Attempt, is_fresh: bool) -> None:
        """A problem that is not fresh has been seen before, so finishing it does not count."""
        self.topic, self.level, self.seed = self._topic_for(seed), self._level_menu.value, seed
        self._work, self._is_fresh, self._slips_told = work, is_fresh, len(work.slips)
        self._left_off[self._topic_menu.value, self.level] = seed, work, is_fresh
        problem, title = self._work.problem, TOPICS[self.topic].title
        self._header.children[0].value = f"Quiz: {escape(title)}<small>seed {seed}</small>"
        self._help.value = tables.instructions(problem)
        self._live.reset_view()
        self._say("Fill in the table. Each answer is checked as you give it.")

    def _next_problem(self) -> None:
        """A given seed counts up, so a class gets the same problems. Others jump at random."""
        old = self._work.problem.task
        leap = len(self._topics) * Random().randrange(1000) if self._given_seed is None else 0
        self._begin(self.seed + leap + 1)
        while self._work.problem.task == old:
            self._begin(self.seed + 1)

    def _entered(self, text: str) -> None:
        self._tell(self._work.enter(text))

    def _clicked(self, node: str) -> None:
        self._entered(self._work.problem.nodes[node])

    def _tell(self, feedback: Feedback) -> None:
        name, slips = self._name_of(self.seed), self._work.slips
        for slip in slips[self._slips_told :]:
            recorder.slipped(self.topic, name, slip)
        self._slips_told = len(slips)
        if self._work.finished:
            if self._is_fresh:
                recorder.finished_quiz(self.topic, name, not slips)
            feedback = feedback._replace(text=f"{feedback.text} {self._work.problem.ending}")
        self._say(*feedback)

    def _view(self) -> View:
        work, picture = self._work, self._work.picture()
        if work.finished:
            return QuizView(picture, work.problem.task, table=tables.trace_table(work))
        blank = work.blank
        for node in picture.network.nodes:
            entry = work.problem.nodes.get(node["id"])
            node["clickable"] = entry in blank.words
            if entry in work.written[blank.cell]:
                node["group"] = "good"  # It is in the list that is being written.
        prompt = "A number" if blank.is_number else "Your answer"
        return QuizView(
            picture, work.problem.task, (), prompt, tables.trace_table(work, blank.cell)
        )

    def _redraw(self) -> None:
        super()._redraw()
        work = self._work
        self._code.value = tables.code_of(work.problem)
        self._question.text = _summary(work.slips) if work.finished else work.blank.ask
        labels = [] if work.finished else work.blank.buttons
        for place, button in enumerate(self._choices):
            button.description = labels[place] if place < len(labels) else ""
            set_visible(button, place < len(labels))
        self._show_me.disabled = work.finished
        (self._another.add_class if work.finished else self._another.remove_class)("wl-main")

    def __repr__(self) -> str:
        return f"<Quiz: {', '.join(self._topics)}, level {self._first_level}>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The still picture has a fixed seed. Handouts read `data-quiz` to make the answer key."""
        seed = SAMPLE_SEED if self._given_seed is None else self._given_seed
        topic, level = self._topics[seed % len(self._topics)], self._first_level
        still = (
            f'<p data-quiz="{topic} {level} {seed}"><b>Quiz: {escape(TOPICS[topic].title)}</b></p>'
            f"{tables.question_on_paper(make_problem(topic, level, seed))}"
            '<p class="wl-run-me"><i>This is a still picture. Run the cell to play.</i></p>'
        )
        live = CompositeWidget._repr_mimebundle_(self, **options)
        return {**live, "text/plain": repr(self), "text/html": still}


def _summary(slips: list[str]) -> str:
    shown, wrong = slips.count(SHOWN), [slip for slip in slips if slip != SHOWN]
    how = [count(len(wrong), "slip")] * bool(wrong) + [f"{count(shown, 'answer')} shown"] * bool(
        shown
    )
    commonest = Counter(filter(None, wrong)).most_common(1)
    named = "".join(f" Watch out for this: {name}." for name, _ in commonest)
    return f"Finished, with {' and '.join(how) or 'no slips'}.{named} Press Another for a new one."


def quiz(topic: str | Sequence[str], *, seed: int | None = None, level: int = 1) -> Quiz:
    """A fresh problem to trace by hand, at level 1, 2 or 3.

    The topics are binary_search, trie, recursion, minimax, bfs, dfs, dijkstra, a_star and
    edit_distance. A list of them takes each in turn, and "mixed" takes them all. A seed gives
    everyone the same problem. With none, each learner gets their own.
    """
    checked_seed = None if seed is None else seed_or_random(seed)
    return Quiz(topics_in(topic), checked_level(level), checked_seed)
