"""Steps of reasoning, in words that a nine-year-old can follow."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ...coaching.facts import Fact
from ...coaching.short_steps import Said, Sentence, ShortStep, in_pencil, is_short, short_steps, spread
from ...coaching.wording import PENCIL_IN, RUB_OUT
from ...core.phrases import listed
from ..house import Board
from ..question import tree as t
from ..question.maths import BITS
from ..question.read_back.names import COUNT_WORDS
from ..reasoning.notes import Clue, Counting, Effort, Places, Step
from ..reasoning.tallies import FEW_WAYS
from ..rules import GAME
from .phrases import be, marks, names, placings, say_places, statement, within

_MUST, _WOULD = ("must be", "can’t be"), ("would be", "would not be")

Citing = Callable[[Clue], list[str]]


def prompt(step: Step) -> str:
    """A nudge towards the step that gives nothing away."""
    who = names(step.clues[0].question.board, step.shown if len(step.shown) <= 2 else [min(step.shown)])
    if step.effort == Effort.READING:
        return f"One answer tells you something about {who}. Can you find it?"
    if step.effort == Effort.SUPPOSING:
        return f"Try {who} in each room that is left. Does anything go wrong?"
    return f"Put an answer together with your notes. What can you work out about {who}?"


def explain(step: Step, placing: bool = False) -> list[ShortStep]:
    """For a match: the clue, the reason, and what follows. `placing` names any last room left."""
    return _explained(step, quote, _is_spelled_out(step.clues[0]), placing)


def worked(step: Step) -> list[ShortStep]:
    """For a puzzle, whose clues are numbered."""
    return _explained(step, _by_number, stated=True, placing=True)


def _first_short(*wordings: str | None) -> str:
    return next((words for words in wordings if words and is_short(words)), "")


def _by_number(clue: Clue) -> list[str]:
    words, says = statement(clue.question, clue.answer), f"Clue {clue.seq} says"
    answer = f"{says} {GAME.say_answer(clue.answer)}"
    quoted = f"{answer} to “{clue.typed or clue.question}”"
    return [_first_short(words and f"{says} that {words}.", quoted, f"{answer}. Read its question again.")]


def _is_spelled_out(clue: Clue) -> bool:
    """A No to a question about several numbers is easy to get wrong."""
    return not clue.answer and len(clue.question.depends_on()) > 1 and bool(_meaning_of_no(clue))


def _meaning_of_no(clue: Clue) -> str:
    words = statement(clue.question, False)
    return _first_short(words and f"That means {words}.")


def quote(clue: Clue) -> list[str]:
    """A question that is too long to repeat is read back, or else only pointed at."""
    answer = GAME.say_answer(clue.answer)
    quoted = (f"The answer to “{words}” was {answer}." for words in (clue.typed, clue.question) if words)
    pointing = f"Read this long question again. Its answer was {answer}."
    return [_first_short(*quoted, pointing), _meaning_of_no(clue) if _is_spelled_out(clue) else ""]


def _explained(step: Step, cite: Citing, stated: bool, placing: bool) -> list[ShortStep]:
    """If citing has `stated` the very thing that the step shows, it is not said again."""
    clue = step.clues[0]
    board, claim = clue.question.board, (clue.question if clue.answer else clue.question.negated()).claim
    so, leaving = _conclusion(board, step), _leaving(board, step) if placing else []
    if step.trial:
        return _supposing(
            board, step, cite, short_steps([RUB_OUT, *so, *leaving], slots=[n - 1 for n in step.shown])
        )
    *cited, last = filter(None, _cited(clue, cite))
    if not (reason := _reason(board, step, False)) and stated and _places_in(board, claim) == step.shown:
        return _about(step, [*cited, Sentence(last, _news(step, step.shown)), *leaving])
    return _about(step, [*cited, last, *reason, *so, *leaving])


def _about(step: Step, said: Iterable[Said]) -> list[ShortStep]:
    board, reason, area = step.clues[0].question.board, step.reason, 0
    if isinstance(reason, Counting):
        area = reason.tally.area
        reason = dict.fromkeys(reason.ins, area) | dict.fromkeys(reason.outs, 2**board.rooms - 1 - area)
    numbers = {*reason, *step.shown}
    slots = (number - 1 for number in numbers if len(numbers) < board.numbers)
    rooms = map(str, BITS[area])
    return short_steps(said, step.cites, recalled=marks(board, reason), slots=slots, values=rooms)


def _news(step: Step, numbers: Iterable[int]) -> tuple[Fact, ...]:
    """The step's marks for these numbers. A ring that takes other crosses too is left to `_leaving`."""
    outright = {number - 1: step.shown[number].bit_count() == 1 for number in numbers}
    return tuple(f for f in step.facts if f.slot in outright and (outright[f.slot] or not f.holds))


def _leaving(board: Board, step: Step) -> list[Sentence]:
    placed: dict[int, list[int]] = {}
    for number, mask in step.shown.items():
        if (left := step.after[number - 1]) != mask and left.bit_count() == 1:
            placed.setdefault(BITS[left][0], []).append(number)

    def say(rooms: list[int]) -> str:
        parts = (f"only {board.room_name(room)} for {names(board, placed[room])}" for room in rooms)
        return f"That leaves {', and '.join(parts)}."

    return spread(placed, say, lambda rooms: (Fact(n - 1, str(r), True) for r in rooms for n in placed[r]))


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


