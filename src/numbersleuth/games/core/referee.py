"""The one path that every move of every game takes: `check`, then `apply`. And what each seat may know."""

from dataclasses import replace

from . import seating
from .fields import Json, flag_field, text_field, whole_field
from .game import AnyGame, Game
from .phrases import listed
from .refusals import Illegal, LookAgain, Malformed
from .state import LEVELS, A, Duty, Exchange, Q, R, State, View
from .text import tidy_name

MOVE_LIMIT = 5000
_PAST_THE_LIMIT = ("resign", "leave", "stop", "halt", "rename", "handover")  # endings, and a teacher's moves


def check(game: Game[R, Q, A], state: State[R, Q, A], seat: int, move: Json) -> Json:
    """Check a new move's form and truth, and return it as the log stores it. Raises `Refusal`."""
    _require_unfinished(state, move)
    kind = text_field(move, "type")
    if state.seq >= MOVE_LIMIT and kind not in _PAST_THE_LIMIT:
        message = f"This game has reached {MOVE_LIMIT:,} moves, the most there can be. Start a new one."
        raise Illegal("too_many_moves", message)
    if kind in game.asking:
        _require(game, state, seat, "ask")
        return game.tidy_ask(state.rules_for(seat), move)
    if kind in (game.answering, "correct"):
        return _check_answer(game, state, seat, move)
    match kind:
        case "join" | "handover":
            if move.get("level") not in (None, *LEVELS):
                raise Malformed("unknown_level", f"The levels are {listed(LEVELS)}.")
            return {"type": kind, "name": tidy_name(text_field(move, "name")), "level": move.get("level")}
        case "rename":
            return {"type": kind, "name": tidy_name(text_field(move, "name"))}
        case "hide" if flag_field(move, "paper", False):
            return {"type": kind, "paper": True}
        case "hide":
            secret = game.parse_secret(state.rules_of(seat), text_field(move, game.secret_field))
            return game.hide_move(secret)
        case "rephrase" if game.open_to_doubt:
            return {"type": kind, "to": whole_field(move, "to")}
        case "challenge":
            return {"type": kind, "clues": move.get("clues")}
        case "delegate":
            return {"type": kind, "on": flag_field(move, "on")}
        case "drop":
            return {"type": kind, "seat": whole_field(move, "seat")}
        case "resign" | "leave" | "return" | "unhide" | "stop" | "halt":
            return {"type": kind}
    raise _unknown(game, kind)


