"""Hiding a secret, answering questions about it, and putting answers right."""

from collections.abc import Sequence
from random import SystemRandom

from rich.text import Text

from ...games.core.refusals import LookAgain, Malformed
from ...games.core.state import Row
from .boards.base import side
from .story import between_people, narration
from .turn import Turn


def show_secret(turn: Turn) -> None:
    view, secret = turn.view, turn.game.words.secret
    assert view.seat is not None
    if view.secret:
        turn.screen.say(turn.board.secret(view.secret, f"Your {secret}", side(view.seat)))
    elif view.seats[view.seat].paper:
        turn.screen.say(f"Your {secret} is on your paper.")
    else:
        turn.screen.say(f"You haven’t hidden a {secret}.")


def offer_hiding(turn: Turn) -> None:
    screen, secret = turn.screen, turn.game.words.secret
    screen.say("", Text(f"First, hide your {secret}.", "bold"), *turn.board.secret_help())
    if between_people(turn.view):
        screen.menu([("Enter", "pick one for me")])
        screen.aside("What you type won’t show on the screen.")
    else:
        screen.menu([("Enter", "pick one for me"), ("paper", "I will keep it on paper, and tell nobody")])


def hide(turn: Turn, line: str) -> None:
    game, rules, private = turn.game, turn.view.rules, between_people(turn.view)
    if line.lower() == "paper":
        turn.send({"type": "hide", "paper": True})
        turn.screen.say(f"Write your {game.words.secret} down now, and keep it safe.")
        return
    if line.lower() in ("", "random"):
        secret: str | None = game.random_secret(rules, SystemRandom())
    else:
        secret = turn.board.enter_secret(line, hidden=private)
    if secret is None:
        return
    turn.send(game.hide_move(secret))
    if private:
        turn.screen.say("It is hidden. To peek at it on your turn, type: secret")
    else:
        turn.screen.say("", turn.board.secret(secret, f"Your {game.words.secret}", side(0)))


def put_question(turn: Turn, *, with_secret: bool) -> None:
    view, screen, row = turn.view, turn.screen, turn.view.pending
    assert row is not None
    if with_secret and view.secret and not between_people(view):
        screen.say("")
        show_secret(turn)
    asker = f"{whose_question(turn, row)}: "
    screen.say("", Text.assemble((asker, f"bold {side(row.seat)}"), turn.board.question(row.question)))
    if read_back := turn.board.read_back(row.question):
        screen.say(f"The referee reads it as: {read_back}")
    elif row.standing == "unchecked":
        screen.aside("The referee can’t check this one, so take care.")
    if between_people(view):
        unclear = " If it isn’t clear, type: rephrase" if turn.game.open_to_doubt else ""
        screen.aside(f"To see your {turn.game.words.secret}, type: secret.{unclear}")


def whose_question(turn: Turn, row: Row) -> str:
    return f"{narration(turn.game, turn.view).who(row.seat)}’s {turn.game.words.question}"


def answer(turn: Turn, line: str) -> None:
    row, screen = turn.view.pending, turn.screen
    assert row is not None
    given = turn.board.enter_answer(row.question, line)
    if given is None:
        return
    move = turn.game.answer_move(row.seq, given)
    try:
        turn.send(move)
    except LookAgain as doubt:
        if doubt.code != "look_again_or_insist":
            raise
        screen.problem(doubt.message)
        screen.say("If the referee has misread the question, you can keep your answer. It goes unchecked.")
        if screen.confirm(f"Keep “{turn.game.say_answer(given)}”?"):
            turn.send(move | {"insist": True})


def rephrase(turn: Turn) -> None:
    if not turn.view.pending:
        raise Malformed("not_now", "There is no question to send back.")
    turn.send({"type": "rephrase", "to": turn.view.pending.seq})


def disputed(turn: Turn) -> list[Row]:
    return [row for row in turn.view.history if row.seq in turn.view.disputed]


def challenge(turn: Turn) -> None:
    rows, words = disputed(turn), turn.game.words
    doubt = f"These {words.answer}s can’t all be true." if rows[1:] else f"This {words.answer} can’t be true."
    asker = narration(turn.game, turn.view).who(rows[0].seat)
    turn.screen.say("", Text(f"{asker} says: “Hmm! {doubt}”", f"bold {side(rows[0].seat)}"))
    _list(turn, rows)
    turn.screen.say("Slips happen. Check your paper, and type the number of the one to put right.")


def fix(turn: Turn) -> None:
    """Put right an answer that nobody checked, before anybody challenges it."""
    rows = [row for row in turn.view.about(turn.view.seat) if row.correctable]
    if not rows:
        raise Malformed("no_correction", f"You have given no {turn.game.words.answer} that needs fixing.")
    _list(turn, rows)
    if line := turn.screen.ask("Which one? (Enter for none)"):
        correct(turn, rows, line)


def correct(turn: Turn, rows: Sequence[Row], line: str) -> None:
    row = {str(number): row for number, row in enumerate(rows, 1)}.get(line)
    if row is None:
        raise Malformed("bad_choice", "Type one of the numbers at the side of the list.")
    board, screen = turn.board, turn.screen
    screen.say(Text.assemble(f"{whose_question(turn, row)} was: ", board.question(row.question)))
    reply = screen.ask(board.answer_prompt(row.question))
    given = board.enter_answer(row.question, reply) if reply else None
    if given == row.answer:
        screen.say("That is what you said before, so nothing has changed.")
    elif given is not None:
        turn.send(turn.game.answer_move(row.seq, given) | {"type": "correct"})
        screen.say("Thank you. That is put right.")


def _list(turn: Turn, rows: Sequence[Row]) -> None:
    turn.screen.menu([(str(number), turn.board.exchange(row)) for number, row in enumerate(rows, 1)])
