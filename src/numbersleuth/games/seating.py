"""Who sits where, who owes what, and how the turn goes round. The same for every game."""

from dataclasses import replace
from typing import Any

from .refusals import Illegal
from .state import A, Duty, Ending, Level, Q, R, Seat, State

GROUP_LIMIT = 12
AnyState = State[Any, Any, Any]


def present(state: AnyState) -> list[int]:
    return [index for index, seat in enumerate(state.seats) if seat.present]


def open_seats(state: AnyState) -> int:
    if state.finished:
        return 0
    return GROUP_LIMIT - len(present(state)) if state.setup.mode == "group" else 2 - len(state.seats)


def hides(state: AnyState, seat: int) -> bool:
    return seat == {"solo": 1, "stump": 0, "versus": seat, "group": state.maker}[state.setup.mode]


def target(state: AnyState, seat: int) -> int | None:
    """Whose secret the seat seeks, if anyone's."""
    other = state.maker if state.setup.mode == "group" else 1 - seat
    return other if other != seat and hides(state, other) else None


def started(state: AnyState) -> bool:
    """Whether questions can be asked: there is someone to play, and every secret is hidden."""
    hiders = (seat for index, seat in enumerate(state.seats) if hides(state, index))
    return len(present(state)) > 1 and all(seat.hidden for seat in hiders)


def duty(state: AnyState, seat: int) -> Duty | None:
    if state.finished or not state.seats[seat].present:
        return None
    if hides(state, seat) and not state.seats[seat].hidden:
        return "hide"
    if state.pending:
        return "answer" if seat == state.pending.target else None
    if state.disputed:
        return "correct" if seat == target(state, state.asker) else None
    return "ask" if seat == state.asker and started(state) else None


def with_seat(state: State[R, Q, A], seat: int, **changes: Any) -> State[R, Q, A]:
    seats = (*state.seats[:seat], replace(state.seats[seat], **changes), *state.seats[seat + 1 :])
    return replace(state, seats=seats)


def with_secret(state: State[R, Q, A], seat: int, secret: str | None) -> State[R, Q, A]:
    return replace(state, secrets=(*state.secrets[:seat], secret, *state.secrets[seat + 1 :]))


def _after(state: AnyState, seat: int) -> list[int]:
    """The seats that are present, in turn order from the one after `seat` round to `seat` itself."""
    return sorted(present(state), key=lambda other: (other - seat - 1) % len(state.seats))


def _seeking(state: AnyState, seat: int) -> bool:
    done = state.setup.mode != "group" and state.seats[seat].solved > 0
    return state.seats[seat].present and target(state, seat) is not None and not done


def pass_turn(state: State[R, Q, A]) -> State[R, Q, A]:
    """Start the next seeker's turn. A lone seeker follows on from itself."""
    asker = next((seat for seat in _after(state, state.asker) if _seeking(state, seat)), state.asker)
    return replace(state, asker=asker, turn=state.turn + 1, queued=())


def finish(state: State[R, Q, A], ending: Ending, winner: int | None) -> State[R, Q, A]:
    return replace(state, ending=ending, winner=winner, queued=(), disputed=())


def solve(state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    """Record that the seat has found the secret."""
    return with_seat(state, seat, solved=state.seats[seat].solved + 1)


def join(state: State[R, Q, A], name: str, level: Level | None) -> State[R, Q, A]:
    if not open_seats(state):
        raise Illegal("match_full", "This game is full. You can watch it, or start a new one.")
    state = replace(state, seats=(*state.seats, Seat(name, level)), secrets=(*state.secrets, None))
    newcomer = len(state.seats) - 1
    if state.asker <= newcomer and not state.pending and not _seeking(state, state.asker):
        return replace(state, asker=newcomer)
    return state


def next_round(state: State[R, Q, A], maker: int) -> State[R, Q, A]:
    """In a group, hand the hiding to `maker`, or to the next seat along if `maker` has left."""
    maker = _after(state, maker - 1)[0]
    state = with_secret(with_seat(state, state.maker, hidden=False, paper=False), state.maker, None)
    return pass_turn(replace(state, maker=maker, asker=maker, round=state.round + 1))


def stop_group(state: State[R, Q, A]) -> State[R, Q, A]:
    """End a group match. Whoever found the most secrets wins."""
    most = max(seat.solved for seat in state.seats)
    leaders = [index for index, seat in enumerate(state.seats) if seat.solved == most]
    return finish(state, "stopped", leaders[0] if most and len(leaders) == 1 else None)


def leave(state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    """A pair's match ends. A group plays on, and the referee answers for a codemaker who has left."""
    if state.setup.mode != "group":
        return finish(state, "resigned", 1 - seat if len(state.seats) == 2 else None)
    state = with_seat(state, seat, present=False)
    if len(present(state)) < (2 if state.history else 1):
        return stop_group(state)
    if seat == state.maker and not any(e.round == state.round for e in state.history):
        return replace(next_round(state, seat), round=state.round)
    return pass_turn(state) if seat == state.asker and not state.pending else state
