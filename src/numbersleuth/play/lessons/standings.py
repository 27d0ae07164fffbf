"""A club's table of results, and the round-robin that fills it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations

from .lesson import Lesson
from .records import Team

POINTS = {"won": 2, "drawn": 1, "lost": 0}


@dataclass(frozen=True, slots=True)
class Line:
    team: Team
    won: int
    drawn: int
    lost: int

    @property
    def points(self) -> int:
        return POINTS["won"] * self.won + POINTS["drawn"] * self.drawn


@dataclass(frozen=True, slots=True)
class Standings:
    lines: list[Line]  # the most points first
    met: int  # pairs of teams with a result
    pairs: int

    def place(self, line: Line) -> int:
        return 1 + sum(other.points > line.points for other in self.lines)


def results(lesson: Lesson) -> Iterator[dict[int, str]]:
    """What each team got from each game between two teams. A rematch in the same round is a friendly."""
    sides: defaultdict[int, dict[int, int]] = defaultdict(dict)
    rounds, counted = {}, set()
    for seat in lesson.seats():
        sides[seat.match_id][seat.seat], rounds[seat.match_id] = seat.team_id, seat.round
    for match_id, match in lesson.records.every_match().items():
        state, teams = match.state, sides[match_id]
        decided = state.winner is not None or state.ending == "solved"
        fixture = rounds.get(match_id), frozenset(teams.values())
        if decided and len(teams) == 2 and not any(s.level for s in state.seats) and fixture not in counted:
            counted.add(fixture)
            got = {None: ("drawn", "drawn"), 0: ("won", "lost"), 1: ("lost", "won")}[state.winner]
            yield {team: got[seat] for seat, team in teams.items()}


def table(lesson: Lesson) -> Standings:
    games = list(results(lesson))
    tally = Counter(each for game in games for each in game.items())
    lines = [Line(team, *(tally[team.id, got] for got in POINTS)) for team in lesson.teams]
    pairs = set(map(frozenset, combinations((team.id for team in lesson.teams), 2)))
    met = pairs.intersection(map(frozenset, games))
    return Standings(sorted(lines, key=lambda line: -line.points), len(met), len(pairs))


def fixtures(
    everyone: Collection[int], free: Collection[int], met: Counter[frozenset[int]]
) -> list[tuple[int, int]]:
    """New pairs among the `free` teams, from whichever round of a round-robin has most of them.

    Random pairs can leave two teams at the end with only each other to play again. A fixed rota can't.
    """
    ring = [*sorted(everyone), *[None] * (len(everyone) % 2)]
    rota = []
    for _ in ring[1:]:
        pairs = zip(ring[: len(ring) // 2], reversed(ring), strict=False)
        both_free = ((a, b) for a, b in pairs if a is not None and b is not None and a in free and b in free)
        rota.append([pair for pair in both_free if not met[frozenset(pair)]])
        ring.insert(1, ring.pop())
    return max(rota, key=len, default=[])
