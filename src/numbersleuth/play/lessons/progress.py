"""How far each team has got, and who may like a visit. The coach measures; the desk only reads."""

import math
from dataclasses import asdict, dataclass

from ...games.coaching.trails import Search, Trail, searches
from ...games.core.game import AnyView
from ..matches.match import Match
from .lesson import Lesson
from .records import Team

QUIET_MINUTES = 3  # long enough for a good argument
STALLED_AFTER = 3  # questions in a row that told nothing
WRONG_ANSWERS = 3  # to a puzzle
SENT_BACK, AMONG_LAST = 2, 4


@dataclass(frozen=True, slots=True)
class Progress:
    """What a team's first `clues` leave open, out of `total` worlds. It isn't `exact` if any is left out."""

    clues: int = 0
    total: int = 0
    remaining: int = 0
    stalled: bool = False
    exact: bool = True

    @property
    def share(self) -> float:
        """How much of the secret is known, from 0 to 1. Each halving counts the same."""
        return 1 - math.log(self.remaining) / math.log(self.total) if self.remaining else 0.0


def unmeasured(lesson: Lesson) -> list[tuple[Team, Match, Search]]:
    """The teams that have had clues in their latest match since they were last measured."""
    teams = {(seat.match_id, seat.seat): lesson.every_team[seat.team_id] for seat in lesson.seats()}
    found = []
    for match in lesson.todays_matches().values():
        for search in [] if match.state.setup.stage else searches(match.view(None)):
            team = teams.get((match.id, search.seekers[0]))
            if team and team.match == match.code and _answers(search) > Progress(**team.progress).clues:
                found.append((team, match, search))
    return found


def _answers(search: Search) -> int:
    return sum(row.answer is not None for row in search.rows)


def measure(trail: Trail) -> Progress:
    counts = trail.counts
    cuts = zip(trail.search.rows, counts, counts[1:], strict=False)
    told = [(row.turn, row.usable and old == new) for row, old, new in cuts if row.answer is not None]
    latest = told[-STALLED_AFTER:]
    stalled = len(latest) == STALLED_AFTER and all(told_nothing for _, told_nothing in latest)
    # A side that knows the secret may have to confirm it piece by piece, but does that in one turn.
    confirming = counts[-1] == 1 and len({turn for turn, _ in latest}) == 1
    return Progress(
        _answers(trail.search), counts[0], counts[-1], stalled and not confirming, trail.exact[-1]
    )


def record(lesson: Lesson, measured: Team, progress: Progress) -> None:
    """Only the desk hears of it. It is dropped if the team has gone on to another match meanwhile."""
    if lesson.every_team[measured.id].match == measured.match:
        lesson.records.change_team(measured, progress=asdict(progress))


def worry(match: Match, view: AnyView, progress: Progress, resumed_at: float, now: float) -> str | None:
    """Why this side may like a visit, in words that its pupils could read without hurt."""
    words = match.game.words
    if view.finished or match.controls.paused:
        return None
    quiet = int((now - max(match.moved_at, resumed_at)) / 60)
    if view.duty and quiet >= QUIET_MINUTES:
        about = {"hide": words.secret, "ask": words.question}.get(view.duty, words.answer)
        return f"Thinking about their {about} for {quiet} minutes"
    if view.seat is None or view.seats[view.seat].solved:
        return None
    latest = view.about(view.target)[-AMONG_LAST:]
    if sum(row.standing == "withdrawn" for row in latest) >= SENT_BACK:
        return f"Their {words.questions} keep being sent back"
    if progress.stalled and progress.remaining == 1:
        return "They know enough to finish, but haven’t seen it yet"
    return f"Their last {STALLED_AFTER} {words.questions} told them nothing new" if progress.stalled else None
