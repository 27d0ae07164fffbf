"""What is installed on each kind of computer, and what `./run` says when that fails."""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = Path(__file__).parents[2]
NEEDED = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
PINNED = (PROJECT / "requirements.txt").read_text().splitlines()
INTEL_MAC, ARM_WINDOWS = ("darwin", "x86_64"), ("win32", "ARM64")
# The minor versions of Python that Numba is built for.
COMPUTERS = {
    INTEL_MAC: range(11, 14),
    ARM_WINDOWS: range(12, 15),
    ("darwin", "arm64"): range(11, 16),
    ("win32", "AMD64"): range(11, 16),
    ("linux", "x86_64"): range(11, 16),
    ("linux", "aarch64"): range(11, 16),
    ("linux", "armv7l"): (),
}


def applying(lines, computer, minor):
    facts = {"sys_platform": computer[0], "platform_machine": computer[1]}
    facts |= {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.5"}
    return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(facts)]


@pytest.mark.parametrize("minor", range(11, 17))
@pytest.mark.parametrize("computer", COMPUTERS, ids="-".join)
def test_each_computer_is_pinned_to_versions_that_are_built_for_it(computer, minor):
    pins = applying(PINNED, computer, minor)
    versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}
    assert len(versions) == len(pins)
    assert all(versions[each.name] in each.specifier for each in applying(NEEDED, computer, minor))
    assert ("typst" not in versions) == (computer == ARM_WINDOWS)
    numba = "0.62.1" if computer == INTEL_MAC else "0.68.1"
    assert versions.get("numba") == (numba if minor in COMPUTERS[computer] else None)


@pytest.fixture
def checkout(tmp_path):
    """Just enough of one for `./run` to start setting up."""
    (tmp_path / "scripts").mkdir()
    for name in ("run", "scripts/environment.sh", "scripts/set_up.py", "pyproject.toml", "requirements.txt"):
        shutil.copy(PROJECT / name, tmp_path / name)
    return tmp_path


def program(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


def last_words(checkout, **environment):
    usual = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    done = subprocess.run([checkout / "run"], env=usual | environment, capture_output=True, text=True)
    assert done.returncode == 2
    return done.stderr.splitlines()[-1]


def test_a_missing_build_is_not_blamed_on_the_connection(checkout):
    """A real pip, which is offered no downloads."""
    venv.create(checkout / ".venv", with_pip=True)
    offline = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
    assert "Check the internet connection" in last_words(checkout, **offline)

    # With no Hatchling to fetch, the first thing that pip misses is a compiled package.
    (checkout / "pyproject.toml").write_text(
        '[build-system]\nrequires = ["numba==0.68.1"]\nbuild-backend = "none"\n'
    )
    assert last_words(checkout, **offline).startswith(
        "Setting up failed. numba==0.68.1 has no build for Python 3."
    )


@pytest.mark.parametrize(
    ("pip_says", "advice"),
    [
        ("ERROR: [Errno 28] No space left on device", "The disk is full"),
        ("ERROR: [Errno 13] Permission denied: '.venv/lib'", "can't be written to"),
        ("Retrying (Retry(total=0))\nERROR: No matching distribution found for numba", "internet connection"),
        ("ERROR: [WinError 112] Espace insuffisant sur le disque", "The disk is full"),
        ("ERROR: [WinError 5] Zugriff verweigert", "can't be written to"),
        ("ERROR: [WinError 32] Der Prozess kann nicht zugreifen", "Close any other Number Sleuth window"),
        ("HINT: this system does not have Windows Long Path support enabled", "a shorter path"),
        ("ERROR: Something new", "The lines above say why"),
    ],
)
def test_other_failures_are_named(checkout, pip_says, advice):
    program(checkout / ".venv/bin/python", f'[ "$3" != install ] || {{ echo "{pip_says}" >&2; exit 1; }}')
    assert advice in last_words(checkout)


def test_it_installs_again_only_after_a_change(checkout, tmp_path_factory):
    program(
        checkout / ".venv/bin/python",
        """case "$2 $3" in
        "pip install") echo installed >>installs; rm -f lost ;;
        "import numbersleuth ") [ ! -e lost ] ;;
        esac""",
    )

    def installs_after_running(folder):
        subprocess.run([folder / "run"], check=True)
        return len((folder / "installs").read_text().split())

    assert [installs_after_running(checkout) for _ in range(2)] == [1, 1]
    (checkout / "requirements.txt").write_text("rich==15.0.0\n")
    assert installs_after_running(checkout) == 2
    (checkout / "lost").touch()  # as when the computer's Python is replaced
    assert installs_after_running(checkout) == 3
    moved = shutil.copytree(checkout, tmp_path_factory.mktemp("moved") / "José & Ana (100%)")
    assert [installs_after_running(moved) for _ in range(2)] == [4, 4]


def test_the_windows_launcher_is_checked_out_as_cmd_needs_it():
    """With bare line feeds it can miss a label, and it reads other letters in the console's code page."""
    text = (PROJECT / "run.cmd").read_bytes()
    assert text.isascii()
    assert text.count(b"\r\n") == text.count(b"\n")


def test_a_python_that_is_too_old_is_passed_over(checkout):
    def python(name, minor):
        """It runs code and scripts as that version, and only notes the modules that it is asked to run."""
        facts = f"import runpy, sys; sys.version_info = (3, {minor}); sys.executable = '$0'"
        script = "runpy.run_path('$1', run_name='__main__')"
        program(
            checkout / name,
            f"""case $1 in
            -c) exec {sys.executable} -c "{facts}; $2" ;;
            -m) echo "$2" >>"$0.ran" ;;
            *) exec {sys.executable} -c "{facts}; {script}" "$2" ;;
            esac""",
        )

    for name in ("python3", "python3.14", "python3.13", "python3.12", "python3.11", "python"):
        python(f"bin/{name}", 10)
    python(".venv/bin/python", 10)
    path = f"{checkout / 'bin'}:{os.environ['PATH']}"
    assert "needs Python 3.11 or newer" in last_words(checkout, PATH=path)

    python("bin/python3.13", 13)
    subprocess.run([checkout / "run"], env={"PATH": path}, check=True)
    assert {file.name: file.read_text() for file in checkout.glob("bin/*.ran")} == {
        "python3.13.ran": "venv\n"
    }
