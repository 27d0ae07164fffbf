"""Who may do what in a match, beyond the rules of its game. Each `require_…` raises a `Refusal`.

`held` is the seats that the sender's device holds. How a device proves that is up to the front end.
"""

from collections.abc import Sequence

from ...games.core import seating
from ...games.core.fields import Json
from ...games.core.game import AnyView
from ...games.core.refusals import Illegal
from ...games.registry import find_game
from ..refusals import Forbidden, Unauthorised
from .match import Controls, Match

PATIENCE_SECONDS = 60  # how long a rival may keep a pair's match waiting before the computer can stand in
_NOT_FOR_PLAYERS = ("join", "rename", "challenge", "halt", "handover")


def choose_seat(match: Match, held: Sequence[int], wanted: int | None = None) -> int:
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


def round_one_screen(match: Match) -> bool:
    """Whether it is a group that shares a device. Anyone there may add a player, and they share notes."""
    return match.shared and match.state.setup.mode == "group"


def open_to_devices(match: Match) -> bool:
    """Whether a free seat may be taken with the join code."""
    return not match.lesson and (not match.shared or round_one_screen(match))


def can_go_on_without(match: Match) -> bool:
    """Whether players may drop someone who holds it up. In a lesson, that is for the teacher."""
    return match.state.setup.mode == "group" or not (match.lesson or match.shared)


def require_move(match: Match, seat: int, move: Json) -> None:
    if match.controls.paused:
        raise Illegal("paused", "Your teacher has paused the game. Nothing is lost.")
    if move.get("type") in _NOT_FOR_PLAYERS:
        raise Illegal("not_a_move", f"“{move['type']}” is not a move that a player can send.")
    if match.state.seats[seat].level and (match.lesson or move.get("type") != "return"):
        raise Illegal("left", "The computer is playing this side now.")


def require_stand_in(match: Match, rival: int, now: float) -> None:
    if not can_go_on_without(match):
        raise Illegal("no_stand_in", "The computer can’t stand in for a player in this game.")
    if now - match.moved_at < PATIENCE_SECONDS:
        raise Illegal("too_soon", f"Give {match.state.seats[rival].name} a minute to think first.")


def require_typing(controls: Controls, instead: str) -> None:
    if not controls.typing:
        raise Illegal("typing_off", f"Your teacher has turned typing off. {instead}")


def require_rematch(match: Match) -> None:
    if match.lesson:
        raise Forbidden("in_lesson", "Go back to the lesson to play again.")
    if not match.state.finished:
        raise Illegal("match_unfinished", "Finish this game before you start the next.")
    if not seating.present(match.state):
        raise Illegal("everyone_left", "Everyone has left this game. Start a new one.")


def require_clues(view: AnyView) -> None:
    """That the seat has a secret to seek, with every clue on show."""
    if view.finished:
        raise Illegal("match_finished", "This game has finished. Look back at it in its review.")
    if not view.complete:
        raise Illegal("paperless", "There are no notes or hints in a paperless game. It is all in your head!")
    if view.target is None:
        raise Illegal("nothing_to_seek", "You are the one with the secret, so there is nothing to find.")


def require_aids(view: AnyView, controls: Controls) -> None:
    if not controls.hints:
        raise Forbidden("hints_off", "Your teacher has turned hints off. Talk it over with your team.")
    require_clues(view)


def require_hint(view: AnyView, controls: Controls) -> None:
    require_aids(view, controls)
    if view.found:
        secret = find_game(view.setup.game).words.secret
        raise Illegal("already_solved", f"You have cracked the {secret} already, so you don’t need a hint.")
