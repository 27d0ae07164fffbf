"""The packs that the workers need: Pyodide, the product with its small libraries, and NumPy."""

import json
import shutil
import subprocess
from pathlib import Path

from .packs import Pack, files_in

PACKAGE = Path(__file__).parents[2]
RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
OWN_PARTS_LEFT_OUT = (
    "__main__.py",
    "cli",
    "server",
    "store",
    "build",
    "static",
    "art",
    "press.py",
    "*.typ",
    "__pycache__",
)
LIBRARY_PARTS_LEFT_OUT = (
    *("bin", "font_*", "*.dist-info", "*.libs", "*-linux-gnu.so", "__pyinstaller", "_pyinstaller"),
    *("*.pyi", "*.pxd", "*.[ach]", "include", "tests", "_examples", "*_tests.*.so"),
    *("f2py", "fft", "polynomial", "testing"),  # NumPy loads these only if they are asked for
)


def packs(pyodide: Path, libraries: Path, workshop: Path) -> list[Pack]:
    shutil.copytree(libraries, workshop, ignore=shutil.ignore_patterns(*LIBRARY_PARTS_LEFT_OUT))
    shutil.copytree(PACKAGE, workshop / PACKAGE.name, ignore=shutil.ignore_patterns(*OWN_PARTS_LEFT_OUT))
    subprocess.run(["node", Path(__file__).with_name("compile.mjs"), pyodide, workshop], check=True)
    python = files_in(workshop)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime = {name: (pyodide / name).read_bytes() for name in RUNTIME_FILES}
    runtime |= {
        "python_stdlib.zip": python.pop("python_stdlib.zip"),
        "pyodide-lock.json": json.dumps(lock).encode(),
    }
    numpy = {name: python.pop(name) for name in list(python) if name.startswith("numpy/")}
    return [Pack.of("runtime", runtime), Pack.of("python", python), Pack.of("numpy", numpy)]
