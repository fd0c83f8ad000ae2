"""Every name that the docs show is still where it was, and takes its arguments as it did.

The fixture maps "module:name" to the parameters. A * marks one that must be given by name.
"""

import inspect
import json
import re
from importlib import import_module
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[1] / "docs"
RELEASED = json.loads(
    (Path(__file__).parent / "fixtures" / "released-names.json").read_text(encoding="utf-8")
)


@pytest.mark.parametrize("place", RELEASED)
def test_a_released_name_still_works(place):
    module, name = place.split(":")
    found = getattr(__import__(module, fromlist=[name]), name)
    if parameters := RELEASED[place]:
        signature = inspect.signature(found)
        in_order = [each for each in parameters if not each.startswith("*")]
        assert list(signature.parameters)[: len(in_order)] == in_order
        assert {each.lstrip("*") for each in parameters} <= set(signature.parameters)
        signature.bind(*in_order, **{each[1:]: None for each in parameters if each[0] == "*"})


def test_the_docs_show_these_names_and_the_packages_offer_no_others():
    docs = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", docs, re.DOTALL))
    assert {place.split(":")[1] for place in RELEASED} - set(re.findall(r"\w+", code)) == set()
    packages = ["", ".guess", ".ghost", ".ghost.contest", ".journey", ".exercises"]
    for package in (import_module(f"wordlab{each}") for each in packages):
        assert {f"{package.__name__}:{name}" for name in package.__all__} <= set(RELEASED)
