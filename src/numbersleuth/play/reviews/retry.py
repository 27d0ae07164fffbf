"""“Try it from here”: a solo match with an old match's secret, and some of its clues already in the log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...games.coaching.trails import Trail
from ...games.core.fields import Json
from ...games.core.refusals import Illegal
from ...games.core.state import Row, Setup
from ..matches import cast, names, notes, runner
from ..matches.match import Match
from ..matches.runner import Player


@dataclass(frozen=True, slots=True)
class Retry:
    setup: Setup
    secret: str
    clues: Sequence[Row]
    name: str
    notes_of: int | None  # the old seat whose marks come along
    round: int
    details: Json

    @classmethod
    def of(cls, old: Match, trail: Trail, step: int, held: Sequence[int]) -> "Retry":
        """From just before that step. `held` is any seats that the visitor had in the old match."""
        if (secret := trail.secret(old.view(None))) is None:
            raise Illegal("secret_unknown", "That secret was on paper, and the computer never found it out.")
        row = trail.search.rows[step]
        seat = held[0] if held and row.seat not in held else row.seat
        player = old.state.seats[seat]
        rules = {**old.state.setup.sought_by(row.seat).rules, **old.game.all_on_show}
        return cls(
            old.game.setup(old.state.setup.preset, "solo", "automatic", rules),
            secret,
            trail.search.clues_before(step),
            names.free_name(cast.NAMES, None if player.level else player.name),
            # Notes are private, and are about the secret that their own seat was seeking.
            notes.owner(old, seat) if held and seat != row.target else None,
            trail.search.round,
            {
                "tried_from": {"review": old.review_id, "move": row.seq},
                "tried_in_lesson": old.lesson or old.tried_in_lesson,
            },
        )

    def carried_marks(self, past: Mapping[str, str]) -> dict[str, str]:
        facts = notes.noted_facts(past, self.round)
        return notes.mark_cells({(fact.slot, fact.value): fact.holds for fact in facts}, 0)


def begin(retry: Retry, holder: str) -> Match:
    """It can be slow."""
    players = Player(retry.name, [holder]), Player(level="expert", secret=retry.secret)
    match = runner.begin(retry.setup, players, **retry.details)
    for clue in retry.clues:
        played = runner.play(match, 0, match.game.question_move(clue.question))
        # Turns fall differently with one seeker, so an old question might end the new match.
        match = match if played.state.finished else played
    return runner.hand_over(match, 0, Player(retry.name))  # so that nobody is praised for the given clues
