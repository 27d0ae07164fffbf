"""What a question would reveal, and how it is judged: what it finds out, the turn that it risks, its idea."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import not_

from ...coaching.ratings import (
    NOTHING_NEW,
    Choice,
    Gauge,
    Preview,
    Rating,
    bits,
    finding,
    first_uses,
    luck_of,
    unjudged,
)
from ...coaching.situation import Situation
from ..asked import TurnSoFar
from ..question import Question
from ..question.allowance import HEAVIEST
from ..question.focus import called_by_name
from ..reasoning.ideas import PLAIN, Idea, ideas_in, is_inventive
from ..reasoning.kinds import kinds_of
from ..rules import GAME, Asked, Row, Rules
from ..solver.costs import FREE_NO, price_now, questions_left
from ..solver.house_sets import HouseSet, houses_left, told
from ..wording import ratings as wording
from .better import better_question, cost_of

PRICE = 0.1  # of asking, in turns. Without one, the best question would rule out a single house.
THRIFTY = 1.2  # how many times the least possible cost a question may have, and still be sound
FEW = 8  # houses, among which a plain question is all that is called for
_KEEPING = (0.35, 0.6, 0.75)  # the chances of a Yes at which the levels 2, 3 and 4 begin
_CHANCES = 100
_RUT = 3  # plain questions in a row, after which the coach mentions that there are others


def _price(situation: Situation[Rules, Asked, bool], asked: Asked) -> float | None:
    """None if a No costs nothing. Under a cap, which spares a claim, it costs what is left of the turn."""
    rules = replace(situation.rules, cap=None) if asked.claim else situation.rules
    price = price_now(rules, situation.spent)
    return None if situation.alone or price == FREE_NO else max(PRICE, price)


def preview(situation: Situation[Rules, Asked, bool], asked: Asked) -> Preview[bool]:
    houses = houses_left(situation.rules.board, situation.clues)
    if not (size := len(houses)):
        return Preview((), wording.MUDDLE)
    if asked.meaning is None:
        return Preview(((True, size), (False, size)), wording.UNREAD)
    if asked.meaning.work.price > HEAVIEST:
        return Preview((), wording.TOO_BIG)
    yeses = len(houses.where(asked.meaning, True))
    outcomes = tuple(each for each in ((True, yeses), (False, size - yeses)) if each[1])
    return Preview(outcomes, wording.preview(yeses, size, _stake(situation, asked)))


def _stake(situation: Situation[Rules, Asked, bool], asked: Asked) -> wording.Stake:
    if _price(situation, asked) is not None:
        return "turn"
    return "none" if situation.alone or situation.rules.cap == 1 else "last"


def rate(situation: Situation[Rules, Asked, bool], asked: Row) -> Rating:
    (question, answer), price = told(asked), _price(situation, asked.question)
    houses, kinds = houses_left(situation.rules.board, situation.clues), kinds_of(question)
    size, left = len(houses), len(houses.where(question, answer))
    if not size:
        return unjudged(GAME.words, kinds)
    if answer and left == size and (confirming := _confirming(situation, asked, size)):
        return confirming
    yeses = left if answer else size - left
    odds = wording.Odds(yeses, size, _stake(situation, asked.question), question.board.theme != "picture")
    # A claim can only name a room, so no other question could have stood in its place.
    better, why = (None, None) if asked.question.claim else _better(houses, question, odds, price)
    if left in (0, size):
        said = *wording.already_known(answer, bool(left), size), *filter(None, [why])
        return Rating("known", "even", said, better, kinds, found=NOTHING_NEW, why_better=why)

    found = finding(bits((yeses, size - yeses)), bits((size // 2, size - size // 2)))
    # Turning a question round is a trick only if it makes a Yes likelier, and a Yes is worth having.
    pointless = {"negation"} if price is None or 2 * yeses <= size else set()
    own = [idea for idea in ideas_in(question) if idea not in pointless]
    used = [*(ideas_in(told(clue)[0]) for clue in situation.clues), tuple(own)]
    new = first_uses(used)
    choice = _choice(odds, price, found["level"], is_inventive(question), bool(new))
    remarks = (
        wording.praise(own, new, choice, left, odds),
        *wording.outcome(answer, odds),
        *([wording.invitation(odds)] if size > FEW and _enters_a_rut(used) else []),
        *filter(None, [why]),
    )
    return Rating(
        choice,
        # While a No costs the turn, it is the worse answer, however much it tells.
        luck_of({True: yeses, False: size - yeses}, answer, None if price is None else not_),
        remarks,
        better,
        kinds,
        found=found,
        kept=_keeping(odds) if price else None,
        ideas=wording.named(own),
        new_ideas=wording.named(new),
        why_better=why,
    )


def ideas(clues: Sequence[Row]) -> Iterator[tuple[str, ...]]:
    return (wording.named(ideas_in(told(clue)[0])) for clue in clues)


def traits(_: Situation[Rules, Asked, bool], asked: Row, /) -> set[str]:
    if not (question := asked.question.meaning):
        return set()
    naming = ["naming"] if called_by_name(question.claim, question.board) else []
    return {*kinds_of(question), *ideas_in(question), *naming}


def dearest_sound(size: int, price: float | None) -> float:
    """The most that a sound question costs, among so many houses."""
    parts = min(size, _CHANCES)
    return THRIFTY * min(cost_of(yeses, parts, price) for yeses in range(parts + 1))


def _keeping(odds: wording.Odds) -> Gauge:
    level = 1 + sum(odds.yeses >= edge * odds.size for edge in _KEEPING)
    return {"level": level, "words": wording.keeping(level)}


def _choice(odds: wording.Odds, price: float | None, found: int, inventive: bool, new: bool) -> Choice:
    """Finding out a lot and keeping the turn are two ways to be strong. An idea lifts a question one band."""
    thrifty = cost_of(odds.yeses, odds.size, price) <= dearest_sound(odds.size, price)
    if inventive:
        telling = found >= 3 and (price is None or _keeping(odds)["level"] > 1)
        return "best" if thrifty or telling else "good" if found >= 2 else "fair"
    if thrifty:
        return "best" if new or odds.size <= FEW else "good"
    return "good" if found == 4 or (found == 3 and 2 * odds.yeses > odds.size) else "fair"


def _better(
    houses: HouseSet, question: Question, odds: wording.Odds, price: float | None
) -> tuple[str, str] | tuple[None, None]:
    """A better question and why. A sound question is left alone."""
    if odds.size == 1 or cost_of(odds.yeses, odds.size, price) <= (sound := dearest_sound(odds.size, price)):
        return None, None
    if not (found := better_question(houses, question, odds.yeses, price, sound)):
        return None, None
    better, yeses = found
    return str(better), wording.why_better(odds, yeses, turned=better == question.negated())


def _enters_a_rut(used: Sequence[tuple[Idea, ...]]) -> bool:
    """It is said once for each run of plain questions, so as not to nag."""
    plain = [PLAIN.issuperset(each) for each in used[-_RUT - 1 :]]
    return [False, *plain][-_RUT - 1 :] == [False, *[True] * _RUT]


def _confirming(situation: Situation[Rules, Asked, bool], asked: Row, size: int) -> Rating | None:
    """For a Yes that was certain, if it was asked for on the way to winning."""
    counts = Rating("best" if size == 1 else "good", "even", wording.CONFIRMED, title=wording.SURE)
    if asked.question.claim:
        return counts
    if size > 1 or not (place := told(asked)[0].placement()):
        return None
    confirmed = TurnSoFar.of(situation.clues, asked.turn).confirmed
    if place[0] in confirmed:
        return None
    left = questions_left(situation.rules, situation.spent)
    in_time = left is None or left >= situation.rules.board.numbers - len(confirmed)
    return counts if in_time else Rating("known", "even", wording.NOT_CLAIMED)
