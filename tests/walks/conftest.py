"""A walk starts with a README command, and then uses only what is on the screen.

It types no address and never asks `jupyterapp`, so it meets whatever a user would.
"""

import pytest
from playwright.sync_api import sync_playwright

from tests.walks.computer import Computer
from tools.lab import CHROMIUM


@pytest.fixture
def computer(tmp_path):
    if CHROMIUM is None:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield Computer(playwright, tmp_path)
