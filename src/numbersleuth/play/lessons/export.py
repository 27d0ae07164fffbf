"""A lesson's summary as CSV files that a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from .summary import TeamSummary

Cells = Sequence[str | int]

# What a spreadsheet would turn into a number, a date, a time or a truth value.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
_CONVERTIBLE = re.compile(rf"true|false|(?=.*\d)(?:[\d ,./:%()$£€+e-]|[ap]m|{_MONTH}){{1,60}}", re.IGNORECASE)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def as_text(text: str) -> str:
    """A cell that stays text. CSV's quotes don't see to that: they only keep a cell in one piece."""
    if text.startswith(_FORMULA_STARTS):
        return f"'{text}"
    return f'="{text}"' if _CONVERTIBLE.fullmatch(text) else text


def spreadsheet(rows: Iterable[Cells]) -> bytes:
    """Excel needs the byte-order mark to read UTF-8."""
    out = io.StringIO()
    cells = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(out, lineterminator="\r\n").writerows(cells)
    return out.getvalue().encode("utf-8-sig")


def _teams(summaries: Sequence[TeamSummary]) -> Iterator[Cells]:
    yield "Team", "Games", "Won", "Questions", "Kinds of reasoning", "Moments worth discussing"
    for summary in summaries:
        won = sum(game.result == "won" for game in summary.games)
        kinds = "; ".join(f"{kind} ({count})" for kind, count in summary.kinds)
        moments = "; ".join(f"{moment.title}: {moment.asked.text}" for moment in summary.moments)
        yield summary.team.name, len(summary.games), won, len(summary.counted), kinds, moments


def _questions(summaries: Sequence[TeamSummary]) -> Iterator[Cells]:
    game_columns = "Team", "Round", "Match", "Game", "Against", "Result"
    yield *game_columns, "Number", "Question", "Answer", "Choice", "Luck", "Kinds of reasoning"
    for summary in summaries:
        for asked in summary.questions:
            game, rating = asked.game, asked.rating
            played = summary.team.name, game.seat.round, game.match.code, game.title, game.rival, game.result
            judged = (rating.choice, rating.luck, "; ".join(rating.kinds)) if rating else ("", "", "")
            yield *played, asked.number, asked.text, asked.answer, *judged


SHEETS: dict[str, Callable[[Sequence[TeamSummary]], Iterator[Cells]]] = {
    "teams": _teams,
    "questions": _questions,
}
