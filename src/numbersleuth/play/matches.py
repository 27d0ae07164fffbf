"""Creating, joining and playing matches. Every method blocks, and is safe to call from any thread."""

import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from random import SystemRandom
from typing import Any

from sqlalchemy import Connection

from ..games.core import referee, seating
from ..games.core.fields import Json, whole_field
from ..games.core.refusals import Illegal, Malformed
from ..games.core.seating import AnyState
from ..games.core.state import Level, Setup
from ..games.core.text import name_key, tidy_name
from ..games.registry import find_game
from ..store import match_rows
from ..store.database import Database, announce
from ..store.match_rows import MatchRow, MoveRow
from . import keys, names
from .match import LOG_FORMAT, Controls, Match, lesson_topic
from .recent import Recent
from .refusals import Forbidden, NotFound, Unauthorised

CACHED_MOVES = 150_000  # summed over the states that are kept
STATE_WEIGHT = 20  # what a state costs before any move, in moves
LEASE_SECONDS = 5.0
COMPUTER_TOPIC = "computer"
PATIENCE_SECONDS = 60  # how long a rival may keep a pair's match waiting before the computer can stand in
STAND_IN: Level = "medium"
_NOT_FOR_PLAYERS = ("join", "rename", "challenge", "halt", "handover")


@dataclass(frozen=True, slots=True)
class Player:
    """Someone to seat: a person, with the hashes of the tokens that hold the seat, or a computer level."""

    name: str | None = None
    holders: Sequence[str] = ()
    level: Level | None = None
    dealt: bool = False  # whether the computer picks this seat's secret


def line_up(setup: Setup, people: Sequence[Player], level: Level | None) -> list[Player]:
    """The people, and the computer if the mode or a chosen level calls for it."""
    if level and setup.mode == "group":
        raise Malformed("bad_level", "The computer doesn’t join group games. Leave the level out.")
    computer = setup.mode in ("solo", "stump") or level is not None
    return [*people, Player(level=level or "expert")] if computer else list(people)


