"""The one match runner. Each function gives the match that follows, or raises a `Refusal`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Any

from ...games.core import referee, seating
from ...games.core.fields import Json, whole_field
from ...games.core.game import AnyView
from ...games.core.refusals import Illegal, Malformed
from ...games.core.state import Answers, Level, Mode, Setup
from ...games.core.text import name_key, tidy_name
from ...games.registry import find_game
from ..jobs import Typist, with_meaning
from ..refusals import Forbidden
from . import names, permissions
from .cast import CAST
from .match import Logged, Match

STAND_IN: Level = "medium"


@dataclass(frozen=True, slots=True)
class Player:
    """Someone to seat: a person, with whatever stands for the devices that hold the seat, or a computer."""

    name: str | None = None
    holders: Sequence[str] = ()
    level: Level | None = None
    dealt: bool = False  # whether this seat's secret is picked for it, as a computer's always is
    secret: str | None = None  # the one to deal, if it is not to be random


def begin(setup: Setup, players: Iterable[Player] = (), **details: Any) -> Match:
    """`details` are further fields of the `Match`."""
    match = Match(find_game(setup.game).start(setup), **details)
    for player in players:
        match = _seat(match, player)
    return match


def usual_answers(people: int) -> Answers:
    """For so many at one device. Rivals would have to pass it over for every answer."""
    return "automatic" if people > 1 else "players"


def line_up(setup: Setup, people: Sequence[Player], level: Level | None) -> Match:
    """A new match for the people at one device, with the computer if the mode or a level calls for it."""
    if level and setup.mode == "group":
        raise Malformed("bad_level", "The computer doesn’t join group games. Leave the level out.")
    computer = setup.mode in ("solo", "stump") or level is not None
    players = [*people, Player(level=level or "expert")] if computer else people
    if len(players) > (most := seating.GROUP_LIMIT if setup.mode == "group" else 2):
        message = f"That makes {len(players)} players, and this way to play has room for {most}."
        raise Malformed("too_many_players", f"{message} Leave some names out.")
    return begin(setup, players, shared=len(people) > 1)


def as_ordered(
    holder: str,
    game: str,
    *,
    preset: str = "classic",
    mode: Mode = "solo",
    answers: Answers | None = None,
    name: str | None = None,
    level: Level | None = None,
    options: Json | None = None,
    shared_with: Sequence[str] = (),
    handicap: Json | None = None,
) -> Match:
    """A new match for one device, from the fields that docs/api.md lists."""
    answers = answers or usual_answers(1 + len(shared_with))
    chosen = find_game(game)
    setup = chosen.setup(preset.strip().lower(), mode, answers, options or {})
    setup = chosen.handicapped(setup, handicap or {})
    return line_up(setup, [Player(names.given_name(each), [holder]) for each in (name, *shared_with)], level)


def play(match: Match, seat: int, move: Json, holders: Sequence[str] = ()) -> Match:
    """Referee and log a move, with any answers that the referee then gives."""
    match = _log(match, seat, referee.check(match.game, match.state, seat, move), holders)
    while automatic := referee.automatic_move(match.game, match.state):
        match = _log(match, *automatic)
    return match


def copy_move(state: seating.AnyState, seat: int, move: Json) -> tuple[seating.AnyState, Logged]:
    """Referee one move of a log from elsewhere, in which the referee's answers are moves like any other."""
    game = find_game(state.setup.game)
    automatic = referee.automatic_move(game, state)
    # The referee's own answers may run past the limit on moves, as they do in play.
    move = automatic[1] if automatic and automatic == (seat, move) else referee.check(game, state, seat, move)
    state = referee.apply(game, state, seat, move)
    return state, Logged(state.seq, seat, move)


def catch_up(state: seating.AnyState, log: Iterable[Logged]) -> seating.AnyState:
    """Apply moves that were refereed before they were stored."""
    game = find_game(state.setup.game)
    for logged in log:
        state = referee.apply(game, state, logged.seat, logged.move)
    return state


def send(match: Match, seat: int, move: Json, now: float) -> Match:
    """A move from a person's device. Words that are still unread are read here, which can be slow."""
    permissions.require_move(match, seat, move)
    if move.get("type") == "drop" and match.state.setup.mode == "versus":
        rival = seating.holding_up(match.state, seat, whole_field(move, "seat"))
        permissions.require_stand_in(match, rival, now)
        return hand_over(match, rival, Player(level=STAND_IN))
    played = play(match, seat, _with_meaning(match, seat, move))
    if any(match.game.own_words(row.question) for row in played.state.history[len(match.state.history) :]):
        permissions.require_typing(match.controls.at(seat), "Make your question by tapping the board.")
    return played


