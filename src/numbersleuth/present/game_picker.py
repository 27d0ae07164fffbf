"""What the pages that choose a game, a preset and custom rules read from their address."""

from ..games.core.fields import Json
from ..games.core.options import read_options
from ..games.registry import find_game


def picked(key: str, preset: str, options: str) -> Json:
    """For game_picker.html. The options need not make a game yet, since they can still be changed."""
    game = find_game(key)
    return {"game": game, "preset": game.setup(preset).preset, "options": read_options(game, options)}