class Matches:
    """Methods that take a connection are steps for larger transactions; the rest run their own."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._states: Recent[int, AnyState] = Recent(CACHED_MOVES)

    def create(self, setup: Setup, players: Sequence[Player], *, shared: bool = False) -> Match:
        with self.database.writing() as connection:
            return self.open(connection, setup, players, shared=shared)

    def get(self, code: str) -> Match:
        with self.database.reading() as connection:
            return self.load(connection, code)

    def visit(self, code: str, token: str | None) -> tuple[Match, tuple[int, ...]]:
        with self.database.reading() as connection:
            return self.enter(connection, code, token)

    def has_seat(self, code: str, token: str) -> bool:
        with self.database.reading() as connection:
            return bool(match_rows.find_with_seats(connection, code, keys.digest(token))[1])

    def held_by(self, token: str, limit: int = 12) -> list[tuple[Match, tuple[int, ...]]]:
        with self.database.reading() as connection:
            rows = match_rows.held_by(connection, keys.digest(token), limit)
            found = [self.replay(connection, row) for row in rows]
            return [(match, held_seats(connection, match, token)) for match in found]

    def reviewed(self, review_id: str) -> Match:
        """The finished match behind a review link."""
        with self.database.reading() as connection:
            row = match_rows.find_review(connection, review_id)
            if row is None or not row.finished:
                raise NotFound(
                    "unknown_review", "There is no review at this link. Check that it is complete."
                )
            return self.replay(connection, row)

    def log(self, match: Match) -> list[MoveRow]:
        with self.database.reading() as connection:
            return match_rows.moves_after(connection, match.row, 0)

    def join(self, code: str, token: str, name: str | None) -> tuple[Match, int]:
        """Take a free seat. A token that has had one keeps it, or comes back to it."""
        with self.database.writing() as connection:
            match, held = self.enter(connection, code, token, lock=True)
            if held:
                seat = choose_seat(match, held, None)
                if not match.state.seats[seat].present:
                    match = self.play(connection, match, seat, {"type": "return"})
                return match, seat
            if not match.open_to_devices:
                raise Forbidden("match_closed", "This game can’t be joined from another device.")
            match = self.seat(connection, match, Player(name, [keys.digest(token)]))
        return match, len(match.state.seats) - 1

    def add_player(self, code: str, token: str | None, name: str | None) -> int:
        """Seat someone more at a group's shared screen. One who has left it comes back by name."""
        with self.database.writing() as connection:
            match, held = self.enter(connection, code, token, lock=True)
            choose_seat(match, held, None)
            if not (token and match.row.shared and match.state.setup.mode == "group"):
                raise Illegal("not_shared", "Players can be added only to a group round one screen.")
            for seat in held:
                away = match.state.seats[seat]
                if not away.present and name and name_key(away.name) == name_key(name):
                    self.play(connection, match, seat, {"type": "return"})
                    return seat
            self.seat(connection, match, Player(name, [keys.digest(token)]))
        return len(match.state.seats)

    def move(
        self,
        code: str,
        token: str | None,
        seat: int | None,
        move_id: str,
        move: Json,
        read: Json | None = None,
    ) -> tuple[Match, int]:
        """Make a seat's move, once however often it is sent. `read` is the move with its meaning added."""
        sent = keys.digest(move_id), keys.digest(json.dumps(move, sort_keys=True))
        with self.database.writing() as connection:
            match, held = self.enter(connection, code, token, lock=True)
            seat, earlier = _sender(connection, match, held, seat, sent[0])
            if earlier == sent[1]:
                return match, seat
            if earlier is not None:
                raise Illegal("move_id_reused", "That move id was used for a different move. Use a new id.")
            if match.controls.paused:
                raise Illegal("paused", "Your teacher has paused the game. Nothing is lost.")
            if move.get("type") in _NOT_FOR_PLAYERS:
                raise Illegal("not_a_move", f"“{move['type']}” is not a move that a player can send.")
            if match.state.seats[seat].level and (match.row.lesson or move.get("type") != "return"):
                raise Illegal("left", "The computer is playing this side now.")
            if move.get("type") == "drop" and match.state.setup.mode == "versus":
                return self._stand_in(connection, match, seat, move), seat
            before, match = match.state, self.play(connection, match, seat, read or move, sent)
            asked = match.state.history[len(before.history) :]
            if not match.controls.typing and any(match.game.own_words(e.question) for e in asked):
                raise Illegal(
                    "typing_off", "Your teacher has turned typing off. Build a question by tapping."
                )
        self.remember(match)
        return match, seat

    def has_move(self, code: str, token: str | None, seat: int | None, move_id: str) -> bool:
        with self.database.reading() as connection:
            match, held = self.enter(connection, code, token)
            return _sender(connection, match, held, seat, keys.digest(move_id))[1] is not None

    def lease_computer_turns(self, limit: int, besides: Sequence[str] = ()) -> list[str]:
        """The codes of a few matches whose computer turns are this process's to take."""
        with self.database.reading() as connection:
            if not match_rows.any_due(connection, besides):
                return []
        with self.database.writing() as connection:
            return match_rows.take_due(connection, LEASE_SECONDS, limit, besides)

    def put_off_computer(self, code: str, seconds: float) -> None:
        with self.database.writing() as connection:
            match_rows.put_off(connection, code, seconds)

    def computer_move(self, asked: Match, seat: int, move: Json) -> Match:
        """Make the move worked out from `asked`. If the match has moved on, the turn is due again."""
        with self.database.writing() as connection:
            match = self.load(connection, asked.code, lock=True)
            if match.state.seq != asked.state.seq or match.controls.paused:
                return self.save(connection, match)
            match = self.play(connection, match, seat, move)
        self.remember(match)
        return match

    def rematch(self, code: str, token: str | None) -> Match:
        """The next match between the same players. Whoever asks first creates it."""
        with self.database.writing() as connection:
            match = self.load(connection, code, lock=True)
            choose_seat(match, held_seats(connection, match, token), None)
            if match.row.lesson:
                raise Forbidden("in_lesson", "Go back to the lesson to play again.")
            return self.follow(connection, match)

    def load(self, connection: Connection, code: str, *, lock: bool = False) -> Match:
        return self.enter(connection, code, None, lock=lock)[0]

    def enter(
        self, connection: Connection, code: str, token: str | None, *, lock: bool = False
    ) -> tuple[Match, tuple[int, ...]]:
        """The match, and the seats that the token holds in it."""
        code = keys.tidy_code(code)
        row, held = match_rows.find_with_seats(connection, code, token and keys.digest(token), lock=lock)
        if row is None:
            raise NotFound(
                "unknown_code", f"There is no game with the code “{code}”. Check it and try again."
            )
        return self.replay(connection, row), held

    def replay(self, connection: Connection, row: MatchRow) -> Match:
        """Apply whatever part of the log the cached state lacks."""
        if row.log_format > LOG_FORMAT:
            raise Illegal("newer_match", "This game was saved by a newer Number Sleuth. Upgrade to open it.")
        game = find_game(row.setup["game"])
        state = self._states.get(row.id)
        if state is None or state.seq > row.seq:
            state = game.start(Setup(**row.setup))
        if state.seq == row.seq:
            return Match(row, state)
        for logged in match_rows.moves_after(connection, row, state.seq):
            state = referee.apply(game, state, logged.seat, logged.move)
        match = Match(row, state)
        # A writer may be looking at moves of its own that are yet to be committed.
        if not connection.info.get("topics"):
            self.remember(match)
        return match

    def open(
        self,
        connection: Connection,
        setup: Setup,
        players: Iterable[Player],
        *,
        shared: bool = False,
        lesson: str | None = None,
        controls: Controls | None = None,
        tally: Sequence[int] = (),
        tried_in_lesson: str | None = None,
    ) -> Match:
        row = match_rows.add(
            connection,
            code=keys.new_code(lambda code: match_rows.find(connection, code) is not None),
            review_id=keys.new_link_id(),
            log_format=LOG_FORMAT,
            setup=asdict(setup),
            shared=shared,
            lesson=lesson,
            controls=asdict(controls or Controls()),
            tally=list(tally),
            tried_in_lesson=tried_in_lesson,
        )
        match = Match(row, find_game(setup.game).start(setup))
        for player in players:
            match = self.seat(connection, match, player)
        return match

    def seat(self, connection: Connection, match: Match, player: Player) -> Match:
        seat = len(match.state.seats)
        return self._install(connection, match, seat, player, "join")

    def hand_over(self, connection: Connection, match: Match, seat: int, player: Player) -> Match:
        """Give a seat to someone else. Whoever holds it goes on holding it."""
        return self._install(connection, match, seat, player, "handover")

    def _stand_in(self, connection: Connection, match: Match, seat: int, move: Json) -> Match:
        """The computer plays for a rival who has gone quiet, until they come back."""
        rival = seating.holding_up(match.state, seat, whole_field(move, "seat"))
        if match.row.lesson or match.row.shared:
            raise Illegal("no_stand_in", "The computer can’t stand in for a player in this game.")
        if time.time() - match.row.updated_at < PATIENCE_SECONDS:
            raise Illegal("too_soon", f"Give {match.state.seats[rival].name} a minute to think first.")
        return self.hand_over(connection, match, rival, Player(level=STAND_IN))

    def _install(self, connection: Connection, match: Match, seat: int, player: Player, kind: str) -> Match:
        wanted = tidy_name(player.name) if player.name else names.COMPUTER if player.level else None
        others = (other.name for index, other in enumerate(match.state.seats) if index != seat)
        move = {"type": kind, "name": names.free_name(others, wanted), "level": player.level}
        match = self.play(connection, match, seat, move)
        match_rows.add_holders(connection, match.row.id, seat, player.holders)
        if (player.level or player.dealt) and seating.duty(match.state, seat) == "hide":
            secret = match.game.random_secret(match.state.rules, SystemRandom())
            match = self.play(connection, match, seat, match.game.hide_move(secret))
        return match

    def play(
        self, connection: Connection, match: Match, seat: int, move: Json, sent: tuple[str, str] | None = None
    ) -> Match:
        """Referee and log a move, with any answers that the referee then gives."""
        game = match.game
        move = referee.check(game, match.state, seat, move)
        state = referee.apply(game, match.state, seat, move)
        rows = [MoveRow(state.seq, seat, move, *(sent or (None, None)))]
        while automatic := referee.automatic_move(game, state):
            state = referee.apply(game, state, *automatic)
            rows.append(MoveRow(state.seq, *automatic))
        match_rows.add_moves(connection, match.row.id, rows)
        return self.save(connection, Match(match.row, state), updated_at=time.time())

    def control(self, connection: Connection, match: Match, controls: Controls) -> Match:
        return self.save(connection, match, controls=asdict(controls))

    def follow(self, connection: Connection, match: Match) -> Match:
        """The rematch of a finished match, with the same holders and the other side opening."""
        row, state = match.row, match.state
        if row.rematch:
            return self.load(connection, row.rematch)
        if not state.finished:
            raise Illegal("match_unfinished", "Finish this game before you start the next.")
        staying = seating.present(state)
        if not staying:
            raise Illegal("everyone_left", "Everyone has left this game. Start a new one.")
        players = []
        for index in staying:
            seat, holders = state.seats[index], match_rows.holders_of(connection, row.id, index)
            # Someone for whom the computer stood in is asked back.
            name, level = (seat.replaced, None) if seat.level and holders else (seat.name, seat.level)
            players.append(Player(name, holders, level))
        setup = replace(state.setup, opener=1 - state.setup.opener if state.setup.mode == "versus" else 0)
        tally = [match.tally[seat] for seat in staying]
        following = self.open(
            connection,
            setup,
            players,
            shared=row.shared,
            lesson=row.lesson,
            controls=match.controls,
            tally=tally,
            tried_in_lesson=row.tried_in_lesson,
        )
        self.save(connection, match, rematch=following.code)
        return following

    def save(self, connection: Connection, match: Match, **changes: Any) -> Match:
        """Bring the match's row up to date with its state and these changes, and announce it."""
        paused = changes.get("controls", match.row.controls)["paused"]
        due = match.computer_to_move is not None and not paused
        changes.update(seq=match.state.seq, finished=match.state.finished, log_format=LOG_FORMAT)
        changes.update(computer_due=time.time() if due else None)
        match_rows.change(connection, match.row.id, **changes)
        announce(connection, match.topic)
        if due:
            announce(connection, COMPUTER_TOPIC)
        if match.row.lesson:
            announce(connection, lesson_topic(match.row.lesson))
        return Match(replace(match.row, **changes), match.state)

    def remember(self, match: Match, extra_weight: int = 0) -> None:
        """Any committed state will do, since `replay` catches up. The newest saves it the most work."""
        known = self._states.get(match.row.id)
        if known is None or known.seq < match.state.seq:
            self._states.put(match.row.id, match.state, STATE_WEIGHT + match.state.seq + extra_weight)


def held_seats(connection: Connection, match: Match, token: str | None) -> tuple[int, ...]:
    return match_rows.seats_held(connection, match.row.id, keys.digest(token)) if token else ()


def choose_seat(match: Match, held: Sequence[int], wanted: int | None) -> int:
    """The seat to act as: the one asked for, or else the held seat that owes a move."""
    if not held:
        raise Unauthorised("no_seat", "You don’t have a seat in this game. Join it first.")
    if wanted is None:
        return max(
            held, key=lambda s: (seating.duty(match.state, s) is not None, match.state.seats[s].present)
        )
    if wanted not in held:
        raise Forbidden("not_your_seat", "That seat belongs to someone else.")
    return wanted


def _sender(
    connection: Connection, match: Match, held: Sequence[int], wanted: int | None, move_id: str
) -> tuple[int, str | None]:
    """The seat that a move is from, and the fingerprint of what it sent before under this id.

    A token that holds several seats may be repeating a move from before the turn passed.
    """
    seat = choose_seat(match, held, wanted)
    for sender in held if wanted is None else (seat,):
        if earlier := match_rows.fingerprint_of(connection, match.row.id, sender, move_id):
            return sender, earlier
    return seat, None
