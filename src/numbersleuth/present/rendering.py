"""Templates, whole pages, and the regions of a page that change while it is open."""

import zlib
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.environment import TemplateModule
from markupsafe import Markup

from ..games.core.game import AnyGame
from ..games.core.options import options_text
from ..games.core.phrases import counted, listed
from ..games.core.state import Setup
from ..games.core.text import isolated
from ..games.registry import GAMES
from ..play.matches.cast import CAST
from ..play.matches.permissions import PATIENCE_SECONDS
from ..play.paths.stages import path_of
from .games.pictograms import pictogram

Regions = dict[str, tuple[str, str]]  # name: (a hash of the HTML, the HTML)

templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


@cache
def macros(name: str) -> TemplateModule:
    return templates.get_template(name).module


def board(game: AnyGame) -> TemplateModule:
    """The macros that draw one game's pieces."""
    return macros(f"games/{game.key}/board.html")


def page_data(game: AnyGame) -> ModuleType:
    """What one game's own templates need from Python."""
    return import_module(f".games.{game.key}", __package__)


@lru_cache(maxsize=4096)
def once(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Call a macro that depends on nothing but its arguments, or reuse what it drew before."""
    return macro(*arguments)


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_bold(text: str) -> Markup:
    """Words between ** and ** in bold."""
    pieces = enumerate(text.split("**"))
    return Markup().join(
        Markup("<strong>{}</strong>").format(each) if at % 2 else each for at, each in pieces
    )


def clue_numbers(numbers: Sequence[int]) -> str:
    return f"clue{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}"


def typed_address(link: str) -> str:
    """What to type to reach the home page, given an invitation's link."""
    return link.partition("://")[2].rsplit("/", 2)[0]


def rules_query(setup: Setup) -> str:
    """The game, the preset and any custom rules, for the address of a page that takes them."""
    options = options_text(GAMES[setup.game], setup)
    return urlencode({"game": setup.game, "preset": setup.preset} | ({"options": options} if options else {}))


def host_at(root: str, *, static: str | None = None, pocket: bool = False) -> None:
    """Say what goes before each link and each static file's name. Call it before anything is drawn.

    The `pocket` edition has one device and no server, so its pages leave out what would need more.
    """
    templates.globals.update(root=root, static=static or f"{root}/static", pocket=pocket)


def numerals(low: int, high: int) -> list[tuple[int, int]]:
    """Choices whose labels are their values."""
    return [(number, number) for number in range(low, high + 1)]


templates.globals.update(games=GAMES, board=board, counted=counted, listed=listed, numerals=numerals, zip=zip)
templates.globals.update(cast=CAST, once=once, page_data=page_data, patience=PATIENCE_SECONDS)
templates.globals.update(signs_for=pictogram, path_of=path_of)
templates.filters.update(with_bold=with_bold)
templates.filters.update(upper_first=upper_first, isolated=isolated, typed_address=typed_address)
templates.filters.update(rules_query=rules_query, clue_numbers=clue_numbers)
host_at("")


def render(template: str, /, **context: Any) -> str:
    return templates.get_template(template).render(context)


def regions(template: str, *arguments: Any) -> Regions:
    """Call each macro that the template lists in `REGIONS`. A browser swaps in those whose hash is new."""
    module: Any = macros(template)
    drawn = {name: str(getattr(module, name)(*arguments)).strip() for name in module.REGIONS}
    return {name: (f"{zlib.crc32(html.encode()):x}", html) for name, html in drawn.items()}


def region(drawn: Regions, name: str, css_class: str = "") -> Markup:
    version, html = drawn[name]
    holder = Markup('<div class="{}" data-region="{}" data-version="{}">{}</div>')
    return holder.format(f"region-{name} {css_class}".strip(), name, version, Markup(html))


templates.globals["region"] = region
