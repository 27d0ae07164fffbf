"""Steps of reasoning, in words that a nine-year-old can follow."""

from collections.abc import Callable

from ...coaching.wording import sentence
from ...core.phrases import listed
from ..asked import Row
from ..house import Board
from ..question import tree as t
from ..question.read_back.names import COUNT_WORDS
from ..reasoning.notes import Clue, Counting, Effort, Places, Step
from ..reasoning.tallies import FEW_WAYS
from ..rules import GAME
from .phrases import be, names, placings, statement, within

_MUST, _WOULD = ("must be", "can’t be"), ("would be", "would not be")


def quote(row: Row) -> str:
    return _by_quoting(Clue.of(row))


def prompt(step: Step) -> str:
    """A nudge towards the step that gives nothing away."""
    who = names(step.clues[0].question.board, step.shown if len(step.shown) <= 2 else [min(step.shown)])
    if step.effort == Effort.READING:
        return f"One answer tells you something about {who}. Can you find it?"
    if step.effort == Effort.SUPPOSING:
        return f"Try {who} in each room that is left. Does anything go wrong?"
    return f"Put an answer together with your notes. What can you work out about {who}?"


def explain(step: Step) -> str:
    """For a match: the clue, the reason, and what follows."""
    return _explained(step, _by_quoting, _is_spelled_out(step.clues[0]))


def worked(step: Step) -> str:
    """For a puzzle, whose clues are numbered. It also names the numbers that have one room left."""
    board, text = step.clues[0].question.board, _explained(step, _by_number, stated=True)
    placed: dict[int, list[int]] = {}
    for number, mask in step.shown.items():
        if (left := step.after[number - 1]) != mask and left.bit_count() == 1:
            placed.setdefault(left.bit_length() - 1, []).append(number)
    rooms = (f"only {board.room_name(room)} for {names(board, found)}" for room, found in placed.items())
    return f"{text} That leaves {', and '.join(rooms)}." if placed else text


def _by_number(clue: Clue) -> str:
    if words := statement(clue.question, clue.answer):
        return f"Clue {clue.seq} says that {words}."
    return f"Clue {clue.seq} says {GAME.say_answer(clue.answer)} to “{clue.typed or clue.question}”"


def _is_spelled_out(clue: Clue) -> bool:
    """A No to a question about several numbers is easy to get wrong."""
    return not clue.answer and len(clue.question.depends_on()) > 1


def _by_quoting(clue: Clue) -> str:
    words = _is_spelled_out(clue) and statement(clue.question, False)
    quoted = f"The answer to “{clue.typed or clue.question}” was {GAME.say_answer(clue.answer)}"
    return f"{quoted}, so {words}." if words else f"{quoted}."


def _explained(step: Step, cite: Callable[[Clue], str], stated: bool) -> str:
    """If citing has `stated` the very thing that the step shows, it is not said again."""
    clue = step.clues[0]
    board, claim = clue.question.board, (clue.question if clue.answer else clue.question.negated()).claim
    words = _supposing(board, step, cite) if step.trial else [_cited(clue, cite), _reason(board, step, False)]
    if any(words[1:]) or not (stated and _places_in(board, claim) == step.shown):
        words.append(f"So {_conclusion(board, step.shown)}.")
    return " ".join(filter(None, words))


def _places_in(board: Board, claim: t.Claim) -> Places:
    """Where it puts numbers, if it does so as a conclusion would. A picture house has floors, not columns."""
    floors = board.row(0), board.row(1)
    match claim:
        case t.Is(t.Number(int(number)), t.At("in", t.Area(rooms))):
            plain = len(rooms) == 1 or rooms in floors or board.theme == "numbers"
            return {number: sum(1 << room for room in rooms)} if plain else {}
        case t.Is(t.Number(int(number)), t.Not(t.At("in", t.Area(rooms)))) if board.theme == "picture":
            return {number: 2**board.rooms - 1 - sum(1 << room for room in rooms)} if rooms in floors else {}
        case t.Is(t.Several("and", parts), test):
            return _places_in(board, t.Join("and", tuple(t.Is(part, test) for part in parts)))
        case t.Is(t.Several("nor", parts), t.Not(test)):
            return _places_in(board, t.Is(t.Several("and", parts), test))
        case t.Join("and", claims):
            return {number: mask for each in claims for number, mask in _places_in(board, each).items()}
    return {}


