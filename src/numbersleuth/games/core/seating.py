"""Who sits where, who owes what, and how the turn goes round. The same for every game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .refusals import Illegal
from .state import A, Duty, Ending, Happening, Level, News, Q, R, Row, Seat, Setup, State

GROUP_LIMIT = 12
KEPT_NEWS = 3
AnyState = State[Any, Any, Any]


def present(state: AnyState) -> list[int]:
    return [index for index, seat in enumerate(state.seats) if seat.present]


def host(seats: Sequence[Seat]) -> int:
    """Who may end a group's match: the earliest who is still present."""
    return next((index for index, seat in enumerate(seats) if seat.present), 0)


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
    return len(state.seats) > 1 and all(seat.hidden for seat in hiders)


def duty(state: AnyState, seat: int) -> Duty | None:
    if state.finished or not state.seats[seat].present:
        return None
    if hides(state, seat) and not state.seats[seat].hidden:
        return "hide"
    if state.pending:
        return "answer" if seat == state.pending.target else None
    if state.disputed:
        return "correct" if seat == target(state, state.asker) else None
    return "ask" if seat == state.asker and started(state) and _seeking(state, seat) else None


def delegates(setup: Setup, seat: Seat) -> bool:
    """Whether the seat leaves its answers to the referee."""
    choice = seat.delegates if seat.spared is None else seat.spared
    return setup.answers == "automatic" if choice is None else choice


def holding_up(state: AnyState, waiter: int, seat: int) -> int:
    """The seat, provided that it is another person's, and play is waiting for it."""
    if seat == waiter or seat >= len(state.seats) or state.seats[seat].level or not duty(state, seat):
        raise Illegal("not_waiting", "The game isn’t waiting for that player.")
    return seat


def with_seat(state: State[R, Q, A], seat: int, **changes: Any) -> State[R, Q, A]:
    seats = (*state.seats[:seat], replace(state.seats[seat], **changes), *state.seats[seat + 1 :])
    return replace(state, seats=seats)


def with_secret(state: State[R, Q, A], seat: int, secret: str | None) -> State[R, Q, A]:
    return replace(state, secrets=(*state.secrets[:seat], secret, *state.secrets[seat + 1 :]))


def tell(
    state: State[R, Q, A], happening: Happening, seat: int, exchange: Row | None = None
) -> State[R, Q, A]:
    return replace(state, news=(*state.news, News(state.seq, happening, seat, exchange))[-KEPT_NEWS:])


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


def answers_to(state: AnyState, seat: int) -> list[Row]:
    """The seat's questions in this round that have been answered."""
    return [e for e in state.history if (e.seat, e.round) == (seat, state.round) and e.answer is not None]


def assured(state: AnyState) -> int | None:
    """Of two seekers, the one that has found its secret, once the other has had as many tries in vain."""
    finders = [index for index, seat in enumerate(state.seats) if seat.solved]
    if state.setup.mode != "versus" or len(finders) != 1:
        return None
    return finders[0] if len(answers_to(state, 1 - finders[0])) >= state.seats[finders[0]].took else None


def finish(state: State[R, Q, A], ending: Ending, winner: int | None) -> State[R, Q, A]:
    """A win that is assured stands, however the match ends."""
    sure = assured(state)
    return replace(state, ending=ending, winner=winner if sure is None else sure, queued=(), disputed=())


def solve(state: State[R, Q, A], seat: int, by: Row | None = None) -> State[R, Q, A]:
    """Record that the seat has found the secret: with its latest question, unless it was `by` an earlier."""
    took = sum(by is None or e.seq <= by.seq for e in answers_to(state, seat))
    return with_seat(state, seat, solved=state.seats[seat].solved + 1, took=took)


def _require_room(state: AnyState) -> None:
    if not open_seats(state):
        raise Illegal("match_full", "This game is full. You can watch it, or start a new one.")


def _arrived(state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    """The turn goes to someone who arrives while nobody can take it."""
    vacant = state.asker < len(state.seats) and not state.pending and not _seeking(state, state.asker)
    return replace(state, asker=seat) if vacant else state


def join(state: State[R, Q, A], name: str, level: Level | None) -> State[R, Q, A]:
    _require_room(state)
    state = replace(state, seats=(*state.seats, Seat(name, level)), secrets=(*state.secrets, None))
    return _arrived(state, len(state.seats) - 1)


def come_back(state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    """To the same seat and score, whether it stood empty or the computer was playing it."""
    away = state.seats[seat]
    if away.level and away.replaced:
        return hand_over(state, seat, away.replaced, None, "returned")
    if away.present:
        raise Illegal("already_seated", "You are in this game already.")
    _require_room(state)
    return tell(_arrived(with_seat(state, seat, present=True), seat), "returned", seat)


def hand_over(
    state: State[R, Q, A], seat: int, name: str, level: Level | None, told: Happening = "handed_over"
) -> State[R, Q, A]:
    """Someone else plays the seat from now on. Before the first question, they hide a secret of their own."""
    if state.setup.mode == "group":
        raise Illegal("no_handover", "In a group, each player keeps their own seat.")
    was = state.seats[seat].name
    state = with_seat(state, seat, name=name, level=level, since=state.seq, replaced=was, delegates=None)
    if not state.history:
        # Only the computer will play against a secret on paper.
        on_paper = [index for index, other in enumerate(state.seats) if other.paper and not level]
        for hider in (seat, *on_paper):
            state = unhide(state, hider)
    return tell(state, told, seat)


def can_unhide(state: AnyState, seat: int) -> bool:
    """A secret can come off paper until the first answer has been given from it."""
    return state.seats[seat].paper and not state.finished and not answers_to(state, 1 - seat)


def unhide(state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    return with_secret(with_seat(state, seat, hidden=False, paper=False), seat, None)


def unask(state: State[R, Q, A], target: int) -> State[R, Q, A]:
    """Take back a question about this seat's secret that is still waiting for its answer."""
    waiting = state.pending and state.pending.target == target
    return replace(state, history=state.history[:-1], queued=()) if waiting else state


def next_round(state: State[R, Q, A], maker: int) -> State[R, Q, A]:
    """In a group, hand the hiding to `maker`, or to the next seat along if `maker` has left."""
    maker = _after(state, maker - 1)[0]
    state = unhide(state, state.maker)
    return pass_turn(replace(state, maker=maker, asker=maker, round=state.round + 1))


def stop_group(state: State[R, Q, A]) -> State[R, Q, A]:
    """End a group match. Whoever found the most secrets wins."""
    most = max(seat.solved for seat in state.seats)
    leaders = [index for index, seat in enumerate(state.seats) if seat.solved == most]
    return finish(state, "stopped", leaders[0] if most and len(leaders) == 1 else None)


def too_few_without_one(seats: Sequence[Seat], history: Sequence[Row]) -> bool:
    return sum(seat.present for seat in seats) <= (2 if history else 1)


def leave(state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    """A pair's match ends. A group plays on, unless too few are left."""
    if state.setup.mode != "group":
        return finish(state, "resigned", 1 - seat if len(state.seats) == 2 else None)
    if too_few_without_one(state.seats, state.history):
        return stop_group(with_seat(state, seat, present=False))
    return go_on_without(state, seat)


def go_on_without(state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    """In a group. The referee answers for a codemaker who has gone."""
    state = tell(with_seat(state, seat, present=False), "left", seat)
    if seat == state.maker and not any(e.round == state.round for e in state.history):
        return replace(next_round(state, seat), round=state.round)
    return pass_turn(state) if seat == state.asker and not state.pending else state