def _conclusion(board: Board, step: Step) -> list[Sentence]:
    mask, *others = set(step.shown.values())
    if len(step.shown) < board.numbers or others:
        return say_places(board, "So", step.shown, _MUST, lambda numbers: _news(step, numbers))
    nobody = "no person or pet" if board.theme == "picture" else "no number"
    return [
        Sentence(f"So {nobody} can be {within(board, 2**board.rooms - 1 - mask)}.", _news(step, step.shown))
    ]


def _cited(clue: Clue, cite: Citing) -> list[str]:
    if clue.seq is None:
        return [f"A room has space for only {COUNT_WORDS[clue.question.board.capacity or 0]}."]
    return cite(clue)


def _supposing(board: Board, step: Step, cite: Citing, lesson: list[ShortStep]) -> list[ShortStep]:
    *parts, end = step.trial
    last: Places = {number: step.trial[0].before[number - 1] for number in step.shown}
    supposed = Sentence(f"Suppose that {placings(board, last)}.", marks(board, last))
    opening, following = short_steps([supposed, PENCIL_IN], slots=[n - 1 for n in last]), []
    for part in parts:
        reason = [] if part.reason == last else _reason(board, part, True)
        last = {n: left if (left := part.after[n - 1]).bit_count() == 1 else m for n, m in part.shown.items()}
        then = say_places(board, "Then", last, _WOULD, partial(_pencil_marks, board, last))
        following += _about(part, [*_cited(part.clues[0], cite), *reason, *then])
    wrong = "It doesn’t fit!" if end.clues[0].seq is None else "It doesn’t fit the clue!"
    clash = _about(end, [*_cited(end.clues[0], cite), *_reason(board, end, True), wrong])
    return list(in_pencil(opening, following, clash, lesson))


def _pencil_marks(board: Board, places: Places, numbers: list[int]) -> tuple[Fact, ...]:
    return marks(board, {number: places[number] for number in numbers})


def _reason(board: Board, step: Step, supposing: bool) -> list[Said]:
    recall = "Now" if supposing else "We know that"
    if not isinstance(reason := step.reason, Counting):
        patience = "This takes patience: try each room that is left against it."
        return [*say_places(board, recall, reason), *[patience] * (step.effort == Effort.SEARCHING)]
    lead = "Only odd numbers can change that." if reason.idea == "last odd" else ""
    return list(filter(None, (lead, *_known(board, reason, recall), *_counted(board, reason, step.shown))))


def _known(board: Board, counting: Counting, recall: str) -> list[str]:
    """`We know that 2 and 4 are in the top row, making 6. But 5 is not there.`"""
    _, tally, ins, outs, _, _ = counting
    there, total = within(board, tally.area), tally.total(ins)
    making = f", making {total if tally.adds else COUNT_WORDS[total]}" * (len(ins) > 1)
    said = [f"{recall} {names(board, ins)} {be(ins)} {there}{making}."] if ins else []
    if outs:
        said.append(
            f"{'But' if ins else recall} {names(board, outs)} {be(outs)} not {'there' if ins else there}."
        )
    return said


def _counted(board: Board, counting: Counting, shown: Places) -> list[Said]:
    """With nothing `shown`, the tally can't come out right."""
    idea, tally, ins, outs, loose, ways = counting
    others = [number for number in tally.members if number not in outs]
    match idea:
        case "too much" if not shown:
            return [f"That is too {'much' if tally.adds else 'many'}."]
        case "too much" if tally.adds and max(tally.totals):
            return [f"Adding {names(board, loose, 'or')} would make the sum too big."]
        case "too much" if ins and len(ins) + 1 == len(tally.members):
            return [f"The clue would be wrong if {names(board, loose, 'or')} were there too."]
        case "too much" if ins:
            return ["Any more would be too many."]
        case "too little" if others and tally.adds:
            adding = _added(others) + f" = {sum(others)}" * (len(others) > 1)
            verdict = f"Without {names(board, loose, 'or')} it would be" if shown else "That is"
            return [f"The most that the sum can be is {adding}.", f"{verdict} too small."]
        case "too little" if others and outs:
            return [f"Only {names(board, others)} {be(others)} left{'' if shown else ', which is too few'}."]
        case "few ways" if loose and not ways:
            return ["Nothing that is left can put that right."]
        case "few ways" if ways and not tally.adds:
            change, count = ("Leaving out", len(ins)) if ways[0] else ("Adding", len(ins) + 1)
            return [f"{change} {names(board, loose)} would make {COUNT_WORDS[count]}, which doesn’t fit."]
        case "few ways" if ways:
            return _sums(ways, "finish" if ins else "make")
        case "last odd" if loose:
            result = "even" if sum(ins) % 2 else "odd"
            return [f"The last odd number is {loose[0]}, and adding it would make the sum {result}."]
    return []


def _added(numbers: Iterable[int]) -> str:
    return " + ".join(map(str, numbers)) or "nothing"


def _sums(ways: Sequence[Sequence[int]], make: str) -> list[Said]:
    if len(ways) > FEW_WAYS:
        return [
            f"There are {len(ways)} ways to {make} the sum, such as with {_added(ways[0])}.",
            "List them, and see which numbers they always use, or never use.",
        ]
    if is_short(only := f"The only way to {make} the sum is with {listed(map(_added, ways), 'or')}."):
        return [only]

    def say(some: list[Sequence[int]]) -> str:
        lead = f"You could {make} the sum with" if some[0] == ways[0] else "Or you could use"
        return f"{lead} {listed(map(_added, some), 'or')}."

    return [*spread(ways, say), "There is no other way."]
