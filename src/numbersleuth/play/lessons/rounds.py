"""Who plays whom: rounds, pairing, latecomers and rematches, and the switches that reach every match."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from random import SystemRandom
from typing import Any, Literal

from ...games.core.fields import Json
from ...games.core.refusals import Illegal, Malformed
from ..matches import runner
from ..matches.match import Match
from ..matches.runner import Player
from . import standings, tasks
from .lesson import Lesson
from .plan import Plan, Support
from .records import Team, TeamSeat

Pairing = Literal["automatic", "hand"]
Pair = tuple[int, int | None]  # teams' ids; None is the computer

DRAWS = 200  # random draws to choose among; a class of 30 soon finds one with no repeats


def start(lesson: Lesson, plan: Plan, pairing: Pairing, task: Json | None = None) -> None:
    """Games that are going on are stopped. Any kind of round but a match needs its `task` prepared."""
    plan, pairing = plan.checked(), "automatic" if task else pairing
    end(lesson)
    for team in lesson.teams:
        lesson.change_team(team, match=None)
    lesson.change(plan=asdict(plan), round=lesson.record.round + 1, pairing=pairing)
    if task:
        lesson.records.add_task(lesson.record.round, task)
    lesson.change_meeting(over=False)
    switch(lesson, paused=False)
    pair_waiting(lesson)


def end(lesson: Lesson) -> None:
    for match in _team_matches(lesson):
        lesson.records.keep(runner.halt(match))
    lesson.change(pairing=None)


def switch(lesson: Lesson, **switches: Any) -> None:
    """Set `locked`, `standings` or any `Controls`. The class game is never paused: all turn to it."""
    own = {name: switches.pop(name) for name in ("locked", "standings") if name in switches}
    controls = replace(lesson.controls, **switches)
    resumed_at = lesson.now if lesson.controls.paused and not controls.paused else lesson.record.resumed_at
    lesson.change(controls=asdict(controls), resumed_at=resumed_at, **own)
    for match in _team_matches(lesson):
        lesson.records.keep(replace(match, controls=replace(controls, support=match.controls.support)))


def support(lesson: Lesson, team: Team, wanted: Support) -> None:
    """A new size takes effect at once if nobody has begun the team's game, and otherwise with its next."""
    resized = wanted.size != Support(**team.support).size
    team = lesson.change_team(team, support=asdict(wanted))
    match, rival = lesson.match_of(team), lesson.rival(team)
    if match is None or match.state.finished:
        return
    sides = sorted(filter(None, (team, rival)), key=lambda each: lesson.seat_of(each, match))
    if not resized or any(_has_begun(lesson, side, match) for side in sides):
        _support_seat(lesson, team, match, lesson.seat_of(team, match))
        return
    lesson.records.keep(runner.halt(match))
    _open_match(lesson, sides, tutored=bool(match.state.setup.stage))
    lesson.change_team(team, odd_one_out=team.odd_one_out)


def _support_seat(lesson: Lesson, team: Team, match: Match, seat: int) -> None:
    seats = [*match.controls.support, {}, {}][:2]
    seats[seat] = Support(**team.support).controls
    lesson.records.keep(replace(match, controls=replace(match.controls, support=seats)))


def pair(lesson: Lesson, team_id: int, other_id: int | None) -> None:
    """The teacher's choice. Between rounds it begins one that is paired by hand."""
    if team_id == other_id:
        raise Malformed("same_team", "A team can’t play itself. Choose another team, or the computer.")
    teams = [lesson.team(each) for each in (team_id, other_id) if each is not None]
    if lesson.record.pairing is None:
        start(lesson, replace(lesson.plan, kind="match"), "hand")
    match, rival = lesson.match_of(lesson.team(team_id)), lesson.rival(lesson.team(team_id))
    if match and not (match.state.finished or match.state.setup.stage) and (rival and rival.id) == other_id:
        lesson.change_team(teams[0], odd_one_out=False)
        return
    for team in teams:
        unpair(lesson, lesson.team(team.id))
    _open_match(lesson, teams)
    pair_waiting(lesson)


def unpair(lesson: Lesson, team: Team, *, for_good: bool = False) -> None:
    """Take the team out of its match. The computer takes its seat, unless the rival has nothing to lose."""
    match, rival = lesson.match_of(team), lesson.rival(team)
    if match and not match.state.finished:
        if rival and (for_good or _has_begun(lesson, rival, match)):
            _leave_to_computer(lesson, team, match)
            lesson.change_team(rival, odd_one_out=True)
        else:
            lesson.records.keep(runner.halt(match))
            if rival:
                lesson.change_team(rival, match=None)
    lesson.change_team(team, match=None)


def _has_begun(lesson: Lesson, team: Team, match: Match) -> bool:
    seat = lesson.seat_of(team, match)
    return match.state.seats[seat].hidden or bool(match.own_rows(seat) or lesson.records.notes(match, seat))


def _leave_to_computer(lesson: Lesson, team: Team, match: Match) -> None:
    seat = lesson.seat_of(team, match)
    lesson.records.vacate(match, seat, forget=not match.state.history)
    lesson.records.keep(runner.hand_over(match, seat, Player(level=lesson.plan.level)))


