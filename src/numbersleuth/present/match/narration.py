"""Who did what, and how a match ended, in words for one reader."""

from dataclasses import dataclass

from ...games.core.game import AnyGame, AnyView
from ...games.core.phrases import counted
from ...games.core.state import News, Row
from ...games.core.text import isolated


@dataclass(frozen=True)
class Narration:
    game: AnyGame
    view: AnyView
    you: int | None  # None where the screen is shared or only watched, so that everybody goes by name

    def name(self, seat: int) -> str:
        return isolated(self.view.seats[seat].name)

    def who(self, seat: int) -> str:
        return "You" if seat == self.you else self.name(seat)

    def whose(self, seat: int) -> str:
        return "Your" if seat == self.you else f"{self.name(seat)}’s"

    @property
    def decided(self) -> bool:
        """Whether a finished match was won or drawn, and not just stopped."""
        view = self.view
        scored = view.setup.mode == "group" and any(seat.solved for seat in view.seats)
        return view.winner is not None or view.ending == "solved" or scored

    @property
    def result(self) -> str:
        """The headline of a finished match."""
        view, mode = self.view, self.view.setup.mode
        if view.winner is None:
            return "It’s a draw!" if self.decided else "Game over"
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
            cracked = counted(sum(seat.solved for seat in view.seats), words.secret)
            deserted = sum(seat.present for seat in view.seats) < min(2, len(view.seats))
            return f"{'Too few players were left to go on. ' * deserted}{cracked} cracked in all."
        took = " ".join(
            f"{self.who(index)} took {counted(seat.took, words.question, words.questions)}."
            for index, seat in enumerate(view.seats)
            if seat.solved
        )
        if view.ending == "stopped":
            return f"{took} The teacher has ended this game.".lstrip()
        if view.ending == "resigned" and view.assured is not None:
            return f"{took} The game ended with one {words.secret} still to find."
        if view.ending == "resigned" and view.winner is not None:
            return f"{self.who(1 - view.winner)} gave up."
        if view.ending == "missed" and view.winner is not None:
            return f"{self.whose(1 - view.winner)} final guess was not quite right."
        return took

    @property
    def standard(self) -> str:
        """What a person who has found the secret can measure that against. It follows the `summary`."""
        game, view = self.game, self.view
        finder = next((i for i, seat in enumerate(view.seats) if seat.solved and not seat.level), None)
        if (
            finder is None
            or view.setup.mode == "group"
            or not (par := game.par(view.setup.sought_by(finder)))
        ):
            return ""
        best = "Perfect play" if par.perfect else "The best computer"
        if setbacks := game.setbacks([row for row in view.history if row.seat == finder]):
            return f"{self.who(finder)} got {setbacks}, and {best.lower()} gets {par.mean:.1f} on average."
        return f"{best} averages {par.mean:.1f} {game.words.questions}."

    @property
    def race(self) -> str | None:
        """Where a match stands in which one side has found its secret, and the other may still finish."""
        view, words = self.view, self.game.words
        first = next((index for index, seat in enumerate(view.seats) if seat.solved), None)
        if first is None or view.finished or view.setup.mode != "versus":
            return None
        other, took = 1 - first, counted(view.seats[first].took, words.question, words.questions)
        found = f"{self.who(first)} cracked it in {took}"
        if view.assured is None:
            return f"{found}! {self.who(other)} can still make it a draw."
        return f"{found}, and won! {self.who(other)} can still finish."

    @property
    def news(self) -> list[tuple[int, str]]:
        """What others have done to this reader's game since the reader last asked anything, by `seq`."""
        view = self.view
        asked = next((row.seq for row in reversed(view.history) if row.seat == view.seat), 0)
        told = ((news.seq, self._tell(news)) for news in view.news if news.seq > asked)
        return [(seq, words) for seq, words in told if words and not view.finished]

    def _tell(self, news: News) -> str | None:
        if news.exchange:
            return self._tell_of_answer(news, news.exchange)
        seat, name = self.view.seats[news.seat], self.name(news.seat)
        if news.seat == self.view.seat:
            return None
        if news.happening == "left":
            return None if seat.present else f"The game is going on without {name}."
        if news.happening == "returned":
            return f"{name} is back." if seat.present and not seat.level else None
        if news.seq != seat.since or not seat.replaced:
            return None
        if seat.level:
            return f"{isolated(seat.replaced)} has gone, so the computer is playing their side. Carry on!"
        return f"{name} has joined, and will play you in place of the computer."

    def _tell_of_answer(self, news: News, row: Row) -> str | None:
        name, word = self.name(news.seat), self.game.words.answer
        question, answer = self.game.say_question(row.question), self.game.say_answer(row.answer)
        if self.view.seat != (row.target if news.happening == "unchanged" else row.seat):
            return None
        if news.happening == "unchanged":
            return f"That is the {word} that you gave before, so nothing has changed."
        if news.happening == "corrected":
            return f"{name} has changed one {word}. “{question}” is now {answer}."
        return f"{name} insists on {answer} to “{question}”. The referee disagrees, so it stays unchecked."
