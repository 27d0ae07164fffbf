"""A lesson's summary as CSV files that a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from ...play.lessons.summary import TeamSummary

Cells = Sequence[str | int]

# What a spreadsheet would turn into a number, a date, a time, a truth value or an error such as #N/A.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
_CONVERTIBLE = re.compile(
    rf"true|false|#[^\d\s]\S{{1,24}}|(?=.*\d)(?:[\d ,./:%()$£€+e-]|[ap]m|{_MONTH}){{1,60}}", re.IGNORECASE
)
# And one in another language, where any lone word may be a truth value, a month or a currency.
_CONVERTIBLE_ABROAD = re.compile(r"(?=.)[\W\d年月日]{0,20}+[^\W\d]{0,12}+[\W\d]{0,20}+")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def as_text(text: str, *, any_language: bool = False) -> str:
    """A cell that stays text. CSV's quotes don't see to that: they only keep a cell in one piece."""
    if text.startswith(_FORMULA_STARTS):
        return f"'{text}"
    if _CONVERTIBLE.fullmatch(text) or (any_language and _CONVERTIBLE_ABROAD.fullmatch(text)):
        return '="{}"'.format(text.replace('"', '""'))
    return text


def spreadsheet(rows: Iterable[Cells], *, excel: bool = False) -> bytes:
    """Commas and UTF-8, with the byte-order mark that Excel needs; or, for `excel`, tabs and UTF-16.

    Excel splits UTF-8 only at its region's list separator, which is often a semicolon, but splits UTF-16 at
    tabs everywhere. A `sep=,` line would make it ignore the byte-order mark, and is a stray row to a program.
    """
    out = io.StringIO()
    cells = ([as_text(c, any_language=excel) if isinstance(c, str) else c for c in row] for row in rows)
    csv.writer(out, delimiter="\t" if excel else ",", lineterminator="\r\n").writerows(cells)
    return out.getvalue().encode("utf-16" if excel else "utf-8-sig")


def _teams(summaries: Sequence[TeamSummary]) -> Iterator[Cells]:
    yield "Team", "Games", "Won", "Questions", "Kinds of reasoning", "Moments worth discussing"
    for summary in summaries:
        won = sum(game.result == "won" for game in summary.games)
        kinds = "; ".join(f"{kind} ({count})" for kind, count in summary.kinds)
        moments = "; ".join(f"{moment.title}: {moment.asked.text}" for moment in summary.moments)
        yield summary.team.name, len(summary.games), won, len(summary.counted), kinds, moments


def _questions(summaries: Sequence[TeamSummary]) -> Iterator[Cells]:
    game_columns = "Team", "Round", "Match", "Game", "Against", "Result"
    rating_columns = "Choice", "Luck", "Kinds of reasoning", "Finding out", "Keeping the turn"
    yield *game_columns, "Number", "Question", "Answer", *rating_columns, "Day"
    for summary in summaries:
        for asked in summary.questions:
            game, rating = asked.game, asked.rating
            played = summary.team.name, game.round, game.match.code, game.title, game.rival, game.result
            judged = (rating.choice, rating.luck, "; ".join(rating.kinds)) if rating else ("", "", "")
            gauges = (rating.found, rating.kept) if rating else (None, None)
            yield (
                *played,
                asked.number,
                asked.text,
                asked.answer,
                *judged,
                *(g["words"] if g else "" for g in gauges),
                game.meeting,
            )


def _explanations(summaries: Sequence[TeamSummary]) -> Iterator[Cells]:
    yield "Team", "Day", "Fact", "Clues picked", "The clues are", "Sentence"
    for summary in summaries:
        for each in summary.explained:
            clues = "; ".join(f"clue {number}" for number in each.clues)
            yield summary.team.name, each.meeting, each.claim, clues, each.finding, each.sentence


SHEETS: dict[str, Callable[[Sequence[TeamSummary]], Iterator[Cells]]] = {
    "teams": _teams,
    "questions": _questions,
    "explanations": _explanations,
}