def pair_waiting(lesson: Lesson) -> None:
    """In a round with automatic pairing, give a match to every team that is here and has none."""
    if lesson.record.pairing != "automatic" or lesson.plan.kind == "explain":
        return
    waiting = [team.id for team in lesson.pairable() if team.match is None]
    if lesson.plan.kind != "match":
        for each in waiting:
            _open_match(lesson, [lesson.team(each)], tutored=True)
        return
    for drawn in _pairs(lesson, waiting):
        teams = [lesson.team(each) for each in drawn if each is not None]
        if len(teams) == 1:
            _fit_in(lesson, teams[0])
        else:
            _open_match(lesson, teams)


def _pairs(lesson: Lesson, waiting: Sequence[int]) -> list[Pair]:
    """With standings, a round-robin comes first. A game that was stopped with no result is played again."""
    fixed: list[tuple[int, int]] = []
    if lesson.record.standings and waiting:
        decided = Counter(map(frozenset, standings.results(lesson)))
        fixed = standings.fixtures([team.id for team in lesson.teams], waiting, decided)
    rest = [team for team in waiting if not any(team in pair for pair in fixed)]
    return [*fixed, *draw_pairs(rest, _times_paired(lesson))]


def draw_pairs(teams: Sequence[int], met: Counter[frozenset[int]]) -> list[Pair]:
    """Random pairs, with as few as can be found that have `met` before. A lone team met the computer."""

    def draw() -> list[Pair]:
        order = SystemRandom().sample(teams, len(teams))
        return list(zip(order[::2], [*order[1::2], None], strict=False))

    def repeats(pairs: list[Pair]) -> int:
        return sum(met[frozenset(team for team in pair if team is not None)] for pair in pairs)

    best = draw()
    for _ in range(DRAWS):
        if not repeats(best):
            break
        best = min(best, draw(), key=repeats)
    return best


def play_again(lesson: Lesson, team: Team, *, computer: bool) -> None:
    """An early finisher's next game. A rematch with another team starts once both have asked for it."""
    match, rival = lesson.match_of(team), lesson.rival(team)
    if lesson.record.pairing is None or match is None:
        raise Illegal("no_round", "Wait for your teacher to start your next game.")
    if not tasks.is_over(lesson, team, match):
        return  # a team-mate asked first
    lesson.require_unpaused()
    if computer or rival is None:
        lesson.records.keep(runner.halt(match))
        _open_match(lesson, [team], tutored=not computer and lesson.plan.kind == "stage")
    elif rival.wants_rematch:
        # Seat 0 asks first, so the sides swap. Opening afresh also picks up new names and switches.
        _open_match(lesson, sorted((team, rival), key=lambda each: -lesson.seat_of(each, match)))
    else:
        lesson.change_team(team, wants_rematch=True)


def _fit_in(lesson: Lesson, team: Team) -> None:
    """A lone team takes the computer's seat where another was left over, if nothing has been asked there."""
    own = Support(**team.support)
    rules = lesson.game.parse_rules(lesson.plan.between(own, own).rules)
    for other in lesson.pairable():
        match = lesson.match_of(other) if other.odd_one_out else None
        if match is None or match.state.finished or match.state.history:
            continue
        # The other team may have hidden its secret already, so the seat must be of the right size.
        if match.state.rules_for(seat := 1 - lesson.seat_of(other, match)) == rules:
            taken = runner.hand_over(match, seat, Player(team.name, lesson.holders(team)))
            _support_seat(lesson, team, taken, seat)
            _sit(lesson, team, match, seat)
            lesson.change_team(other, odd_one_out=False)
            return
    _open_match(lesson, [team])
    lesson.change_team(team, odd_one_out=True)


def _open_match(lesson: Lesson, teams: Sequence[Team], *, tutored: bool = False) -> Match:
    """A lone team plays the computer, or if `tutored` has a go at the round's stage or puzzle."""
    first, second = [*(Support(**team.support) for team in teams), Support()][:2]
    controls = replace(lesson.controls, support=[first.controls, second.controls])
    if tutored:
        match = tasks.lay_out(lesson, teams[0], controls)
    else:
        players = [
            *(Player(team.name, lesson.holders(team)) for team in teams),
            Player(level=lesson.plan.level),
        ]
        match = runner.begin(
            lesson.plan.between(first, second), players[:2], lesson=lesson.code, controls=controls
        )
    match = lesson.records.keep(match)
    for seat, team in enumerate(teams):
        _sit(lesson, team, match, seat)
    return match


def _sit(lesson: Lesson, team: Team, match: Match, seat: int) -> None:
    lesson.records.add_seat(TeamSeat(match.id, seat, team.id, lesson.record.round))
    lesson.change_team(team, match=match.code, wants_rematch=False, odd_one_out=False, progress={})


def _times_paired(lesson: Lesson) -> Counter[frozenset[int]]:
    sides: defaultdict[int, set[int]] = defaultdict(set)
    for seat in lesson.seats():
        sides[seat.match_id].add(seat.team_id)
    return Counter(map(frozenset, sides.values()))


def _team_matches(lesson: Lesson) -> Iterator[Match]:
    return map(lesson.match, sorted({team.match for team in lesson.teams if team.match}))
