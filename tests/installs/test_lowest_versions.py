"""Every dependency at exactly the lowest version that pyproject.toml allows."""

import tomllib

from playwright.sync_api import sync_playwright

from tests.walks.computer import Computer
from tests.walks.steps import tour


def stated(checkout):
    return tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def floor(requirement):
    return requirement.split(",")[0].replace(">=", "==")


def test_the_lowest_versions(call, checkout, install, play_boards, tmp_path):
    project = stated(checkout)
    wanted = [*project["dependencies"], *project["optional-dependencies"]["site"]]
    programs = install("--editable", f"{checkout}[dev]", versions=[*map(floor, wanted)])
    play_boards(programs / "python")
    with sync_playwright() as playwright:
        computer = Computer(playwright, tmp_path, [programs / "wordlab"])
        with computer.using() as page:
            tour(page)
    parts = [
        "tests/test_private_parts.py",
        "tests/classroom",
        "tests/ui",
        "tests/words",
        "tests/site/test_building.py",
        "notebooks",
    ]
    assert " passed" in call(programs / "python", "-m", "pytest", "-q", *parts, cwd=checkout)
