"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_python_examples(name):
    results = doctest.testfile(str(PROJECT / name), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_links():
    links = [
        (page, link) for page in PAGES for link in re.findall(r"]\(([^):#]+)[)#]", page.read_text("utf-8"))
    ]
    assert links
    assert [f"{page.name}: {link}" for page, link in links if not (page.parent / link).exists()] == []


def test_the_rules_and_the_reader_load_nothing_heavy():
    script = (
        "import sys; from numbersleuth.games import registry, where; where.understand('is 1 on top');"
        "print(*{'numpy', 'numba', 'fastapi', 'sqlalchemy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
