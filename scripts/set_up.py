"""Make sure that .venv holds this project and the versions pinned in FILE.

python scripts/set_up.py FILE

The launchers run this with the computer's own Python, so it uses only the standard library.
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

PROJECT = Path(__file__).resolve().parents[1]
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SUITS = "import sys; sys.exit(sys.version_info < (3, 11))"
# Windows words its errors in the user's language, so they are known by number.
ADVICE = {
    r"No space left|WinError 112]": "The disk is full. Free some space, then try again.",
    r"WinError 32]": "A file is in use. Close any other Number Sleuth window, then try again.",
    r"Permission denied|Read-only file system|WinError (5|19|65)]": (
        "This folder can't be written to. Copy it to one of your own, and run it there."
    ),
    r"Long Path support|WinError 206]": (
        "This folder's path is too long for Windows. Move it to one with a shorter path, and run it there."
    ),
    # Hatchling is fetched first and runs anywhere, so only a blocked connection can hide it.
    r"Retrying \(Retry|timed out|distribution found for hatchling": (
        "The downloads can't be reached. Check the internet connection, then try again."
    ),
}


def run(python: Path | str, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [python, *arguments],
        cwd=PROJECT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def works(*arguments: str) -> bool:
    try:
        return run(PYTHON, *arguments).returncode == 0
    except OSError:
        return False


def why_not(said: str) -> str | None:
    for sign, advice in ADVICE.items():
        if re.search(sign, said):
            return advice
    if missing := re.search(r"No matching distribution found for ([^\s;]+)", said):
        bits = "" if sys.maxsize > 2**32 else "32-bit "
        return (
            f"{missing[1]} has no build for {bits}{run(PYTHON, '-V').stdout.strip()} on this computer "
            f"({platform.system()} {platform.machine()}). "
            "docs/hosting.md lists the computers and Pythons that work."
        )
    return None


def fail(said: str, otherwise: str = "The lines above say why.") -> NoReturn:
    print(said.rstrip(), f"Setting up failed. {why_not(said) or otherwise}", sep="\n", file=sys.stderr)
    sys.exit(2)


def make_environment() -> None:
    made = run(sys.executable, "-m", "venv", "--clear", str(VENV))
    if made.returncode:
        remedy = (
            "Delete the .venv folder, then try again."
            if os.name == "nt"
            else "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )
        fail(made.stdout, f"Python could not make an environment. {remedy}")


def install(pins: str) -> None:
    # Without --only-binary, a missing build ends in pages of a compiler's errors.
    options = ("--quiet", "--disable-pip-version-check", "--only-binary", ":all:")
    installed = run(PYTHON, "-m", "pip", "install", *options, "--requirement", pins, "--editable", ".")
    # The path to src is written in UTF-8. On Windows, Python 3.11 misreads that under a name such as José.
    for link in VENV.glob("Lib/site-packages/*numbersleuth.pth"):
        link.write_text("../../../src\n")
    if installed.returncode:
        fail(installed.stdout)
    run(PYTHON, "-m", "compileall", "-q", "src")


def set_up(pins: str) -> None:
    stamp = VENV / f"{pins}.installed"
    # The folder counts too: an environment stops working when it is moved.
    facts = [bytes(PROJECT), (PROJECT / pins).read_bytes(), (PROJECT / "pyproject.toml").read_bytes()]
    wanted = hashlib.sha256(b"\0".join(facts)).hexdigest()
    # It also stops when the Python that made it is replaced.
    if stamp.exists() and stamp.read_text() == wanted and works("-c", "import numbersleuth"):
        return
    print("Setting up. The first time takes a minute or two.", file=sys.stderr)
    # This finds a read-only folder before any download. On Windows, os.access can't.
    VENV.mkdir(exist_ok=True)
    stamp.write_text("")
    if not (works("-c", SUITS) and works("-m", "pip", "--version")):
        make_environment()
    install(pins)
    stamp.write_text(wanted)


if __name__ == "__main__":
    try:
        set_up(sys.argv[1])
    except OSError as error:
        fail(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
