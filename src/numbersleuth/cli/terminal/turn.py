"""What one line of typing has to work with."""

from dataclasses import dataclass

from ...games.coaching.facts import Fact
from ...games.core.fields import Json
from ...games.core.game import AnyGame, AnyView
from ...play import keys
from ...play.matches.match import Controls
from ...play.matches.notes import Marks, mark_cells
from ...store import notebooks
from .boards.base import AnyBoard
from .device import Device
from .screen import Screen


@dataclass(frozen=True, slots=True)
class Turn:
    """It holds a view and never the state, so nothing drawn from it can give a secret away."""

    device: Device
    code: str
    board: AnyBoard
    view: AnyView
    controls: Controls
    noted: frozenset[Fact]

    @property
    def screen(self) -> Screen:
        return self.board.screen

    @property
    def game(self) -> AnyGame:
        return self.board.game

    def send(self, move: Json) -> None:
        self.device.matches.move(self.code, self.device.token, self.view.seat, keys.new_link_id(), move)

    def mark(self, marks: Marks) -> frozenset[Fact]:
        """Tick, cross or rub out cells of the notes, by slot and value. Gives the notes as they then are."""
        # A tick crosses off the rest of its slot, so taking it back must not leave no value at all.
        values = self.board.grid.values
        for (slot, value), mark in list(marks.items()):
            rest = [Fact(slot, other, False) for other in values if other != value]
            if mark is False and self.noted >= {Fact(slot, value, True), *rest}:
                marks = {**{(slot, fact.value): None for fact in rest}, **marks}
        cells = mark_cells(marks, self.view.round)
        notebooks.write(self.device.matches, self.code, self.device.token, self.view.seat, cells)
        kept = {fact for fact in self.noted if (fact.slot, fact.value) not in marks}
        return frozenset(kept | {Fact(*cell, mark) for cell, mark in marks.items() if mark is not None})
