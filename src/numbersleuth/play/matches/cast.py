"""The computer's characters: one for each level, the same in every game. `Game.loves` gives their styles."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...games.core.state import Level


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    level: Level

    @property
    def label(self) -> str:
        """For wherever a level is chosen or shown."""
        return f"{self.name} ({self.level})"


CAST: Mapping[Level, Character] = {
    character.level: character
    for character in (
        Character("Bimble", "easy"),
        Character("Quix", "medium"),
        Character("Totbot", "hard"),
        Character("Okto", "expert"),
    )
}
NAMES = tuple(character.name for character in CAST.values())
