"""The parts of a lesson that need no server."""

from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from numbersleuth.games import registry
from numbersleuth.play.lessons import rounds, teams
from numbersleuth.play.lessons.plan import Plan
from numbersleuth.play.lessons.progress import Progress, worry
from numbersleuth.play.matches import runner
from numbersleuth.present.lessons import desk
from numbersleuth.present.lessons.export import as_text
from numbersleuth.store.database import Database
from numbersleuth.store.lessons import changing, create
from numbersleuth.store.matches import Matches


@pytest.mark.parametrize("size", range(1, 12))
def test_a_draw_seats_everyone_once_and_avoids_repeats(size):
    met = Counter()
    for _ in range(2 if size > 2 else 1):
        pairs = rounds.draw_pairs(range(size), met)
        seated = [team for pair in pairs for team in pair]
        assert Counter(seated) == Counter([*range(size), *[None] * (size % 2)])
        met.update(frozenset(pair) - {None} for pair in pairs)
    assert set(met.values()) == {1}


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *(
            (text, f'="{text}"')
            for text in ("007", "1e5", "3/4", "12:30", "50%", "TRUE", "May 2", "2 pm", "(5)")
        ),
        *((text, f"'{text}") for text in ("=1+1", "+1", "-1", "@SUM(A1)", '="007"', "＝1")),
        *((text, text) for text in ('Fox, "Red"', "Fox 2", "1 smiley", "A + B", "May", "E", '7" & "', "")),
    ],
)
def test_a_cell_is_guarded_only_if_a_spreadsheet_would_change_it(text, cell):
    assert as_text(text) == cell


@pytest.fixture
def lesson(tmp_path):
    """Two teams in a round, inside a transaction."""
    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        matches = Matches(database)
        with changing(matches, create(matches, Plan("codebreaker"))[0]) as opened:
            for name in "Fox", "Owl":
                teams.join(opened, name, name)
            rounds.start(opened, opened.plan, "automatic")
            yield opened


def test_only_a_side_that_owes_a_move_is_quiet_and_a_pause_does_not_count(lesson):
    match = lesson.match_of(lesson.teams[0])
    match = lesson.records.keep(runner.play(match, 0, {"type": "hide", "code": "123"}))
    moved = match.moved_at

    def after(seconds, seat=1, resumed=0):
        return worry(match, match.view(seat), Progress(), moved + resumed, moved + seconds)

    assert after(170) is None
    assert after(250) == "Thinking about their code for 4 minutes"
    assert after(250, seat=0) is None
    assert after(250, resumed=200) is None
    match = replace(match, controls=replace(match.controls, paused=True))
    assert after(250) is None


def test_a_look_at_the_desk_asks_nothing_of_the_coach(lesson, monkeypatch):
    match = lesson.match_of(lesson.teams[0])
    for seat, kind in (0, "hide"), (1, "hide"), (0, "guess"):
        match = lesson.records.keep(runner.play(match, seat, {"type": kind, "code": "123"}))
    monkeypatch.setattr(registry, "import_module", lambda _: pytest.fail("The coach was called."))
    assert [said.text for _, said in desk.look(lesson).questions] == ["123"]


def test_progress_counts_each_halving_the_same():
    assert [round(Progress(1, 1024, left).share, 2) for left in (1024, 32, 1)] == [0, 0.5, 1]
    assert Progress().share == 0


def test_a_night_with_no_move_ends_the_lesson_on_the_desk(lesson):
    lesson.now += 11 * 3600
    assert not desk.look(lesson).over
    lesson.now += 2 * 3600
    assert desk.look(lesson).over
