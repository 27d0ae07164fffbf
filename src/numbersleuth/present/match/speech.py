"""What a browser reads aloud: the latest clues, the other side's turn, and what is to be done next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import unescape
from typing import NamedTuple

from ...games.core.phrases import counted
from ...games.core.state import Row
from .narration import Narration

_MOST_CLUES = 3


class Line(NamedTuple):
    seq: int
    key: str  # a line is said once, when its key is first seen
    words: str


@dataclass(frozen=True)
class Speech:
    story: Narration
    spoken: Callable[[Row], str]  # the game's words for an exchange, as HTML
    delegates: bool

    def clues(self, own: Sequence[Row], rivals: Sequence[Row]) -> list[Line]:
        lines = [self._line(row) for row in own[-_MOST_CLUES:]]
        if rivals and not self._is_part_way(rivals[-1]):
            lines.append(self._line(rivals[-1], self._skipped(rivals)))
        return sorted(lines)

    def next(self, headline: str, round_news: str) -> list[Line]:
        """An answer that is owed, or a computer's turn, is told by the question itself."""
        view = self.story.view
        if view.finished:
            return [Line(view.seq, "end", f"{headline} {self.story.summary}".strip())]
        owed = {duty for duty, seat in zip(view.duties, view.seats, strict=True) if not seat.level}
        takes_turns = view.setup.mode in ("versus", "group")
        if not (owed & {"hide", "correct"} or ("ask" in owed and takes_turns)):
            return []
        return [Line(view.seq, f"{view.round} {view.turn} {headline}", f"{round_news} {headline}.".strip())]

    def _line(self, row: Row, lead: str = "") -> Line:
        # It keeps its key while it is silent, or "Answer for me" would bring up an old answer.
        words = "" if self._gave_answer(row) else f"{lead} {unescape(str(self.spoken(row)))}"
        return Line(row.seq, f"{row.seq} {row.awaited}", " ".join(words.split()))

    def _gave_answer(self, row: Row) -> bool:
        """Whether the reader answered by hand, with nobody else at the screen to tell."""
        if row.awaited or row.target != self.story.you or self.story.game.referee_answers(row.question):
            return False
        return row.standing != "checked" or not self.delegates

    def _is_part_way(self, last: Row) -> bool:
        """A turn that the referee answers is told once, when it is over."""
        view = self.story.view
        return last.turn == view.turn and view.duties[last.seat] == "ask" and not self._gave_answer(last)

    def _skipped(self, rows: Sequence[Row]) -> str:
        words, others = self.story.game.words, sum(row.turn == rows[-1].turn for row in rows) - 1
        if rows[-1].awaited or not others:
            return ""
        return f"After {counted(others, f'other {words.question}', f'other {words.questions}')},"
