"""A typed question: read back, chosen among its readings, perhaps turned round, and put."""

from rich.console import RenderableType
from rich.text import Text

from ...games.core.fields import Json
from ...games.core.refusals import Malformed
from ...play import jobs
from .screen import NO, YES
from .story import between_people
from .turn import Turn

READINGS_SHOWN = 4


def ask(turn: Turn, line: str) -> None:
    with turn.screen.busy("Reading…"):
        read = jobs.read(jobs.Typist.of(turn.view), line)
    unchecked = turn.board.unchecked_move(line) if between_people(turn.view) else None
    if not read["readings"]:
        move = _unread(turn, read, unchecked)
    elif turn.game.open_to_doubt or len(read["readings"]) > 1:
        move = _chosen(turn, read["readings"][:READINGS_SHOWN], unchecked)
    else:
        move = read["readings"][0]["move"]
    if move and _meant(turn, move):
        turn.send(move)
    elif move:
        turn.screen.say("All right. It is still your turn.")


def _unread(turn: Turn, read: Json, unchecked: Json | None) -> Json | None:
    screen = turn.screen
    screen.problem(read["problem"])
    if read["suggestions"]:
        screen.say("You could ask:", *(f"  {suggestion}" for suggestion in read["suggestions"]))
    if not unchecked:
        return None
    screen.say("You can still ask it in your own words, but the referee can’t check the answer.")
    return unchecked if screen.confirm("Ask it anyway?") else None


def _chosen(turn: Turn, readings: list[Json], unchecked: Json | None) -> Json | None:
    """The reading that the player agrees to. Any other line is taken as a fresh start."""
    screen = turn.screen
    while True:
        first, *others = readings
        passed = first.get("passed_over")
        menu: list[tuple[str, RenderableType]] = [
            ("y", "ask it without them") if passed else ("Enter", "ask it")
        ]
        menu += [(str(n), f"I meant: {other['text']}") for n, other in enumerate(others, 2)]
        if turned := first.get("turned"):
            menu.append(("t", f"turn it round: {turned['text']}"))
        if unchecked:
            menu.append(("own", "ask it in my own words, unchecked"))
        screen.say(Text.assemble("I read that as: ", (first["text"], "bold")))
        if passed:
            screen.say(Text.assemble("I left out these words: ", (" ".join(passed), "bold")))
        screen.menu([*menu, ("n", "no, let me try again")])
        line = screen.ask("Ask it?")
        reply = line.lower()
        if passed and not reply:
            continue
        if reply in YES or reply in ("", "1"):
            move: Json = first["move"]
            return move
        if reply == "own" and unchecked:
            return unchecked
        if reply in ("t", "turn", "turn it round") and turned:
            readings = [turned | {"turned": first}]
        elif reply in map(str, range(2, len(readings) + 1)):
            readings = [readings.pop(int(reply) - 1), *readings]
        elif reply in NO:
            return None
        else:
            screen.put_back(line)
            return None


def _meant(turn: Turn, move: Json) -> bool:
    """A second chance, before a question that is final or that wastes a turn."""
    view, board = turn.view, turn.board
    question = turn.game.parse_question(view.rules, move)
    if not board.confirmed(question):
        return False
    earlier = next((row for row in view.clues if board.repeats(question, row.question)), None)
    if earlier is None or not view.complete:
        return True
    turn.screen.say(Text.assemble("You have tried that already: ", board.exchange(earlier)))
    return turn.screen.confirm("Use a turn on it again?")


def special(turn: Turn, name: str, rest: str) -> None:
    """One of the game's own ways of asking."""
    if turn.view.duty != "ask":
        raise Malformed("not_now", f"You can use “{name}” when it is your turn to ask.")
    move = turn.board.special_move(name, rest, turn.noted)
    if move:
        turn.send(move)
    else:
        turn.screen.say("All right. It is still your turn.")
