"""How long explanations are: `python -m benchmarks.steps [SEEDS]`.

Each seed gives a puzzle of every game, preset and grade. Hints and proofs are taken with all of its clues,
and with some random questions about its solution.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import median

from numbersleuth.games.coaching.coach import AnyCoach
from numbersleuth.games.coaching.explaining import why
from numbersleuth.games.coaching.facts import Fact, certain
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.coaching.situation import AnySituation, Situation
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.registry import GAMES, find_coach

HINTS, PROOFS = 6, 2  # in each position

Explanation = tuple[str, list[str]]  # its kind, and the text of each step


def help_in(coach: AnyCoach, situation: AnySituation, rng: Random) -> Iterator[Explanation]:
    noted: set[Fact] = set()
    for _ in range(HINTS):
        hint = next_hint(coach, situation, noted)
        yield "hints", [hint.prompt, *(step.text for step in hint.deduction.steps)]
        if not hint.deduction.facts:
            break
        noted.update(hint.deduction.facts)
    true = certain(coach.game.grid(situation.rules), coach.knowledge(situation))
    for fact in rng.sample(true, min(PROOFS, len(true))):
        yield "proofs", [step.text for step in why(coach, situation, fact).steps]


def explanations(key: str, seeds: int) -> Iterator[Explanation]:
    game, coach = GAMES[key], find_coach(key)
    for preset, grade, seed in product(game.presets, GRADES, range(seeds)):
        rules, rng = game.rules(preset), Random(seed)
        puzzle = coach.puzzle(rules, grade, rng)
        yield f"{puzzle.grade} solutions", [step.text for each in puzzle.steps for step in each.steps]
        asked = [game.random_question(rules, rng) for _ in range(rng.randint(2, 12))]
        random = tuple(Exchange(n, q, game.truth(rules, puzzle.solution, q)) for n, q in enumerate(asked, 1))
        for clues in puzzle.clues, random:
            yield from help_in(coach, Situation(rules, clues).distinct(), rng)


def main(seeds: str = "10") -> None:
    for key in GAMES:
        found = defaultdict(list)
        for kind, steps in explanations(key, int(seeds)):
            found[kind].append([len(text.split()) for text in steps])
        for kind, told in sorted(found.items()):
            words, lengths = [count for each in told for count in each], list(map(len, told))
            print(
                f"{key}, {len(told)} {kind}: {len(words)} steps of {median(words):g} words "
                f"(most {max(words)}), {median(lengths):g} steps each (most {max(lengths)})",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
