"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from numbersleuth.cli import main

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["README.md", "docs/api.md", "docs/library.md"])
def test_python_examples(name):
    results = doctest.testfile(str(PROJECT / name), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_library_page_shows_what_its_commands_print(capsys):
    page = (PROJECT / "docs/library.md").read_text("utf-8")
    examples = re.findall(r"^\$ numbersleuth (.+)\n([^$`]+)", page, re.MULTILINE)
    assert examples
    for command, printed in examples:
        assert (main(shlex.split(command)), capsys.readouterr().out) == (0, printed)


def test_links():
    links = [
        (page, link) for page in PAGES for link in re.findall(r"]\(([^):#]+)[)#]", page.read_text("utf-8"))
    ]
    assert links
    assert [f"{page.name}: {link}" for page, link in links if not (page.parent / link).exists()] == []


def test_the_rules_and_the_reader_load_nothing_heavy():
    script = (
        "import sys; from numbersleuth.games import registry, where; where.understand('is 1 on top');"
        "where.Position().read('is 1 on top? yes');"
        "[registry.find_position(key)() for key in registry.GAMES];"
        "print(*{'numpy', 'numba', 'fastapi', 'sqlalchemy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
