"""The pack that the first screen needs: the server's own static files, and pages ready drawn."""

import posixpath
import re
from base64 import b64encode
from pathlib import Path

from .. import routing
from ..routes import fixed_pages
from ..table import STATIC, host_in_pocket
from .packs import Files, Pack, files_in

PACKAGE = Path(__file__).parents[2]
SHELL = PACKAGE / "pocket" / "static"
FONTS = {"display": "font_fredoka_one", "text": "font_source_sans_pro"}

# Another file, as a script or a style sheet names it.
_REFERENCE = re.compile(r"""((?:\bfrom |\bimport[ (]|\burl\()")([\w./-]+)(?=")""")
_LINK = re.compile(r'href="#(/[^"]*)"')


def pack(libraries: Path, licences: bytes) -> Pack:
    files = files_in(PACKAGE / "present" / "static", "/") | files_in(PACKAGE / "paper" / "art", "/art/")
    files |= files_in(SHELL, "/pocket/") | {"/licences.txt": licences}
    files["/js/site.js"] = files.pop("/pocket/site.js")
    mentioned: set[str] = set()
    for name in [name for name in files if name.endswith((".js", ".css"))]:
        files[name] = _marked(name, files[name].decode(), mentioned).encode()
    for name in mentioned - files.keys():
        _, _, kind, font = name.split("/")
        files[name] = (libraries / FONTS[kind] / "files" / font).read_bytes()
    files["/pocket/worker.js"] = self_contained("worker.js").encode()
    return Pack.of("front", files | _drawn_pages())


def _marked(name: str, text: str, mentioned: set[str]) -> str:
    def mark(found: re.Match[str]) -> str:
        mentioned.add(path := posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2])))
        return found[1] + STATIC + path

    return _REFERENCE.sub(mark, text)


def data_address(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def self_contained(name: str) -> str:
    """One of the shell's scripts with its imports inside it, for where no blob can be reached."""
    return _REFERENCE.sub(
        lambda found: found[1] + data_address(self_contained(found[2]).encode(), "text/javascript"),
        (SHELL / name).read_text("utf-8"),
    )


def _drawn_pages() -> Files:
    """Every fixed page that links lead to from the home page."""
    host_in_pocket()
    drawn, waiting = {}, {"/"}
    while waiting:
        handler, arguments = routing.find("GET", path := waiting.pop(), b"")
        drawn[path] = handler(None, **arguments) if handler.__module__ == fixed_pages.__name__ else ""
        waiting |= {*_LINK.findall(drawn[path])} - drawn.keys()
    return {f"page {path}": html.encode() for path, html in drawn.items() if html}