def sparing_move(view: AnyView) -> Json | None:
    """What a page or the terminal sends unasked, so that a winner needn't go on giving answers.

    The referee doesn't do it by itself, since a program that plays by the API counts on giving every one.
    """
    if view.seat is None or view.assured != view.seat or view.finished:
        return None
    seat = view.seats[view.seat]
    by_hand = seat.present and not (seat.level or seat.paper or seating.delegates(view.setup, seat))
    return {"type": "delegate", "on": True} if by_hand and seat.spared is None else None


def _with_meaning(match: Match, seat: int, move: Json) -> Json:
    return with_meaning(Typist.of(match.view(seat)), move) if match.game.needs_reading(move) else move


def would_ask(match: Match, seat: int, move: Json) -> list[Any]:
    """The questions that a move would put, without making it."""
    game = match.game
    if move.get("type") not in game.asking:
        raise Malformed("not_a_question", f"Only a {game.words.question} can be tried out.")
    move = _with_meaning(match, seat, move)
    asked = _log(match, seat, referee.check(game, match.state, seat, move)).state
    return [asked.history[-1].question, *asked.queued]


def computer_move(match: Match, asked_at: int, move: Json) -> Match:
    """Make a move that was worked out when the match stood at `asked_at`, unless it has moved on."""
    seat = match.computer_to_move
    return match if seat is None or match.state.seq != asked_at else play(match, seat, move)


def join(match: Match, held: Sequence[int], player: Player) -> tuple[Match, int]:
    """Take a free seat. A device that has had one keeps it, or comes back to it."""
    if held:
        seat = permissions.choose_seat(match, held)
        return match if match.state.seats[seat].present else play(match, seat, {"type": "return"}), seat
    if not permissions.open_to_devices(match):
        raise Forbidden("match_closed", "This game can’t be joined from another device.")
    return _seat(match, player), len(match.state.seats)


def add_player(match: Match, held: Sequence[int], player: Player) -> tuple[Match, int]:
    """Seat someone more at a group's shared screen. One who has left it comes back by name."""
    permissions.choose_seat(match, held)
    if not permissions.round_one_screen(match):
        raise Illegal("not_shared", "Players can be added only to a group round one screen.")
    for seat in held:
        away = match.state.seats[seat]
        if not away.present and player.name and name_key(away.name) == name_key(player.name):
            return play(match, seat, {"type": "return"}), seat
    return _seat(match, player), len(match.state.seats)


def hand_over(match: Match, seat: int, player: Player) -> Match:
    """Give a seat to someone else. Whoever holds it goes on holding it."""
    return _install(match, seat, player, "handover")


def halt(match: Match) -> Match:
    """End it with no winner, unless it has ended already."""
    return match if match.state.finished else play(match, 0, {"type": "halt"})


def rematch(match: Match, holders: Mapping[int, Sequence[str]]) -> Match:
    """The next match between the same players, with the other side opening. `holders` is by seat."""
    permissions.require_rematch(match)
    setup, staying, players = match.state.setup, seating.present(match.state), []
    for index in staying:
        seat, held_by = match.state.seats[index], holders.get(index, ())
        # Someone for whom the computer stood in is asked back.
        name, level = (seat.replaced, None) if seat.level and held_by else (seat.name, seat.level)
        players.append(Player(name, held_by, level))
    again = begin(
        replace(setup, opener=1 - setup.opener if setup.mode == "versus" else 0, stage=None),
        players,
        shared=match.shared,
        controls=match.controls,
        earlier_wins=[match.tally[seat] for seat in staying],
        tried_in_lesson=match.tried_in_lesson,
    )
    for now, index in enumerate(staying):
        if (choice := match.state.seats[index].delegates) is not None:
            again = play(again, now, {"type": "delegate", "on": choice})
    return again


def _seat(match: Match, player: Player) -> Match:
    return _install(match, len(match.state.seats), player, "join")


def _install(match: Match, seat: int, player: Player, kind: str) -> Match:
    wanted = tidy_name(player.name) if player.name else CAST[player.level].name if player.level else None
    others = (other.name for index, other in enumerate(match.state.seats) if index != seat)
    move = {"type": kind, "name": names.free_name(others, wanted), "level": player.level}
    match = play(match, seat, move, player.holders)
    if (player.level or player.dealt) and seating.duty(match.state, seat) == "hide":
        secret = player.secret or match.game.random_secret(match.state.rules_of(seat), SystemRandom())
        match = play(match, seat, match.game.hide_move(secret))
    return match


def _log(match: Match, seat: int, move: Json, holders: Sequence[str] = ()) -> Match:
    state = referee.apply(match.game, match.state, seat, move)
    return replace(match, state=state, unsaved=(*match.unsaved, Logged(state.seq, seat, move, holders)))
