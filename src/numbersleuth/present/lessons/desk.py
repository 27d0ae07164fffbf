"""What the teacher sees at a glance. It holds no secret, and does no work of the coach's."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from ...caches import SharedCache
from ...games.core.game import AnyGame
from ...games.core.state import Duty
from ...play.lessons import tasks
from ...play.lessons.lesson import Lesson
from ...play.lessons.meetings import seems_over
from ...play.lessons.plan import title_of
from ...play.lessons.progress import WRONG_ANSWERS, Progress, worry
from ...play.lessons.records import Team
from ...play.lessons.summary import say_outcome
from ...play.lessons.teams import ghosts
from ...play.matches.match import Match

CACHED_QUESTIONS = 50_000


@dataclass(frozen=True, slots=True)
class Side:
    """A seat in a match. It has no `team` if it is the computer's, the class's, or its team has moved on."""

    name: str
    computer: bool
    team: Team | None
    duty: Duty | None
    asked: int
    solved: bool
    won: bool
    progress: Progress
    worry: str | None
    outcome: tasks.Outcome  # of its goes at a stage or a puzzle


@dataclass(frozen=True, slots=True)
class Table:
    """One match. `round` is None for a whole-class game."""

    code: str
    game: AnyGame
    title: str
    round: int | None
    finished: bool
    stopped: bool
    played: bool  # whether anything was asked
    tutored: bool  # whether it is one team’s go at a stage or a puzzle
    sides: tuple[Side, ...]


@dataclass(frozen=True, slots=True)
class Said:
    """A question that a person asked."""

    when: float
    match: str
    seq: int
    seat: int
    text: str
    typed: bool  # in their own words
    outcome: str


@dataclass(frozen=True, slots=True)
class Desk:
    teams: list[Team]
    devices: Counter[int]  # by team id
    here: set[int]  # the ids of the teams that have a page open
    ghosts: list[Team]
    tables: list[Table]  # oldest first
    questions: list[tuple[Team, Said]]  # newest first
    over: bool  # whether the next thing is another day's lesson

    @property
    def current(self) -> list[Table]:
        return [table for table in self.tables if any(side.team for side in table.sides)]

    def games_in(self, round_number: int) -> list[Table]:
        """With those whose teams have moved on, but not those that were stopped before they began."""
        tables = (table for table in self.tables if table.round == round_number)
        return [table for table in tables if table.played or not table.stopped]

    @property
    def waiting(self) -> list[Team]:
        return [team for team in self.teams if team.match is None and not team.expected]

    @property
    def expected(self) -> list[Team]:
        return [team for team in self.teams if team.expected]

    @property
    def worried(self) -> list[Side]:
        return [side for table in self.tables for side in table.sides if side.worry]

    @property
    def replayable(self) -> list[Table]:
        return [
            table for table in reversed(self.tables) if table.finished and table.played and not table.tutored
        ]


# By review id, which unlike a code is never used again.
_worded: SharedCache[str, tuple[int, list[Said]]] = SharedCache(CACHED_QUESTIONS)


def look(lesson: Lesson) -> Desk:
    seats = lesson.seats()
    teams, matches = lesson.every_team, lesson.todays_matches()
    sitting: defaultdict[int, dict[int, Team]] = defaultdict(dict)
    for seat in seats:
        sitting[seat.match_id][seat.seat] = teams[seat.team_id]
    rounds = {seat.match_id: seat.round for seat in seats}
    present = {team.id for team in lesson.pairable()}
    outcomes = tasks.outcomes(lesson, lesson.record.round) if lesson.plan.kind != "match" else {}
    tables = [
        _table(lesson, m, sitting[id_], rounds.get(id_), present, outcomes) for id_, m in matches.items()
    ]
    questions = [
        (sitting[id_][said.seat], said)
        for id_, match in matches.items()
        if sitting[id_]
        for said in _questions(lesson, match)
        if said.seat in sitting[id_]
    ]
    return Desk(
        lesson.teams,
        Counter(device.team_id for device in lesson.devices()),
        lesson.here(),
        ghosts(lesson, matches.values()),
        tables,
        sorted(questions, key=lambda pair: pair[1].when, reverse=True),
        seems_over(lesson, matches.values()),
    )


def _table(
    lesson: Lesson,
    match: Match,
    sitting: dict[int, Team],
    number: int | None,
    present: set[int],
    outcomes: dict[int, tasks.Outcome],
) -> Table:
    state, sides, tutored = match.state, [], bool(match.state.setup.stage)
    finished = state.finished
    for index, seat in enumerate(state.seats[: 1 if tutored else None]):
        view, sitter = match.view(index), sitting.get(index)
        team = sitter if sitter and sitter.match == match.code else None
        progress = Progress(**team.progress) if team else Progress()
        trouble = worry(match, view, progress, lesson.record.resumed_at, lesson.now) if team else None
        if team and team.id not in present and view.duty:
            trouble = "Their page is closed, and their game is waiting for them"
        outcome = (outcomes.get(team.id) if team and tutored else None) or tasks.Outcome()
        if outcome.over == match.code:
            finished, trouble = True, None
        elif outcome.wrong >= WRONG_ANSWERS and not finished:
            trouble = "Their answers keep missing a clue"
        sides.append(
            Side(
                name=sitter.name if sitter and not seat.level else seat.name,
                computer=seat.level is not None,
                team=team,
                duty=view.duty,
                asked=len(match.own_rows(index)) if tutored else view.asked[index],
                solved=seat.solved > 0,
                won=state.winner == index,
                progress=progress,
                worry=trouble,
                outcome=outcome,
            )
        )
    stopped, played = state.ending == "stopped", bool(match.own_rows(0) if tutored else state.history)
    return Table(
        match.code,
        match.game,
        title_of(state.setup),
        number,
        finished,
        stopped,
        played,
        tutored,
        tuple(sides),
    )


def _questions(lesson: Lesson, match: Match) -> list[Said]:
    """Worded again only when the match has moved, and a question is only ever read back once."""
    seq, earlier = _worded.get(match.review_id) or (None, [])
    if seq == match.state.seq:
        return earlier
    game, times = match.game, lesson.records.move_times(match)
    typed = {each.seq: each.typed for each in earlier}
    said = [
        Said(
            when=times.get(row.seq, 0.0),
            match=match.code,
            seq=row.seq,
            seat=row.seat,
            text=game.say_question(row.question),
            typed=typed[row.seq] if row.seq in typed else bool(game.own_words(row.question)),
            outcome=say_outcome(game, row),
        )
        for seat in range(len(match.state.seats))
        for row in match.own_rows(seat)
        if not game.referee_answers(row.question)
    ]
    _worded.put(match.review_id, (match.state.seq, said), weight=1 + len(said))
    return said
