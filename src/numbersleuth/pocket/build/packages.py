"""The libraries that go into the pocket edition, fetched by pip and checked against their hashes."""

import subprocess
import sys
from pathlib import Path

REQUIREMENTS = Path(__file__).with_name("requirements.txt")
# MarkupSafe and RapidFuzz have no wheel for a browser. Their Linux wheels also hold plain Python.
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
PYTHON = "3.14"

_NOTICE = """The pocket edition of Number Sleuth holds these works, each under its own licence.

Pyodide, unchanged, is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds Python, under the Python Software Foundation License: https://docs.python.org/3/license.html
"""


def install(folder: Path) -> None:
    options = [
        "--quiet",
        "--disable-pip-version-check",
        "--root-user-action=ignore",
        "--no-compile",
        "--no-deps",
    ]
    options += ["--require-hashes", "--only-binary=:all:", f"--python-version={PYTHON}"]
    options += ["--ignore-requires-python"]  # pip would hold it against the Python that is building
    options += [f"--platform={platform}" for platform in PLATFORMS]
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        *options,
        f"--target={folder}",
        "-r",
        str(REQUIREMENTS),
    ]
    subprocess.run(command, check=True)


def licences(folder: Path, own: Path) -> bytes:
    found = sorted(path for name in ("LICEN[CS]E*", "OFL*", "COPYING*") for path in folder.rglob(name))
    texts = {"Number Sleuth": own} | {str(p.relative_to(folder)): p for p in found if p.is_file()}
    parts = (f"\n\n===== {name} =====\n\n".encode() + path.read_bytes() for name, path in texts.items())
    return _NOTICE.encode() + b"".join(parts)
