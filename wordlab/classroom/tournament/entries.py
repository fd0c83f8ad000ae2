"""Chooses the bot that plays for a learner: the copy and the definition that `mark` would count."""

from dataclasses import dataclass, field
from functools import partial

from wordlab.classroom.handins.learner import Learner
from wordlab.classroom.handins.work import Work
from wordlab.classroom.sandbox.runner import Host, Run, Task
from wordlab.classroom.sandbox.versions import Version
from wordlab.classroom.tournament.worker import Audition, audition, prepare
from wordlab.common.phrases import count, listed, shorten
from wordlab.ghost.contest.referee import UNSTEADY


@dataclass
class Bot:
    work: Work
    name: str
    audition: Audition

    @property
    def version(self) -> Version:
        return self.audition.version


@dataclass
class Entry:
    name: str
    bot: Bot | None = None
    notes: list[str] = field(default_factory=list)


def entry_of(learner: Learner, bots: list[str], host: Host, seconds: float) -> Entry:
    """Of each bot in turn: the latest that passes its check, or else the latest that can play.

    If none can, one that forfeits is entered, so that its writer hears why.
    """
    troubles = dict.fromkeys(learner.notes + learner.doubts)
    tried, lost, inside = list[Bot](), "", host.syllabus
    for name in bots:
        hear = partial(audition, syllabus=inside)
        task = Task(partial(prepare, inside, [name]), hear, Audition | None)
        for work in (work for work in reversed(learner.works) if name in work.code):
            outcome = host.finish(Run(work, [name], task, [name], seconds))
            troubles |= dict.fromkeys(outcome.notes)
            lost = lost or outcome.lost.get(name, "")
            if heard := outcome.results.get(name):
                tried.append(Bot(work, name, heard))
                if heard.version.passes:
                    break
        if any(not bot.audition.fault for bot in tried):
            break
    if not tried:
        absent = f"no {listed(bots, 'or')} was found in {count(len(learner.files), 'file')}"
        why = f"withdrawn, as the bot {lost}" if lost else f"did not play, as {absent}"
        return Entry(learner.name, notes=[why, *troubles] if learner.files else learner.notes)
    best = max(tried, key=lambda bot: (not bot.audition.fault, bot.version.passes))
    return Entry(learner.name, best, [*_remarks(best, tried, bots[0], lost, learner), *troubles])


def _remarks(best: Bot, tried: list[Bot], wanted: str, lost: str, learner: Learner) -> list[str]:
    fault = next((bot.audition.fault for bot in tried if bot.name == wanted), lost)
    why = f"{wanted} {shorten(fault, 120)}" if fault else f"no {wanted} was found"
    copies = [work for work in learner.works if best.name in work.defined]
    remarks = {
        f"{why}, so {best.name} played": best.name != wanted,
        f"of {len(copies)} copies, the one in {best.work.name} played": len(copies) > 1,
        f"an earlier {best.name} played, as the last one fails its check": not best.version.is_last,
        f"{best.name} played, though it fails its check": not best.version.passes,
        f"the bot {UNSTEADY}": not best.audition.is_steady,
        f"the bot calls wordlab's own {listed(best.audition.borrowed)}": best.audition.borrowed,
        "it has solution cells, as the teacher's copy does": best.work.has_solutions,
    }
    return [remark for remark, applies in remarks.items() if applies]