def _conclusion(board: Board, shown: Places) -> str:
    mask, *others = set(shown.values())
    if len(shown) < board.numbers or others:
        return placings(board, shown, _MUST)
    nobody = "no person or pet" if board.theme == "picture" else "no number"
    return f"{nobody} can be {within(board, 2**board.rooms - 1 - mask)}"


def _cited(clue: Clue, cite: Callable[[Clue], str]) -> str:
    if clue.seq is None:
        return f"A room has space for only {COUNT_WORDS[clue.question.board.capacity or 0]}."
    return cite(clue)


def _supposing(board: Board, step: Step, cite: Callable[[Clue], str]) -> list[str]:
    last: Places = {number: step.trial[0].before[number - 1] for number in step.shown}
    words = [f"Suppose that {placings(board, last)}."]
    for part in step.trial:
        just_said = not part.broken and part.reason == last
        words += [_cited(part.clues[0], cite), "" if just_said else _reason(board, part, True)]
        last = {n: left if (left := part.after[n - 1]).bit_count() == 1 else m for n, m in part.shown.items()}
        words.append("That doesn’t fit!" if part.broken else f"Then {placings(board, last, _WOULD)}.")
    return words


def _recall(words: str, supposing: bool) -> str:
    return sentence(f"{'now' if supposing else 'we know that'} {words}")


def _reason(board: Board, step: Step, supposing: bool) -> str:
    if not isinstance(reason := step.reason, Counting):
        return _recall(placings(board, reason), supposing) if reason else ""
    lead = "Only odd numbers can change that." if reason.idea == "last odd" else ""
    return " ".join(
        filter(None, (lead, _known(board, reason, supposing), _counted(board, reason, step.shown)))
    )


def _known(board: Board, counting: Counting, supposing: bool) -> str:
    """`We know that 2 and 4 are in the top row, making 6, but 5 is not there.`"""
    _, tally, ins, outs, _, _ = counting
    there, total = within(board, tally.area), tally.total(ins)
    making = f", making {total if tally.adds else COUNT_WORDS[total]}" * (len(ins) > 1)
    parts = [f"{names(board, ins)} {be(ins)} {there}{making}"] if ins else []
    if outs:
        parts.append(f"{names(board, outs)} {be(outs)} not {'there' if ins else there}")
    return _recall(", but ".join(parts), supposing) if parts else ""


def _counted(board: Board, counting: Counting, shown: Places) -> str:
    """With nothing `shown`, the tally can't come out right."""
    idea, tally, ins, outs, loose, ways = counting
    others = [number for number in tally.members if number not in outs]
    match idea:
        case "too much" if not shown:
            return f"That is too {'much' if tally.adds else 'many'}."
        case "too much" if tally.adds and max(tally.totals):
            return f"Adding {names(board, loose, 'or')} would make the sum too big."
        case "too much" if ins and len(ins) + 1 == len(tally.members):
            return f"They can’t {'both' if len(ins) == 1 else 'all'} be there."
        case "too much" if ins:
            return "Any more would be too many."
        case "too little" if others and tally.adds:
            adding = " + ".join(map(str, others)) + f" = {sum(others)}" * (len(others) > 1)
            verdict = f"Without {names(board, loose, 'or')} it would be" if shown else "That is"
            return f"The most that the sum can be is {adding}. {verdict} too small."
        case "too little" if others and outs:
            return f"Only {names(board, others)} {be(others)} left."
        case "few ways" if loose and not ways:
            return "Nothing that is left can put that right."
        case "few ways" if ways and not tally.adds:
            change, count = ("Leaving out", len(ins)) if ways[0] else ("Adding", len(ins) + 1)
            return f"{change} {names(board, loose)} would make {COUNT_WORDS[count]}, which doesn’t fit."
        case "few ways" if len(ways) > FEW_WAYS:
            return "Try all the ways to make the sum, and see what they share."
        case "few ways" if ways:
            sums = listed((" + ".join(map(str, way)) or "nothing" for way in ways), "or")
            return f"The only way to {'finish' if ins else 'make'} the sum is with {sums}."
        case "last odd" if loose:
            result = "even" if sum(ins) % 2 else "odd"
            return f"The last odd number is {loose[0]}, and adding it would make the sum {result}."
    return ""
