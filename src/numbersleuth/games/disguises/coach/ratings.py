"""What a question would reveal, and how far it falls behind the coach's own."""

from collections.abc import Iterator, Sequence

from ...coaching.ratings import (
    NOTHING_NEW,
    Bands,
    Choice,
    Preview,
    Rating,
    caution_for,
    finding,
    first_uses,
    luck_of,
    unjudged,
)
from ...coaching.situation import Situation
from ...core.state import Exchange
from ..letters import RIGHT, WRONG, Calculation, Clue, Guess, Question, Rules, calculations, true_answer
from ..reasoning.kinds import OPERATIONS, kinds_of
from ..reasoning.notes import lines
from ..rules import GAME
from ..solver.advice import advised_question
from ..solver.code_sets import Counts, Worlds, fitting
from ..solver.endgame import EXACT_LIMIT, fewest_questions
from ..solver.greedy import answers, bits, splits
from ..wording import ratings as wording

AMONG_MANY = Bands(best=0.1, good=0.35)  # in shares of the most information that any calculation gives
AMONG_FEW = Bands(best=0, good=1 / 3)  # in questions, on average, beside perfect play


def _outcomes(size: int, counts: Counts, asked: Calculation) -> dict[str, int]:
    row = counts[calculations(size).index(asked.tidied)].tolist()
    return {answer: count for answer, count in zip(answers(size), row, strict=True) if count}


def _broken(clues: Sequence[Clue], guess: Guess) -> list[Clue]:
    return [clue for clue in clues if true_answer(guess.digits, clue.question) != clue.answer]


def preview(situation: Situation[Rules, Question, str], question: Question) -> Preview[str]:
    worlds = fitting(situation.rules, situation.clues)
    if not worlds.count:
        return Preview((), wording.MUDDLE)
    if isinstance(question, Guess):
        fits = not _broken(situation.clues, question)
        split = [(RIGHT, int(fits)), (WRONG, worlds.count - fits)]
        return Preview(tuple(each for each in split if each[1]), wording.guess_preview(fits, worlds.count))
    outcomes = _outcomes(worlds.size, splits(worlds), question)
    return Preview(tuple(outcomes.items()), wording.preview(outcomes.values()))


def rate(situation: Situation[Rules, Question, str], asked: Clue) -> Rating:
    size, clues, question = situation.rules.size, situation.clues, asked.question
    if not (worlds := fitting(situation.rules, clues)).count:
        return unjudged(GAME.words)
    if isinstance(question, Guess):
        return _rate_guess(worlds, clues, question, asked.answer)
    counts = splits(worlds)
    if len(outcomes := _outcomes(size, counts, question)) == 1:
        better = advised_question(worlds, counts) if worlds.count > 1 else None
        remarks, checking = wording.already_known(better), (OPERATIONS[question.sign], "checking")
        instead, why = (str(better), remarks[-1]) if better else (None, None)
        return Rating("known", "even", remarks, instead, checking, found=NOTHING_NEW, why_better=why)
    before, after = worlds.knowledge(), fitting(worlds.rules, [*clues, asked]).knowledge()
    choice, luck = _choice(worlds, clues, question, counts), luck_of(outcomes, asked.answer)
    remarks = wording.praise(choice, len(outcomes)), *wording.outcome(before, after, luck)
    better = None if choice == "best" else advised_question(worlds, counts)
    why = wording.why_better(better, exact=worlds.count <= EXACT_LIMIT) if better else None
    gains, kinds = bits(counts), kinds_of(question, before)
    return Rating(
        choice,
        luck,
        (*remarks, why) if why else remarks,
        str(better) if better else None,
        kinds,
        found=finding(float(gains[calculations(size).index(question.tidied)]), float(gains.max())),
        ideas=kinds,
        new_ideas=first_uses(ideas([*clues, asked])),
        why_better=why,
    )


def ideas(clues: Sequence[Clue]) -> Iterator[tuple[str, ...]]:
    """Some sign has to come first. Trying another one is an idea."""
    signs = [clue.question.sign if isinstance(clue.question, Calculation) else None for clue in clues]
    return ((OPERATIONS[sign],) if sign and sign != signs[0] else () for sign in signs)


def _rate_guess(worlds: Worlds, clues: Sequence[Clue], guess: Guess, answer: str | None) -> Rating:
    broken = _broken(clues, guess)
    caution = caution_for(int(not broken), worlds.count)
    if broken:
        said = wording.misfit(len(clues) - len(broken), len(clues), lines(worlds.rules, broken))
        return Rating("known", "even", tuple(said), kinds=("guessing",), caution=caution)
    if worlds.count == 1:
        return Rating("best", "even", (wording.WORKED_OUT,), kinds=("deduction",), title=wording.SOLVED)
    luck = luck_of({RIGHT: 1, WRONG: worlds.count - 1}, answer)
    better = str(advised_question(worlds, splits(worlds)))
    remarks, title = wording.gamble(worlds.count, answer == RIGHT), "" if caution else wording.BRAVE
    return Rating("fair", luck, remarks, better, ("guessing",), caution=caution, title=title)


def _choice(worlds: Worlds, clues: Sequence[Clue], asked: Calculation, counts: Counts) -> Choice:
    size = worlds.size
    if worlds.count > EXACT_LIMIT:
        gains = bits(counts)
        return AMONG_MANY.choice(1 - gains[calculations(size).index(asked.tidied)] / gains.max())
    unsettled = (answer for answer, count in _outcomes(size, counts, asked).items() if count > 1)
    rest = sum(
        fewest_questions(fitting(worlds.rules, [*clues, Exchange(0, asked, said)])) for said in unsettled
    )
    return AMONG_FEW.choice((worlds.count + rest - fewest_questions(worlds)) / worlds.count)
