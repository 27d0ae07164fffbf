"""Runs in Pyodide, at build time. Everything is shipped as bytecode, which starts far sooner."""

import marshal
import re
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

HOME = Path("/pocket")
NEED_NUMBA = ("kernels", "search")
# Large parts of the standard library that nothing here imports.
_UNUSED = """
    _pydatetime _pyio _pyrepl argparse bdb calendar compileall configparser difflib doctest email ftplib
    http imaplib mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools plistlib profile
    pstats pydoc smtplib socketserver sqlite3 statistics symtable tarfile trace unittest urllib/request
    uuid wave wsgiref xml xmlrpc zoneinfo
"""
UNUSED = re.compile(rf"({'|'.join(_UNUSED.split())})\b|encodings/(cp(?!437)|mac_|iso|koi|euc|gb|shift|big5)")


def compiled(source: bytes, name: str) -> bytes:
    """With no docstrings, and a header that names no source to be checked against."""
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", optimize=2))


def compile_standard_library() -> None:
    (archive,) = (path for path in sys.path if path.endswith(".zip"))
    with ZipFile(archive) as sources, ZipFile(HOME / "python_stdlib.zip", "w") as library:
        for name in sorted(sources.namelist()):
            if name.endswith(".py") and not UNUSED.match(name):
                library.writestr(ZipInfo(f"{name}c"), compiled(sources.read(name), name), ZIP_DEFLATED, 9)


def compile_packages() -> None:
    for path in list(HOME.rglob("*.py")):
        path.with_suffix(".pyc").write_bytes(compiled(path.read_bytes(), str(path.relative_to(HOME))))
        path.unlink()


def compile_templates() -> None:
    from numbersleuth.pocket.table import use_compiled_templates
    from numbersleuth.present.rendering import templates

    use_compiled_templates()
    for name in templates.list_templates():
        templates.get_template(name)


def check_imports() -> None:
    """A module that is missing must stop the build, and not a game."""
    for path in HOME.glob("numbersleuth/**/*.pyc"):
        if path.stem not in NEED_NUMBA:
            import_module(".".join(path.relative_to(HOME).with_suffix("").parts).removesuffix(".__init__"))
    if lacking := [name for name in sys.modules if UNUSED.match(name.replace(".", "/"))]:
        raise ImportError(f"These are imported, so take them out of UNUSED: {lacking}")


if __name__ == "__main__":
    compile_standard_library()
    compile_packages()
    sys.path.append(str(HOME))
    compile_templates()
    check_imports()
