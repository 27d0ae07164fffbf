"""Matches in the database: each is loaded, handed to the runner, and saved. Safe to call from any thread."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace

from sqlalchemy import Connection

from ..caches import SharedCache
from ..games.core.fields import Json
from ..games.core.refusals import Illegal
from ..games.core.seating import AnyState
from ..games.core.state import Setup
from ..games.registry import GAMES
from ..play import keys
from ..play.jobs import Typist
from ..play.matches import permissions, runner
from ..play.matches.match import LOG_FORMAT, Controls, Logged, Match, require_known_format
from ..play.matches.runner import Player
from ..play.refusals import NotFound
from . import match_rows
from .database import Database, announce
from .match_rows import MatchRow
from .topics import COMPUTER_TOPIC, lesson_topic, match_topic

CACHED_MOVES = 150_000  # summed over the states that are kept
STATE_WEIGHT = 20  # what a state costs before any move, in moves
LETTERS_IN_A_MOVE = 150  # an ordinary one. Huge questions take more room in the cache of states.
LEASE_SECONDS = 5.0

Held = tuple[int, ...]  # the seats that a token holds
Seating = Callable[[Match, Held, Player], tuple[Match, int]]


class Unread(Exception):
    """The move has words that must be read first. That is too slow to do while the match is locked."""

    def __init__(self, typist: Typist) -> None:
        self.typist = typist


class Matches:
    """Methods that take a connection are steps for larger transactions; the rest run their own."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._states: SharedCache[int, AnyState] = SharedCache(CACHED_MOVES)

    def add(self, match: Match) -> Match:
        letters = sum(len(repr(logged.move)) for logged in match.unsaved)
        with self.database.writing() as connection:
            match = self.save(connection, match)
        # Or the first look at it would apply every move again.
        self._remember(match, letters // LETTERS_IN_A_MOVE)
        return match

    def get(self, code: str) -> Match:
        return self.visit(code, None)[0]

    def visit(self, code: str, token: str | None) -> tuple[Match, Held]:
        with self.database.reading() as connection:
            return self.enter(connection, code, token)

    def has_seat(self, code: str, token: str) -> bool:
        with self.database.reading() as connection:
            return bool(match_rows.find(connection, code, keys.digest(token))[1])

    def held_by(
        self, token: str, limit: int, *, unfinished: bool = False, game: str | None = None
    ) -> list[tuple[Match, Held]]:
        """A device's matches, the latest first. Stages of a path are left out."""
        with self.database.reading() as connection:
            codes = match_rows.held_by(connection, keys.digest(token), limit, unfinished, game)
            found = (match_rows.find(connection, code, keys.digest(token)) for code in codes)
            return [(self.replay(connection, row), held) for row, held in found if row]

    def reviewed(self, review_id: str) -> Match:
        """The finished match behind a review link."""
        with self.database.reading() as connection:
            row = match_rows.find_review(connection, review_id)
            if row is None or not row.finished:
                raise NotFound(
                    "unknown_review", "There is no review at this link. Check that it is complete."
                )
            return self.replay(connection, row)

    def log(self, match: Match) -> list[Logged]:
        with self.database.reading() as connection:
            return match_rows.moves_between(connection, match.id, 0, match.state.seq)

    def seat(self, code: str, token: str | None, name: str | None, way: Seating = runner.join) -> int:
        """Seat someone, for the token to hold."""
        with self.changing(code, token) as (connection, match, held):
            match, seat = way(match, held, Player(name, [keys.digest(token)] if token else ()))
            if match.unsaved:
                self.save(connection, match)
        return seat

    def move(
        self,
        code: str,
        token: str | None,
        seat: int | None,
        move_id: str,
        move: Json,
        read: Json | None = None,
    ) -> tuple[Match, int]:
        """Make a seat's move, once however often it is sent. After `Unread`, give it as it was `read` too."""
        id_hash, fingerprint = keys.digest(move_id), keys.digest(json.dumps(move, sort_keys=True))
        if read is None and any(game.needs_reading(move) for game in GAMES.values()):
            with self.database.reading() as connection:
                match, held = self.enter(connection, code, token)
                # A repeated id is settled by the log, whatever its words would be read as.
                mover, earlier = _sender(connection, match, held, seat, id_hash)
                if not earlier and match.game.needs_reading(move):
                    raise Unread(Typist.of(match.view(mover)))
        with self.changing(code, token) as (connection, match, held):
            mover, earlier = _sender(connection, match, held, seat, id_hash)
            if earlier == fingerprint:
                return match, mover
            if earlier:
                raise Illegal("move_id_reused", "That move id was used for a different move. Use a new id.")
            match = runner.send(match, mover, read or move, time.time())
            own = match.unsaved[0].seat == mover  # a stand-in is logged as the rival's move
            match = self.save(connection, match, (id_hash, fingerprint) if own else None)
        self._remember(match)
        return match, mover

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

    def computer_move(self, asked: Match, move: Json) -> None:
        """Make the move worked out from `asked`. If the match has moved on, the turn is due again."""
        with self.changing(asked.code, None) as (connection, match, _):
            match = self.save(connection, runner.computer_move(match, asked.state.seq, move))
        self._remember(match)

    def rematch(self, code: str, token: str | None) -> str:
        """The code of the next match between the same players. Whoever asks first creates it."""
        with self.changing(code, token) as (connection, match, held):
            permissions.choose_seat(match, held)
            if match.rematch:
                return self.enter(connection, match.rematch)[0].code  # unless it has been deleted
            holders = match_rows.holders_by_seat(connection, match.id)
            following = self.save(connection, runner.rematch(match, holders))
            self.save(connection, replace(match, rematch=following.code))
            return following.code

    @contextmanager
    def changing(self, code: str, token: str | None) -> Iterator[tuple[Connection, Match, Held]]:
        """A transaction, with the match locked. Its log is replayed first, or other writers would wait."""
        with self.database.writing() as connection:
            row, held = _find(connection, code, token, lock=True)
            known = self._states.get(row.id)
            if known and known.seq == row.seq:
                yield connection, self.replay(connection, row), held
                return
        self.get(code)
        with self.database.writing() as connection:
            yield connection, *self.enter(connection, code, token, lock=True)

    def enter(
        self, connection: Connection, code: str, token: str | None = None, *, lock: bool = False
    ) -> tuple[Match, Held]:
        row, held = _find(connection, code, token, lock=lock)
        return self.replay(connection, row), held

    def replay(self, connection: Connection, row: MatchRow) -> Match:
        """Apply whatever part of the log the cached state lacks."""
        require_known_format(row.log_format)
        state = self._states.get(row.id)
        if state is None or state.seq > row.seq:
            state = runner.begin(Setup(**row.setup)).state
        if behind := state.seq < row.seq:
            state = runner.catch_up(state, match_rows.moves_between(connection, row.id, state.seq, row.seq))
        match = Match(
            state,
            controls=Controls(**row.controls),
            shared=row.shared,
            lesson=row.lesson,
            earlier_wins=row.tally,
            rematch=row.rematch,
            tried_from=row.tried_from,
            tried_in_lesson=row.tried_in_lesson,
            id=row.id,
            code=row.code,
            review_id=row.review_id,
            moved_at=row.updated_at,
        )
        # A writer may be looking at moves of its own that are yet to be committed.
        if behind and not connection.info.get("topics"):
            self._remember(match)
        return match

    def save(self, connection: Connection, match: Match, sent: tuple[str, str] | None = None) -> Match:
        """Store a new or changed match, and announce it. `sent` marks the first of its unsaved moves."""
        now, log, due = time.time(), match.unsaved, match.computer_to_move is not None
        match = replace(match, unsaved=(), moved_at=now if log else match.moved_at)
        columns = {
            "seq": match.state.seq,
            "finished": match.state.finished,
            "log_format": LOG_FORMAT,
            "controls": asdict(match.controls),
            "rematch": match.rematch,
            "computer_due": now if due else None,
            "updated_at": match.moved_at,
        }
        if match.id:
            match_rows.change(connection, match.id, **columns)
        else:
            code = keys.new_code(lambda code: match_rows.find(connection, code)[0] is not None)
            match = replace(match, code=code, review_id=keys.new_link_id())
            match = replace(match, id=match_rows.add(connection, match, **columns))
        if log:
            match_rows.add_moves(connection, match.id, log, sent)
        announce(connection, match_topic(match.code))
        if due:
            announce(connection, COMPUTER_TOPIC)
        if match.lesson:
            announce(connection, lesson_topic(match.lesson))
        return match

    def _remember(self, match: Match, extra_weight: int = 0) -> None:
        """Any committed state will do, since `replay` catches up. The newest saves it the most work."""
        known = self._states.get(match.id)
        if known is None or known.seq < match.state.seq:
            self._states.put(match.id, match.state, STATE_WEIGHT + match.state.seq + extra_weight)


def _find(connection: Connection, code: str, token: str | None, *, lock: bool) -> tuple[MatchRow, Held]:
    code = keys.tidy_code(code)
    row, held = match_rows.find(connection, code, token and keys.digest(token), lock=lock)
    if row is None:
        raise NotFound("unknown_code", f"There is no game with the code “{code}”. Check it and try again.")
    return row, held


def _sender(
    connection: Connection, match: Match, held: Held, wanted: int | None, id_hash: str
) -> tuple[int, str | None]:
    """The seat that a move is from, and the fingerprint of what it sent before under this id.

    A token that holds several seats may be repeating a move from before the turn passed.
    """
    seat = permissions.choose_seat(match, held, wanted)
    for sender in held if wanted is None else (seat,):
        if earlier := match_rows.fingerprint_of(connection, match.id, sender, id_hash):
            return sender, earlier
    return seat, None
