"""Each game's drawing and special entry, in a module named by the game's key. A game needs none."""

from importlib import import_module
from importlib.util import find_spec

from ....games.core.game import AnyGame
from .base import AnyBoard, TerminalBoard


def board_type(game: AnyGame) -> type[AnyBoard]:
    module = f"{__name__}.{game.key}"
    found: type[AnyBoard] = import_module(module).BOARD if find_spec(module) else TerminalBoard
    return found
