"""Notes made by typing, and hints that build on them."""

import re

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from ...games.coaching.deductions import Hint
from ...games.coaching.facts import Fact
from ...games.core.refusals import Malformed
from ...play.hints import find_hint, left_out
from ...play.matches.notes import Marks
from ...play.matches.permissions import require_clues, require_hint
from .boards.base import AnyBoard, tidy
from .story import narration
from .turn import Turn

_NOT = re.compile(r"\b(?:not|no|isnt|cant(?: be)?|outside)\b")


def drawn_notes(turn: Turn, noted: frozenset[Fact]) -> RenderableType:
    assert turn.view.target is not None
    whose = narration(turn.game, turn.view).whose(turn.view.target)
    return turn.board.notes(noted, f"{whose} {turn.game.words.secret}: my notes")


def parse_note(board: AnyBoard, text: str) -> Marks:
    """`SLOTS VALUES`, `SLOTS not VALUES`, or `not VALUES` for every slot."""
    before, *after = _NOT.split(tidy(text), maxsplit=1)
    if after:
        slots = board.slots_in(before) if before.strip() else list(range(len(board.grid.slots)))
        if slots and (values := board.values_in(after[0])):
            return {(slot, value): False for slot in slots for value in "".join(values)}
    elif named := board.first_slot(before):
        slot, rest = named
        if options := "".join(board.values_in(rest) or ()):
            # One value is a tick. Several leave it open, and cross out the others.
            only = len(set(options)) == 1
            return {(slot, v): (only or None) if v in options else False for v in board.grid.values}
    examples = " or ".join(f"“{example}”" for example, _ in board.note_examples())
    raise Malformed("bad_note", f"I can’t read that note. Try {examples}.")


def note(turn: Turn, text: str) -> None:
    require_clues(turn.view)
    turn.screen.say(drawn_notes(turn, turn.mark(parse_note(turn.board, text)) if text else turn.noted))
    if not text:
        turn.screen.menu([*turn.board.note_examples()])


def rub(turn: Turn, text: str) -> None:
    require_clues(turn.view)
    board, words = turn.board, tidy(text).removeprefix("out").strip()
    slots = range(len(board.grid.slots)) if words == "all" else board.slots_in(words)
    if not slots:
        raise Malformed("bad_note", f"Say what to rub out: “rub {board.slot_labels[0]}”, or “rub all”.")
    marks = {(slot, value): None for slot in slots for value in board.grid.values}
    turn.screen.say(drawn_notes(turn, turn.mark(marks)))


def _rows(turn: Turn, seqs: tuple[int, ...]) -> list[RenderableType]:
    return [turn.board.exchange(row) for row in turn.view.clues if row.seq in seqs]


class Hints:
    """Asking again gives the next step of the same hint, until the clues or the notes change."""

    def __init__(self) -> None:
        self._about: object = None
        self._hint: Hint | None = None
        self._step = 0

    def give(self, turn: Turn) -> None:
        view, screen = turn.view, turn.screen
        require_hint(view, turn.controls)
        about = view.seat, view.about(view.target), view.turn, turn.noted
        if self._hint is None or about != self._about:
            with screen.busy("Looking for a hint…"):
                self._hint = find_hint(view, turn.noted)
            self._about, self._step = about, 0
        deduction = self._hint.deduction
        steps: list[RenderableType] = [self._hint.prompt]
        if rows := _rows(turn, deduction.clues):
            steps.append(Group(f"Look closely at {'these' if rows[1:] else 'this'}:", *rows))
        # Among several clues, a step may only point at its own.
        steps += (Group(*_rows(turn, step.clues if rows[1:] else ()), step.text) for step in deduction.steps)
        self._step = min(self._step + 1, len(steps))
        title = Text(f"Hint {self._step} of {len(steps)}", "bold")
        width = min(72, screen.console.width)
        screen.say(Panel(steps[self._step - 1], title=title, border_style="yellow", width=width))
        if self._step == 1 and (missing := left_out(turn.game, view.about(view.target))):
            screen.aside(missing)
        if self._step < len(steps):
            screen.aside("Have a think. For more, type hint again.")
        elif deduction.facts and screen.confirm("Put that in your notes?", usual=True):
            screen.say(drawn_notes(turn, turn.mark({(f.slot, f.value): f.holds for f in deduction.facts})))
