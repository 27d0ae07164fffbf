import json
import os
import subprocess
import sys
import zlib
from datetime import date, timedelta
from pathlib import Path

import pytest

from numbersleuth.games.coaching.daily import CLUES, SERIES, Day
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.registry import GAMES, find_coach

WEEK = [Day(2027, 1, day) for day in range(4, 11)]


@pytest.mark.parametrize(
    "text",
    ["2027-01-04", "2027-1-4", " 2027/01/04\n", "2027.1.04", "20270104", "２０２７–０１–０４", "2027 1 4"],
)
def test_a_date_is_read_as_people_type_it(text):
    assert (str(Day.parse(text)), Day.parse(text).in_words) == ("2027-01-04", "4 January 2027")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("04/01/2027", "Can’t read the date “04/01/2027”. Write year-month-day"),
        ("27-01-04", "Can’t read the date"),
        ("2027-0104", "Can’t read the date"),
        ("", "Can’t read the date"),
        ("0000-01-04", "no year 0"),
        ("2027-13-01", "no month 13"),
        ("2027-01-00", "January 2027 has no day 0"),
        ("2100-02-29", "February 2100 has no day 29. It has 28 days."),
    ],
)
def test_a_bad_date_names_its_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        Day.parse(text)


def test_its_calendar_is_pythons():
    for year in (1, 2000, 2027, 2028, 2100):
        for each in (date(year, 1, 1) + timedelta(days) for days in range(367)):
            assert Day.parse(str(each)).weekday == each.weekday()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_week_has_the_games_sizes_and_grades(game):
    made = [day.puzzle(find_coach(game.key)) for day in WEEK]
    assert [(setup.preset, puzzle.grade) for setup, puzzle in made] == list(game.week)
    assert all(len(puzzle.clues) in CLUES for _, puzzle in made)


def fingerprints():
    def clues(game, day):
        puzzle = day.puzzle(find_coach(game.key))[1]
        return [(game.question_move(clue.question), clue.answer) for clue in puzzle.clues]

    weeks = {key: json.dumps([clues(game, day) for day in WEEK]) for key, game in GAMES.items()}
    return {key: zlib.crc32(week.encode()) for key, week in weeks.items()}


def test_the_puzzles_change_only_with_the_series_and_not_with_numba_or_the_order_of_sets():
    script = f"""if True:
        import json, sys
        sys.modules["numba"] = None
        sys.path.insert(0, {str(Path(__file__).parent)!r})
        from test_daily import fingerprints
        print(json.dumps(fingerprints()))
    """
    other = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "1"})
    assert json.loads(other) == fingerprints()
    assert (SERIES, json.loads(other)) == (
        1,
        {"where": 2689525428, "codebreaker": 1312934046, "disguises": 1008520015},
    ), "raise SERIES"
