"""`python -m benchmarks [GROUP ...]` prints a table of results. See docs/performance.md."""

import sys

from benchmarks import (
    algorithms,
    challenges,
    classroom,
    contest,
    counting,
    desk,
    marking,
    painting,
    reruns,
    scaling,
    site,
    startup,
    tournament,
)

GROUPS = {
    "painting": painting.rows,
    "algorithms": algorithms.rows,
    "counting": counting.rows,
    "startup": startup.rows,
    "reruns": reruns.rows,
    "scaling": scaling.rows,
    "classroom": classroom.rows,
    "marking": marking.rows,
    "desk": desk.rows,
    "challenges": challenges.rows,
    "contest": contest.rows,
    "tournament": tournament.rows,
    "site": site.rows,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(GROUPS):
        sys.exit(f"No group is called {unknown.pop()}. The groups are {', '.join(GROUPS)}.")
    print("| work | baseline | wordlab | ratio | goal | met |\n|---|---|---|---|---|---|")
    missed = 0
    for name in names or GROUPS:
        for row in GROUPS[name]():
            print(row, flush=True)
            missed += not row.met
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
