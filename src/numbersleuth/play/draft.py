"""A match whose log is written in memory, and then stored in one short transaction."""

import time
from collections.abc import Sequence

from ..games.core import referee
from ..games.core.fields import Json
from ..games.core.state import Setup
from ..games.registry import find_game
from ..store import match_rows
from ..store.match_rows import MoveRow
from .match import Match
from .matches import Matches

LETTERS_IN_A_MOVE = 150  # an ordinary one. Huge questions take more room in the cache of states.


class Draft:
    def __init__(self, setup: Setup) -> None:
        self.game = find_game(setup.game)
        self.state = self.game.start(setup)
        self._rows: list[MoveRow] = []
        self._letters = 0

    def add(self, seat: int, move: Json) -> None:
        """Referee and apply one move. Raises `Refusal`."""
        automatic = referee.automatic_move(self.game, self.state)
        # The referee's own answers may run past the limit on moves, as they do in play.
        own = automatic[1] if automatic and automatic == (seat, move) else None
        move = own or referee.check(self.game, self.state, seat, move)
        self.state = referee.apply(self.game, self.state, seat, move)
        self._rows.append(MoveRow(self.state.seq, seat, move))
        self._letters += len(repr(move))

    def store(self, matches: Matches, holders: Sequence[str] = ()) -> Match:
        """`holders` are the hashes of the tokens that hold the first seat."""
        with matches.database.writing() as connection:
            row = matches.open(connection, self.state.setup, ()).row
            match_rows.add_moves(connection, row.id, self._rows)
            match_rows.add_holders(connection, row.id, 0, holders)
            match = matches.save(connection, Match(row, self.state), updated_at=time.time())
        # Or the first look at it would apply every move again.
        matches.remember(match, self._letters // LETTERS_IN_A_MOVE)
        return match
