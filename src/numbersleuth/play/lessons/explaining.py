"""“How do you know?”: teams pick the clues that prove a fact, and say why in a sentence."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import itemgetter
from random import Random, SystemRandom
from typing import Any, Literal
from unicodedata import normalize

from ...games.coaching import wording
from ...games.coaching.coach import AnyCoach
from ...games.coaching.explaining import why
from ...games.coaching.facts import Fact, certain
from ...games.coaching.puzzle_sets import for_puzzles
from ...games.coaching.situation import AnySituation, Situation
from ...games.core.fields import Json
from ...games.core.game import AnyGame
from ...games.core.refusals import Illegal, Malformed
from ...games.core.state import Exchange, Row
from ...games.core.text import plain
from ...games.registry import find_coach, find_game, find_position
from ..matches import permissions
from .lesson import Lesson
from .plan import Plan
from .records import Team

MOST_CLUES = 5
MOST_STEPS = 8  # in the reasoning, for it to fit in a child's sentence or two
LONGEST_SENTENCE = 300
PUZZLES_TRIED = 6

Proofs = list[list[int]]
Finding = Literal["just enough", "more than enough", "not enough"]


@dataclass(frozen=True, slots=True)
class Posed:
    """Some clues, numbered from 1, and a fact. `proofs` are all the sets that prove it with none to spare."""

    game: AnyGame
    rules: Any
    clues: Sequence[Row]
    claim: str
    proofs: Sequence[Sequence[int]]
    steps: Sequence[str]

    @classmethod
    def of(cls, task: Json) -> "Posed":
        game = find_game(task["game"])
        rules, clues = game.parse_rules(task["rules"]), []
        for seq, (move, answer) in enumerate(task["clues"], 1):
            question = game.parse_question(rules, move)
            clues.append(Exchange(seq, question, game.parse_answer(rules, question, answer)))
        return cls(game, rules, clues, task["claim"], task["proofs"], task["steps"])

    def finding(self, picked: Sequence[int]) -> Finding:
        """It goes by the clues alone. No program reads the sentence."""
        if sorted(picked) in self.proofs:
            return "just enough"
        return "more than enough" if any(set(proof) <= set(picked) for proof in self.proofs) else "not enough"


def prepare(
    plan: Plan, lines: Sequence[str] = (), fact: Fact | None = None, rng: Random | None = None
) -> Json:
    """From these clues and this fact, or else from a new puzzle. It is heavy work."""
    coach = find_coach(plan.game)
    game, setup = coach.game, for_puzzles(coach.game, plan.setup)
    start: AnySituation = Situation(game.parse_rules(setup.rules))
    if fact:
        situation = find_position(game.key).of(start).read("\n".join(lines)).situation
        proofs = _proofs(coach, situation)[fact]
    else:
        situation, fact, proofs = _invent(coach, start, plan, rng or SystemRandom())
    return {
        "game": game.key,
        "rules": dict(setup.rules),
        "clues": [[game.question_move(c.question), game.answer_fields(c.answer)] for c in situation.clues],
        "claim": wording.certainly(game.grid(start.rules), fact),
        "proofs": proofs,
        "steps": [step.text for step in why(coach, situation, fact).steps],
    }


def _proofs(coach: AnyCoach, situation: AnySituation) -> dict[Fact, Proofs]:
    """For each certain fact, the shortest first."""
    grid, found = coach.game.grid(situation.rules), defaultdict[Fact, Proofs](list)
    for size in range(1, len(situation.clues) + 1):
        for some in combinations(situation.clues, size):
            numbers = [clue.seq for clue in some]
            for fact in certain(grid, coach.knowledge(situation.with_clues(some))):
                if not any(set(proof) <= set(numbers) for proof in found[fact]):
                    found[fact].append(numbers)
    return dict(found)


def _invent(
    coach: AnyCoach, start: AnySituation, plan: Plan, rng: Random
) -> tuple[AnySituation, Fact, Proofs]:
    """The best fact leaves clues over to choose among, takes two of them, and is a ring and not a cross."""
    found = []
    for _ in range(PUZZLES_TRIED):
        situation = start.with_clues(coach.puzzle(start.rules, plan.grade, rng).clues[:MOST_CLUES])
        flawed = (
            ((len(proofs[0]) == len(situation.clues), len(proofs[0]) != 2, not fact.holds), fact, proofs)
            for fact, proofs in _proofs(coach, situation).items()
        )
        for flaws, fact, proofs in sorted(flawed, key=itemgetter(0)):
            if 0 < len(coach.derive(situation, fact)) <= MOST_STEPS:
                found.append((flaws, (situation, fact, proofs)))
                break
        if found and not any(found[-1][0]):
            break
    if not found:
        raise Illegal("no_fact", "No short proof turned up. Try again, or choose an easier grade.")
    return min(found, key=itemgetter(0))[1]


def posed(lesson: Lesson, round_number: int) -> Posed | None:
    task = lesson.records.task(round_number)
    return Posed.of(task) if task and "claim" in task else None


def is_open(lesson: Lesson) -> bool:
    return lesson.plan.kind == "explain" and lesson.record.pairing is not None


def answers(lesson: Lesson, round_number: int) -> dict[int, Json]:
    """By team: the `clues` that it picked, and its `sentence`."""
    return lesson.records.responses(f"explain {round_number}")


def answer(lesson: Lesson, team: Team, round_number: int, clues: Sequence[int], sentence: str) -> None:
    """A team may change its answer until the round ends."""
    asked = posed(lesson, round_number) if round_number == lesson.record.round and is_open(lesson) else None
    if asked is None:
        raise Illegal("round_over", "Your teacher has moved on, so that wasn’t sent.")
    lesson.require_unpaused()
    if not clues or not set(clues) <= {clue.seq for clue in asked.clues}:
        raise Malformed("bad_clues", "Tap the clues that prove it, then send your answer.")
    if len(sentence := plain(normalize("NFC", sentence))) > LONGEST_SENTENCE:
        raise Malformed("too_long", f"That is too long. Use {LONGEST_SENTENCE} letters or fewer.")
    if sentence:
        permissions.require_typing(lesson.controls_of(team), "Pick your clues, and say your reason aloud.")
    lesson.records.respond(
        team, f"explain {round_number}", {"clues": sorted(set(clues)), "sentence": sentence}
    )
