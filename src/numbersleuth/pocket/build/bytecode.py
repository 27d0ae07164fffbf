"""Runs in Pyodide, at build time. Everything is shipped as bytecode, which starts far sooner."""

import marshal
import re
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

HOME = Path("/pocket")
# Large parts of the standard library that nothing here imports.
UNUSED = re.compile(
    r"(_pyrepl|multiprocessing|unittest|wsgiref|xmlrpc|sqlite3|pdb|pydoc|doctest|tarfile|mailbox|imaplib|smtplib)\b"
    r"|encodings/(cp(?!437)|mac_|iso|koi|euc|gb|shift|big5)|xml/(dom|etree)"
)


def compiled(source: bytes, name: str) -> bytes:
    """With no docstrings, and a header that names no source to be checked against."""
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", optimize=2))


def compile_standard_library() -> None:
    (archive,) = (path for path in sys.path if path.endswith(".zip"))
    with ZipFile(archive) as sources, ZipFile(HOME / "python_stdlib.zip", "w") as library:
        for name in sorted(sources.namelist()):
            if name.endswith(".py") and not UNUSED.match(name):
                library.writestr(ZipInfo(f"{name}c"), compiled(sources.read(name), name))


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


if __name__ == "__main__":
    compile_standard_library()
    compile_packages()
    sys.path.append(str(HOME))
    compile_templates()