def apply(game: Game[R, Q, A], state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
    """The state after a move from the log. It trusts answers, but not turn order. Raises `Refusal`."""
    _require_unfinished(state, move)
    kind = move["type"]
    if kind == "join":
        if seat != len(state.seats):
            raise Illegal("already_seated", "You already have a seat in this game.")
        return seating.join(replace(state, seq=state.seq + 1), move["name"], move["level"])
    if not 0 <= seat < len(state.seats):
        raise Illegal("no_seat", "You don’t have a seat in this game.")
    if not state.seats[seat].present and kind not in (game.answering, "return"):
        raise Illegal("left", "You have left this game. Come back to play on.")
    state = replace(state, seq=state.seq + 1)
    if kind in game.asking:
        _require(game, state, seat, "ask")
        return game.ask(state, move)
    if kind in (game.answering, "correct"):
        return _answer(game, state, seat, move)
    match kind:
        case "rename":
            return seating.with_seat(state, seat, name=move["name"])
        case "hide":
            return _hide(game, state, seat, move)
        case "rephrase":
            return _rephrase(game, state, seat, move)
        case "challenge":
            return _challenge(game, state, seat, move["clues"])
        case "unhide":
            return _unhide(game, state, seat)
        case "delegate":
            return _delegate(game, state, seat, move["on"])
        case "recount":  # the referee's doing
            return _recount(game, state, seat)
        case "handover":
            return _hand_over(game, state, seat, move)
        case "resign" | "leave":
            return seating.leave(state, seat)
        case "return":
            return seating.come_back(state, seat)
        case "drop" if state.setup.mode == "group":
            return seating.go_on_without(state, seating.holding_up(state, seat, move["seat"]))
        case "halt":  # a teacher's doing
            return seating.finish(state, "stopped", None)
        case "stop" if state.setup.mode == "group":
            if seat != seating.host(state.seats):
                host = state.seats[seating.host(state.seats)].name
                raise Illegal("not_host", f"Only {host} can end the game for everyone. You can leave it.")
            return seating.stop_group(state)
    raise _unknown(game, kind)


def automatic_move(game: Game[R, Q, A], state: State[R, Q, A]) -> tuple[int, Json] | None:
    """The move that the referee makes on a seat's behalf now, if any: an answer, or a recount."""
    latest = state.news[-1] if state.news and state.news[-1].seq == state.seq else None
    if latest and latest.exchange and latest.happening == "corrected":
        seeker = latest.exchange.seat
        if bool(_finding(game, state, seeker)) != bool(state.seats[seeker].solved):
            return seeker, {"type": "recount"}
    exchange = state.pending
    if state.finished or exchange is None or exchange.standing != "checked":
        return None
    hider = state.seats[exchange.target]
    by_hand = hider.level is None and hider.present and not seating.delegates(state.setup, hider)
    if by_hand and not game.referee_answers(exchange.question):
        return None
    return exchange.target, game.answer_move(exchange.seq, _truth(game, state, exchange))


def view(game: Game[R, Q, A], state: State[R, Q, A], seat: int | None) -> View[R, Q, A]:
    """Built up from what the seat may know. None is a spectator."""
    everyone = range(len(state.seats))
    remembers = state.finished or (seat is not None and state.seats[seat].level is not None)
    part = None if remembers else game.remembered(state)
    askers = [e.seat for e in state.history if e.round == state.round and e.standing != "withdrawn"]
    own = None if state.setup.sealed else seat
    return View(
        setup=state.setup,
        rules=state.rules_for(seat),
        seq=state.seq,
        seat=seat,
        seats=state.seats,
        duties=tuple(seating.duty(state, other) for other in everyone),
        targets=tuple(seating.target(state, other) for other in everyone),
        asked=tuple(askers.count(other) for other in everyone),
        secrets=tuple(state.secrets[s] if state.finished or s == own else None for s in everyone),
        history=state.history if part is None else part,
        complete=part is None,
        open_seats=seating.open_seats(state),
        turn=state.turn,
        round=state.round,
        disputed=state.disputed,
        ending=state.ending,
        winner=state.winner,
        assured=seating.assured(state),
        news=state.news,
        can_unhide=seat is not None and seating.can_unhide(state, seat),
        sizes=state.sizes,
    )


def _hide(game: Game[R, Q, A], state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
    _require(game, state, seat, "hide")
    paper = bool(move.get("paper"))
    if paper and (state.setup.mode == "group" or not any(other.level for other in state.seats)):
        raise Illegal("no_paper", "A secret can be kept on paper only when you play the computer.")
    state = seating.with_seat(state, seat, hidden=True, paper=paper)
    return seating.with_secret(state, seat, None if paper else move[game.secret_field])


def _unhide(game: Game[R, Q, A], state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    if not seating.can_unhide(state, seat):
        words = game.words
        message = f"Only a {words.secret} on paper can be taken back, before its first {words.answer}."
        raise Illegal("no_unhide", message)
    return seating.unhide(seating.unask(state, seat), seat)


def _delegate(game: Game[R, Q, A], state: State[R, Q, A], seat: int, on: bool) -> State[R, Q, A]:
    secret = game.words.secret
    if on and state.seats[seat].paper:
        raise Illegal(
            "no_delegate", f"The referee can’t see a {secret} on paper, so it can’t answer for you."
        )
    if state.setup.sealed:
        raise Illegal("no_delegate", f"Only the referee can see the {secret} in this game.")
    if seating.assured(state) == seat:
        return seating.with_seat(state, seat, spared=on)
    return seating.with_seat(state, seat, delegates=on)


def _hand_over(game: Game[R, Q, A], state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
    state, waiting = seating.hand_over(state, seat, move["name"], move["level"]), state.pending
    # The computer can neither read everything that people ask, nor stand by what they meant.
    doubtful = waiting and game.open_to_doubt and (waiting.seat == seat or waiting.standing != "checked")
    return _send_back(state) if doubtful else state


def _finding(game: Game[R, Q, A], state: State[R, Q, A], seat: int) -> Exchange[Q, A] | None:
    rules = state.rules_for(seat)
    return next((e for e in seating.answers_to(state, seat) if game.finds(rules, e.answer)), None)


def _recount(game: Game[R, Q, A], state: State[R, Q, A], seat: int) -> State[R, Q, A]:
    """A correction has made or unmade a find. This is a move, since older logs play on past one."""
    if found := _finding(game, state, seat):
        return game.answered(seating.unask(state, found.target), found)
    return seating.with_seat(state, seat, solved=0, took=0)


def _check_answer(game: Game[R, Q, A], state: State[R, Q, A], seat: int, move: Json) -> Json:
    exchange = _addressed(game, state, seat, move)
    answer = game.parse_answer(state.rules_of(seat), exchange.question, move)
    stored = {**game.answer_move(exchange.seq, answer), "type": move["type"]}
    if exchange.standing != "checked" or answer == _truth(game, state, exchange):
        return stored
    # The computer means exactly what the referee reads, so its questions leave no doubt.
    if game.open_to_doubt and state.seats[exchange.seat].level is None:
        if flag_field(move, "insist", False):
            return {**stored, "insist": True}
        raise LookAgain("look_again_or_insist", game.look_again(state, exchange))
    raise LookAgain("look_again", game.look_again(state, exchange))


def _answer(game: Game[R, Q, A], state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
    asked = _addressed(game, state, seat, move)
    answer = game.parse_answer(state.rules_of(seat), asked.question, move)
    exchange = replace(asked, answer=answer, standing="unchecked" if move.get("insist") else asked.standing)
    if asked.awaited:
        state = replace(state, history=(*state.history[:-1], exchange))
        told = seating.tell(state, "insisted", seat, exchange) if move.get("insist") else state
        return game.answered(told, exchange)
    state = replace(state, disputed=())
    if answer == asked.answer:
        return seating.tell(state, "unchanged", seat, asked)
    exchange = replace(exchange, corrected=True)
    history = tuple(exchange if other is asked else other for other in state.history)
    return seating.tell(game.corrected(replace(state, history=history)), "corrected", seat, exchange)


def _rephrase(game: Game[R, Q, A], state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
    exchange = _addressed(game, state, seat, move)
    if state.seats[exchange.seat].level is not None:
        raise Illegal("no_rephrase", "The computer has no other way to put it. Answer yes or no.")
    return _send_back(state)


def _send_back(state: State[R, Q, A]) -> State[R, Q, A]:
    withdrawn = replace(state.history[-1], standing="withdrawn")
    return replace(state, history=(*state.history[:-1], withdrawn), queued=())


def _challenge(game: Game[R, Q, A], state: State[R, Q, A], seat: int, clues: object) -> State[R, Q, A]:
    _require(game, state, seat, "ask")
    trusted = [e.seq for e in state.history if e.seat == seat and e.standing == "trusted"]
    if not isinstance(clues, list) or not clues or not all(seq in trusted for seq in clues):
        raise Illegal("no_challenge", "Only answers about a secret on paper can be challenged.")
    return replace(state, disputed=tuple(seq for seq in trusted if seq in clues))


def _addressed(game: Game[R, Q, A], state: State[R, Q, A], seat: int, move: Json) -> Exchange[Q, A]:
    """The exchange that a move answers or corrects, if this seat may do so."""
    to, words = whole_field(move, "to"), game.words
    exchange = next((e for e in reversed(state.history) if e.seq == to), None)
    if exchange is None or exchange.target != seat:
        raise Illegal("not_yours", f"That is not a {words.question} for you to answer.")
    if move["type"] != "correct":
        if not exchange.awaited:
            raise Illegal("already_answered", f"That {words.question} has been answered already.")
    elif exchange.answer is None:
        raise Illegal("no_correction", f"That {words.question} has no {words.answer} to correct.")
    elif not exchange.correctable:
        raise Illegal("no_correction", f"That {words.answer} was checked, so it is right already.")
    return exchange


def _truth(game: Game[R, Q, A], state: State[R, Q, A], exchange: Exchange[Q, A]) -> A | None:
    secret = state.secrets[exchange.target]
    return None if secret is None else game.truth(state.rules_of(exchange.target), secret, exchange.question)


def _require(game: Game[R, Q, A], state: State[R, Q, A], seat: int, wanted: Duty) -> None:
    if not 0 <= seat < len(state.seats):
        raise Illegal("no_seat", "You don’t have a seat in this game.")
    owed, words = seating.duty(state, seat), game.words
    if owed == wanted:
        return
    if wanted == "hide":
        if state.seats[seat].hidden:
            raise Illegal("already_hidden", f"Your {words.secret} is hidden already.")
        raise Illegal("not_your_turn", f"It is not your turn to hide a {words.secret}.")
    first = {
        "hide": f"Hide your {words.secret} first.",
        "answer": f"Give your {words.answer} to the last {words.question} first.",
        "correct": f"Correct one {words.answer} first.",
    }
    busy = [other.name for index, other in enumerate(state.seats) if seating.duty(state, index)]
    waiting = f"Wait for {listed(busy)}." if busy else "Wait for someone to join."
    raise Illegal(
        "not_your_turn", f"It is not your turn to {game.asking[0]}. {first.get(owed or '', waiting)}"
    )


def _require_unfinished(state: State[R, Q, A], move: Json) -> None:
    if state.finished and move.get("type") != "rename":
        raise Illegal("match_finished", "This game has finished. Start a new one to play again.")


def _unknown(game: AnyGame, kind: str) -> Malformed:
    known = listed(("hide", *game.asking, game.answering, "resign"))
    return Malformed("unknown_move", f"“{kind[:30]}” is not a move here. The main moves are {known}.")
