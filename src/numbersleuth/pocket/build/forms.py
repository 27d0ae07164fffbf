"""The two forms that are made from the packs: a static site, and a single file."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import typst
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .front import PACKAGE, SHELL, data_address, self_contained
from .packs import Files, Pack

SINGLE_FILE = "number-sleuth.html"
FAVICON = PACKAGE / "present" / "static" / "favicon.svg"
PAPER = "#f6ecd9"
ICON_SIZES = (192, 512)

_templates = Environment(
    loader=FileSystemLoader(SHELL.with_name("templates")), autoescape=True, undefined=StrictUndefined
)


def both(packs: Sequence[Pack]) -> Files:
    """The first pack is the one that the first screen needs. Files are in the order to upload them."""
    parts = {name: self_contained(f"{name}.js") for name in ("check", "loader")}
    parts["style"] = (SHELL / "shell.css").read_text("utf-8")
    page = _templates.get_template("index.html")
    context = parts | {
        "packs": {pack.name: pack for pack in packs},
        "policy": _policy(**parts),
        "favicon": data_address(FAVICON.read_bytes(), "image/svg+xml"),
    }
    site = {pack.file_name: pack.content for pack in packs[1:]}
    site |= {f"icon-{size}.png": _icon(size) for size in ICON_SIZES} | {"manifest.json": _manifest()}
    version = sha256(
        page.render(context, site=True, version="").encode() + b"".join(site.values())
    ).hexdigest()[:16]
    build = {
        "version": version,
        "files": {name: len(content) for name, content in site.items()} | {"index.html": None},
    }
    worker = self_contained("service-worker.js")
    return site | {
        SINGLE_FILE: page.render(context, site=False, version=version).encode(),
        "index.html": page.render(context, site=True, version=version).encode(),
        "service-worker.js": f"const BUILD = {json.dumps(build)};\n\n{worker}".encode(),
    }


def _policy(check: str, loader: str, style: str) -> str:
    """The browser itself refuses any outside request, and any script that a player's text might become."""

    def named(inline: str) -> str:
        return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"

    return (
        f"default-src 'self' blob: data:; base-uri 'none'; style-src blob: {named(style)}; "
        f"script-src 'self' blob: data: 'wasm-unsafe-eval' {named(check)} {named(loader)}"
    )


def _icon(size: int) -> bytes:
    """With room round it, since a phone cuts an icon to its own shape."""
    source = f"""#set page(width: 72pt, height: 72pt, margin: 15pt, fill: rgb("{PAPER}"))
        #image(bytes(sys.inputs.drawing), width: 100%)"""
    drawn: Any = typst.compile(
        source.encode(), sys_inputs={"drawing": FAVICON.read_text("utf-8")}, format="png", ppi=size
    )
    return bytes(drawn)


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    look = {"display": "standalone", "background_color": PAPER, "theme_color": PAPER, "icons": icons}
    return json.dumps(
        {"name": "Number Sleuth", "lang": "en-GB", "start_url": "./", "scope": "./", **look}
    ).encode()
