"""The daily puzzle. It depends on the game and the date alone, so every edition makes the same one."""

import re
from dataclasses import dataclass
from typing import Self

from ..core.refusals import Malformed
from ..core.state import Setup
from ..core.text import folded, plain
from .coach import AnyCoach
from .portable_random import PortableRandom
from .puzzle_sets import AnyPuzzle, parse_grade

# Raise it whenever a change gives some day another puzzle, so that none stored before then is served.
SERIES = 1
CLUES = range(3, 11)  # enough to be a puzzle, and few enough for a phone
MONTHS = "January February March April May June July August September October November December".split()


def _days_in(year: int, month: int) -> int:
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return (31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]


@dataclass(frozen=True, slots=True)
class Day:
    """A date with no time zone. It is whatever the player's own calendar says.

    It does its own sums, since `play` may not import `datetime`, which has a clock in it.
    """

    year: int
    month: int
    day: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """The year must come first, since 04/01 is two different days. Raises `Malformed`."""
        found = re.fullmatch(r"(\d{4})(?:(\d\d)(\d\d)|[-–−/. ](\d\d?)[-–−/. ](\d\d?))", folded(text))
        if not found:
            message = f"Can’t read the date “{plain(text)[:30]}”. Write year-month-day, like 2027-01-04."
            raise Malformed("bad_date", message)
        year, month, day = map(int, filter(None, found.groups()))
        if not year:
            raise Malformed("bad_date", "There is no year 0.")
        if not 1 <= month <= len(MONTHS):
            raise Malformed("bad_date", f"There is no month {month}. Write year-month-day, like 2027-01-04.")
        last = _days_in(year, month)
        if not 1 <= day <= last:
            raise Malformed("bad_date", f"{MONTHS[month - 1]} {year} has no day {day}. It has {last} days.")
        return cls(year, month, day)

    def __str__(self) -> str:
        return f"{self.year:04}-{self.month:02}-{self.day:02}"

    @property
    def weekday(self) -> int:
        """Monday is 0, as the first day of the year 1 was."""
        past = self.year - 1
        days = past * 365 + past // 4 - past // 100 + past // 400
        return (days + sum(_days_in(self.year, month) for month in range(1, self.month)) + self.day - 1) % 7

    @property
    def in_words(self) -> str:
        return f"{self.day} {MONTHS[self.month - 1]} {self.year}"

    def puzzle(self, coach: AnyCoach) -> tuple[Setup, AnyPuzzle]:
        """The size and grade are the game's for that day of the week."""
        game = coach.game
        preset, grade = game.week[self.weekday]
        rng = PortableRandom(f"daily {game.key} {self}")
        while True:
            puzzle = coach.puzzle(game.rules(preset), parse_grade(grade)[0], rng)
            if len(puzzle.clues) in CLUES and puzzle.grade == grade:
                return game.setup(preset), puzzle
