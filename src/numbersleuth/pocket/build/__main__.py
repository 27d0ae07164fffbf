"""Build the pocket edition: a static site in DIR, and the single file DIR/number-sleuth.html."""

import argparse
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from . import forms, front, packages, python, sheets
from .packs import Files

PROJECT = front.PACKAGE.parents[1]


def build() -> Files:
    with TemporaryDirectory() as name, ProcessPoolExecutor() as workers:
        libraries = Path(name, "libraries")
        packages.install(libraries)
        compiling = workers.submit(
            python.packs, PROJECT / "node_modules" / "pyodide", libraries, Path(name, "pocket")
        )
        printed = sheets.pack(workers)
        first = front.pack(libraries, packages.licences(libraries, PROJECT / "LICENSE"))
        return forms.both([first, *compiling.result(), printed])


def write(folder: Path, files: Files) -> None:
    """An earlier build's packs go last, so that a folder that is being served is always whole."""
    for name, content in files.items():
        (folder / name).write_bytes(content)
    for old in folder.glob(f"*-{'[0-9a-f]' * 12}.bin"):
        if old.name not in files:
            old.unlink()


def main() -> None:
    parser = argparse.ArgumentParser("./pocket", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    folder: Path = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if (page := folder / "index.html").exists() and b'id="pack-front"' not in page.read_bytes():
            parser.error(f"{page} is some other page, and would be lost. Choose another folder.")
        print("Building the pocket edition. It takes a minute or so.", file=sys.stderr)
        write(folder, build())
    except OSError as error:
        parser.error(f"{error.filename or folder} can’t be used ({error.strerror}).")
    except subprocess.CalledProcessError:
        sys.exit("Building failed. The lines above say why.")
    print(f"To play or to send to someone: {folder / forms.SINGLE_FILE}")
    print(f"To put on a web host: everything in {folder}")


if __name__ == "__main__":
    main()
