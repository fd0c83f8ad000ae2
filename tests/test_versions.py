"""constraints.txt is the one set of versions that start.py installs."""

import ast
import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LINES = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
PINS = [Requirement(line) for line in LINES if not line.startswith("#")]
EXTRAS = PROJECT["optional-dependencies"]


def names_in(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


def test_all_that_is_asked_for_has_one_exact_release_and_no_address():
    assert [
        pin for pin in PINS if not re.fullmatch(r"==[\d.]+(post\d+)?", str(pin.specifier))
    ] == []
    assert "://" not in "".join(LINES)
    here = {
        canonicalize_name(pin.name): str(pin.specifier).removeprefix("==")
        for pin in PINS
        if not pin.marker or pin.marker.evaluate()
    }
    for wanted in map(Requirement, [*PROJECT["dependencies"], *EXTRAS["site"], *EXTRAS["dev"]]):
        assert here[canonicalize_name(wanted.name)] in wanted.specifier


def test_all_that_is_imported_is_declared():
    nodes = [n for f in ROOT.glob("wordlab/**/*.py") for n in ast.walk(ast.parse(f.read_bytes()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    imported |= {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    outside = {name.split(".")[0] for name in imported} - sys.stdlib_module_names - {"wordlab"}
    owners = metadata.packages_distributions()
    declared = names_in([*PROJECT["dependencies"], *EXTRAS["site"]])
    assert [name for name in outside if not names_in(owners[name]) & declared] == []


def test_environment_yml_states_the_same():
    listed = (ROOT / "environment.yml").read_text(encoding="utf-8").replace("_", "-")
    listed = re.sub(r" +#.*", "", listed)
    listed = re.sub(r"(matplotlib|nbconvert)-\w+", r"\1", listed)  # conda-forge's smaller builds.
    for requirement in PROJECT["dependencies"]:
        assert f"- {requirement.replace('==', '=')}\n" in listed
