"""One sitting at a match: from its start or resumption until it ends, or the players stop."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.columns import Columns
from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from ...games.core.game import AnyView
from ...games.core.refusals import Refusal
from ...play import jobs
from ...play.matches import runner
from ...play.matches.match import Match
from ...play.matches.notes import noted_facts
from ...play.matches.permissions import choose_seat
from ...store import notebooks
from . import answering, asking, notes, story
from .boards import board_type
from .boards.base import side
from .device import Device
from .screen import Screen
from .turn import Turn

INTERRUPTED = 130

_OTHER_NAMES = {"?": "help", "h": "help", "exit": "quit", "q": "quit", "stop": "quit", "notes": "note"}
_OTHER_NAMES |= {"resign": "give up", "i give up": "give up", "giveup": "give up", "hints": "hint"}


@dataclass(frozen=True, slots=True)
class Command:
    """A word that can be typed at any prompt. `help` lists it only where it is `useful`."""

    meaning: str
    run: Callable[[str], None]
    useful: bool = True
    takes_more: bool = False


class Sitting:
    def __init__(self, screen: Screen, device: Device, match: Match) -> None:
        self._screen = screen
        self._device = device
        self._code = match.code
        self._shared = match.shared
        self._board = board_type(match.game)(match.game, match.state.rules, screen)
        self._hints = notes.Hints()
        self._seat: int | None = None  # who has the keyboard
        self._presented: int | None = None  # the move after which the prompt was last introduced
        self._drawn: object = None  # the turn for which the board was last drawn
        self._race: str | None = None  # what the screen says of a side that has finished first
        # For each seat, the latest exchange that it has been told of. A resumed match starts from its chart.
        settled = [row.seq for row in match.state.history if not row.awaited]
        self._told = dict.fromkeys(range(len(match.state.seats)), max(settled, default=0))
        screen.say(story.welcome(self._board, match.view(None)))

    def run(self) -> int:
        """Play, and give the exit status."""
        try:
            while self._step():
                pass
        except (KeyboardInterrupt, EOFError) as stop:
            if self._shared:
                self._screen.clear()
            self._screen.say("", "Your game is saved. To carry on with it:")
            command = self._device.resume_command(self._code)
            self._screen.console.print(f"  {command}", style="bold", soft_wrap=True)
            return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
        return 0

    def _step(self) -> bool:
        """Take one computer turn or one line. The match is read afresh, since others may move it on."""
        matches = self._device.matches
        match, held = matches.visit(self._code, self._device.token)
        seat = choose_seat(match, held)
        self._tell_news(match.view(seat if self._seat is None else self._seat))
        if match.state.finished:
            self._finish(match.view(seat))
            return False
        if (computer := match.computer_to_move) is not None:
            with self._screen.busy(f"{match.state.seats[computer].name} is thinking…"):
                move = jobs.computer_move(match.view(computer))
            matches.computer_move(match, move)
            return True
        noted = noted_facts(notebooks.of(matches, match, seat), match.state.round)
        turn = Turn(self._device, self._code, self._board, match.view(seat), match.controls, noted)
        if unasked := runner.sparing_move(turn.view):
            turn.send(unasked)
            return True
        if self._shared and seat != self._seat:
            self._hand_over(turn.view)
        self._seat = seat
        if self._presented != turn.view.seq:
            self._presented = turn.view.seq
            self._present(turn)
        try:
            self._take_line(turn)
        except Refusal as refusal:
            self._screen.problem(refusal.message)
        return True

    def _tell_news(self, view: AnyView) -> None:
        assert view.seat is not None
        fresh = [row for row in view.history if row.seq > self._told[view.seat] and not row.awaited]
        if not view.complete and any(row.seat == view.seat or view.target is None for row in fresh):
            self._screen.clear()  # the rules have withdrawn the earlier answers
            self._race = None
        for row in fresh:
            self._told[view.seat] = row.seq
            self._screen.say(story.news(self._board, view, row))
        said, self._race = self._race, story.narration(self._board.game, view).race
        if self._race and self._race != said:
            self._screen.say(self._race, style="bold green")

    def _hand_over(self, view: AnyView) -> None:
        assert view.seat is not None
        name, screen = view.seats[view.seat].name, self._screen
        if self._seat is not None:
            screen.pause("Press Enter to clear the screen")
            screen.clear()
            self._race = None
        screen.say("", Rule(Text(f"Pass the keyboard to {name}", "bold"), style=side(view.seat)))
        screen.pause(f"{name}, press Enter when ready")
        self._drawn = None
        self._tell_news(view)

    def _present(self, turn: Turn) -> None:
        view = turn.view
        first_look, self._drawn = self._drawn != (view.turn, view.duty), (view.turn, view.duty)
        match view.duty:
            case "hide":
                answering.offer_hiding(turn)
            case "answer":
                answering.put_question(turn, with_secret=first_look)
            case "correct":
                answering.challenge(turn)
            case "ask" if first_look:
                self._draw(turn)
            case "ask" if view.history[-1].standing != "withdrawn":
                self._screen.say("It is still your turn.", style="green")

    def _draw(self, turn: Turn) -> None:
        view, board = turn.view, self._board
        assert view.seat is not None
        rows = view.about(view.target)
        parts: list[RenderableType] = []
        if view.complete and rows:
            parts.append(board.chart(rows, latest=board.rows_shown))
        if view.complete and (turn.noted or board.always_shows_notes):
            parts.append(notes.drawn_notes(turn, turn.noted))
        if parts:
            self._screen.say("", Columns(parts, padding=(0, 2)))
        elif rows:
            self._screen.say(Text.assemble("Your latest: ", board.exchange(rows[-1])))
        if not rows:
            self._screen.say("", board.ask_help())
            self._screen.aside("Stuck? Type hint. For everything you can type: help")

    def _take_line(self, turn: Turn) -> None:
        view, words = turn.view, turn.game.words
        assert view.seat is not None
        if view.pending:
            prompt = self._board.answer_prompt(view.pending.question)
        elif view.duty == "ask":
            prompt = self._board.ask_prompt(view, view.asked[view.seat] + 1)
        else:
            prompt = f"Your {words.secret}" if view.duty == "hide" else "Which one?"
        if self._shared:
            prompt = f"{view.seats[view.seat].name}: {prompt}"
        line = self._screen.ask(prompt, hidden=self._shared and view.duty == "hide")
        if self._obey(turn, line):
            return
        if view.duty == "hide":
            answering.hide(turn, line)
        elif not line:
            self._screen.aside("If you are not sure what to do, type: help")
        elif view.duty == "ask":
            asking.ask(turn, line)
        elif view.duty == "answer":
            answering.answer(turn, line)
        else:
            answering.correct(turn, answering.disputed(turn), line)

    def _obey(self, turn: Turn, line: str) -> bool:
        """Run the line if it is a command."""
        commands, typed = self._commands(turn), line.lower().rstrip(".!")
        if turn.view.duty == "answer" and typed == "h":
            return False  # H is an answer here, and not short for help
        if command := commands.get(_OTHER_NAMES.get(typed, typed)):
            command.run("")
            return True
        word, _, rest = line.partition(" ")
        command = commands.get(_OTHER_NAMES.get(word.lower(), word.lower()))
        if command and command.takes_more:
            command.run(rest)
            return True
        return False

    def _commands(self, turn: Turn) -> dict[str, Command]:
        view, words, screen = turn.view, turn.game.words, self._screen
        noting, hiding = view.target is not None and view.complete, view.setup.mode != "solo"
        unchecked = any(row.correctable for row in view.about(view.seat))

        def special(name: str, meaning: str) -> Command:
            offered = view.duty == "ask" and bool(meaning)
            return Command(meaning, lambda rest: asking.special(turn, name, rest), offered, True)

        return {
            **{name: special(name, text) for name, text in self._board.specials(self._shared).items()},
            "hint": Command("a nudge; type it again for more", lambda _: self._hints.give(turn), noting),
            "note": Command(
                "see your notes, and how to make them", lambda s: notes.note(turn, s), noting, True
            ),
            "rub": Command("rub out some notes", lambda rest: notes.rub(turn, rest), noting, True),
            "chart": Command(f"the {words.questions} so far", lambda _: self._charts(view), view.complete),
            "secret": Command(f"see your own {words.secret}", lambda _: answering.show_secret(turn), hiding),
            "rephrase": Command(
                "ask for the question in other words",
                lambda _: answering.rephrase(turn),
                self._shared and turn.game.open_to_doubt and view.duty == "answer",
            ),
            "fix": Command(f"change an earlier {words.answer}", lambda _: answering.fix(turn), unchecked),
            "rules": Command(
                "how to play", lambda _: screen.say(self._board.how_to_play(), turn.game.credit)
            ),
            "help": Command("this list", lambda _: self._help(turn)),
            "give up": Command(f"end the game, and see the {words.secret}", lambda _: self._give_up(turn)),
            "quit": Command("stop for now; the game is saved", self._quit),
        }

    def _help(self, turn: Turn) -> None:
        if turn.view.duty == "ask":
            self._screen.say(self._board.ask_help())
        else:
            self._drawn = None
            self._present(turn)
        self._screen.say("You can also type:")
        self._screen.menu([(name, c.meaning) for name, c in self._commands(turn).items() if c.useful])

    def _charts(self, view: AnyView) -> None:
        words = self._board.game.words
        for seat in range(len(view.seats)):
            if rows := [row for row in view.history if row.seat == seat]:
                whose = story.narration(self._board.game, view).whose(seat)
                title = Text(f"{whose} {words.questions}", f"bold {side(seat)}")
                shown = [self._board.chart(rows)] if view.complete else map(self._board.exchange, rows)
                self._screen.say("", title, *shown)
        if not view.history:
            self._screen.say(f"There are no {words.questions} yet.")

    def _give_up(self, turn: Turn) -> None:
        won = turn.view.assured == turn.view.seat
        if self._screen.confirm("You have won. End the game now?" if won else "Give up, and end this game?"):
            turn.send({"type": "resign"})

    def _quit(self, _: str) -> None:
        raise EOFError

    def _finish(self, view: AnyView) -> None:
        if view.history and self._board.charts_at_end:
            self._charts(view)
        story.finale(self._board, view)
