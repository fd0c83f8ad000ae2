"""A class of 30 on one lesson, marked at the desk, beside `wordlab mark`."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from benchmarks.marking import LEARNERS, finished, hand_in, mark
from benchmarks.measure import Row
from tools.lite import LONG, Tab, device, hosting
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.sandbox.hosts import host_for


def at_the_desk(tab: Tab, download: Path) -> tuple[float, float]:
    """The seconds from the drop to the first row, and to the last."""
    page = tab.page
    page.goto(f"{tab.address}teacher/")
    expect(page.get_by_role("button", name="Choose files")).to_be_visible(timeout=LONG)
    tab.give_file(page.get_by_role("button", name="Choose files").click, download)
    began, times = perf_counter(), []
    for shown in ("document.querySelector('.grid td')", "progress.textContent.includes('✓')"):
        page.wait_for_function(shown, polling=100, timeout=5 * LONG)
        times.append(perf_counter() - began)
    page.get_by_role("link", name="Marks", exact=True).click()
    expect(page.get_by_role("cell", name="5 of 5")).to_have_count(2 * LEARNERS)
    return times[0], times[1]


def rows() -> Iterator[Row]:
    host_for(Syllabus())  # Preparing it is no part of the baseline.
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        root = Path(name)
        command = [sys.executable, "-m", "wordlab", "site", str(root / "site")]
        subprocess.run(command, check=True, capture_output=True)
        baseline, _ = mark(root / "class", hand_in(root / "class", finished()[:1], LEARNERS))
        download = Path(shutil.make_archive(str(root / "class"), "zip", root / "class"))
        with (
            hosting(root / "site") as host,
            sync_playwright() as playwright,
            device(playwright, root / "profile") as browser,
        ):
            first, last = at_the_desk(Tab(browser, f"http://127.0.0.1:{host.port}/"), download)
    yield Row("desk: the first row, beside 15 s", 15, first, 1, True, "s")
    yield Row(f"desk: {LEARNERS} hand-ins, beside the command", baseline, last, 2, True, "s")
