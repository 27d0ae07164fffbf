"""Who did what, and how a match ended, in words for one reader."""

from dataclasses import dataclass

from ..games.base import AnyGame, AnyView
from ..games.typed import counted


@dataclass(frozen=True)
class Narration:
    game: AnyGame
    view: AnyView
    you: int | None  # None where the screen is shared or only watched, so that everybody goes by name

    def who(self, seat: int) -> str:
        return "You" if seat == self.you else self.view.seats[seat].name

    def whose(self, seat: int) -> str:
        return "Your" if seat == self.you else f"{self.view.seats[seat].name}’s"

    @property
    def result(self) -> str:
        """The headline of a finished match."""
        view, mode = self.view, self.view.setup.mode
        if view.winner is None:
            drawn = view.ending == "solved" or (mode == "group" and any(seat.solved for seat in view.seats))
            return "It’s a draw!" if drawn else "Game over"
        if mode == "solo":
            return f"{self.who(0)} solved it!" if view.winner == 0 else "Good try!"
        if mode == "stump" and view.ending == "solved":
            return f"{self.who(view.winner)} worked it out!"
        return "You win!" if view.winner == self.you else f"{self.who(view.winner)} wins!"

    @property
    def summary(self) -> str:
        """How a finished match came to its result."""
        view, words = self.view, self.game.words
        if view.setup.mode == "group":
            return f"{counted(sum(seat.solved for seat in view.seats), words.secret)} cracked in all."
        if view.ending == "stopped":
            return "The teacher has ended this game."
        if view.ending == "resigned" and view.winner is not None:
            return f"{self.who(1 - view.winner)} gave up."
        if view.ending == "missed" and view.winner is not None:
            return f"{self.whose(1 - view.winner)} final guess was not quite right."
        return " ".join(
            f"{self.who(index)} took {counted(view.asked[index], words.question, words.questions)}."
            for index, seat in enumerate(view.seats)
            if seat.solved
        )
