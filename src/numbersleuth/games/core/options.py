"""Custom rules as text, such as `length=4`: for the commands, and for the addresses of pages."""

import re
from collections.abc import Iterable

from .fields import Json
from .game import AnyGame
from .refusals import Malformed
from .state import Setup
from .text import folded

_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}
_NO_LIMIT = ("none", "null", "no", "off")
_QUOTES = "\"'“”‘’"


def read_options(game: AnyGame, texts: Iterable[str] | str | None) -> Json:
    """The `options` for `game.setup`, from NAME=VALUE texts. One text may hold several, with commas between.

    Raises `Malformed`, naming the cause. Whether the values make a game is for `setup` to say.
    """
    options: Json = {}
    for text in [texts] if isinstance(texts, str) else texts or ():
        for setting in re.split(r"[,; ]+(?=[^,;= ]+=)", re.sub(" ?= ?", "=", folded(text).lower())):
            if setting.strip(",; "):
                name, value = _read(game, setting.strip(",; "))
                if options.setdefault(name, value) != value:
                    raise Malformed("bad_option", f"“{name}” is given two different values. Choose one.")
    return options


def options_text(game: AnyGame, setup: Setup) -> str:
    """What `read_options` reads as the rules that differ from the preset's. Empty if none do."""
    return ",".join(f"{name}={value}".lower() for name, value in game.options_of(setup).items())


def _read(game: AnyGame, setting: str) -> tuple[str, object]:
    usual = game.presets["classic"].rules
    name, _, text = (part.strip(_QUOTES) for part in setting.partition("="))
    if not (name and text):
        example = next(f"{each}={value}" for each, value in usual.items())
        message = f"Can’t read the option “{setting[:40]}”. Write NAME=VALUE, such as {example}."
        raise Malformed("bad_option", message)
    game.check_option_names([name[:30]])
    if isinstance(usual[name], str):
        return name, text
    if isinstance(usual[name], bool):
        if text in _FLAGS:
            return name, _FLAGS[text]
        wanted = "true or false"
    elif re.fullmatch(r"[+-]?[0-9]{1,9}", text):
        return name, int(text)
    elif usual[name] is None and text in _NO_LIMIT:
        return name, None
    else:
        wanted = "a whole number or none" if usual[name] is None else "a whole number"
    raise Malformed("bad_option", f"“{name}” must be {wanted}, not “{text[:30]}”.")
