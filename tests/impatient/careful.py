"""Making the move that a seat owes, properly, on its device's page."""

from random import Random

from numbersleuth.games.core.seating import duty, target
from tests.impatient import screens
from tests.impatient.device import Stuck


def owing(match):
    """The people who have a move to make."""
    return [
        index for index, seat in enumerate(match.state.seats) if not seat.level and duty(match.state, index)
    ]


def secret_of(run, match, seat):
    """One that was kept on paper is the same all game."""
    return match.state.secrets[seat] or match.game.random_secret(match.state.rules, Random(run.seed))


def move(run, device, to_win):
    """Make whichever move the device owes in its match."""
    run.get_ready(device)
    if "pass" in device.sight.shown:
        run.do(device, "is passed on", screens.take_the_device, device, edits=False, strays=True)
    match, held = run.seated(device)
    seats = [seat for seat in owing(match) if seat in held] if match else []
    if not seats:
        return
    owed = duty(match.state, seats[0])
    words, action, *arguments = _choose(run, match, seats[0], to_win)
    run.meanwhile(device, owed)
    # The first try may bring a warning, such as of a repeated guess.
    for _ in range(3):
        run.do(device, words, action, device, *arguments, edits=owed in ("hide", "ask"))
        if run.matches.get(match.code).state.seq > match.state.seq:
            return
        screens.clear_the_way(device)
    raise Stuck(f"{device.name} {words}, and the game doesn’t move")


def _choose(run, match, seat, to_win):
    game, state = match.game, match.state
    rules = state.rules

    def truth(row):
        # Any answer will do for a question that only a person could read.
        known = game.truth(rules, secret_of(run, match, seat), row.question)
        return game.possible_answers(rules, row.question)[-1] if known is None else known

    match duty(state, seat):
        case "hide":
            secret = None if state.setup.mode == "stump" else game.random_secret(rules, run.rng)
            return f"hides {secret or 'a secret on paper'}", screens.hide, secret
        case "answer":
            answer = truth(state.pending)
            return f"answers {game.say_answer(answer)}", screens.answer, game.answer_fields(answer)
        case "correct":
            row = next(row for row in state.history if row.seq in state.disputed and row.answer != truth(row))
            return f"corrects move {row.seq}", screens.correct, row.seq, game.answer_fields(truth(row))
    if to_win or (game.open_to_doubt and not match.controls.typing):
        secret = state.secrets[target(state, seat)] if to_win else game.random_secret(rules, run.rng)
        return f"names the secret as {secret}", screens.name_the_secret, game.key, secret
    words = game.say_question(game.random_question(rules, run.rng))
    return f"asks “{words}”", screens.ask, words
