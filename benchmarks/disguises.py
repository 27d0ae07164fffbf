"""Digit Disguises: the questions that each level needs, and the time and memory that the coach takes.

Run `python -m benchmarks.disguises`. With `--write-opening` it searches for the expert's opening book afresh.
`--without-numba` measures the NumPy path.
"""

import argparse
import statistics
import sys
import tracemalloc
from collections.abc import Callable
from itertools import cycle, islice
from random import Random

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core import referee
from numbersleuth.games.core.compiling import can_compile
from numbersleuth.games.core.fields import Json
from numbersleuth.games.core.state import LEVELS, Exchange, Level, View
from numbersleuth.games.disguises.coach import COACH
from numbersleuth.games.disguises.letters import NO_LETTER, Calculation, Clue, Question, Rules
from numbersleuth.games.disguises.rules import GAME
from numbersleuth.games.disguises.solver.book import write_book

from .timing import p95, timed

Sight = View[Rules, Question, str]
Player = Callable[[Sight, Random], Json]

COACHED_GAMES = 20


def computer(level: Level) -> Player:
    return lambda view, rng: COACH.move(view, level, rng)


def baseline(view: Sight, rng: Random) -> Json:
    """Any calculation whose answer is not known yet, each as likely as any other."""
    known = COACH.knowledge(Situation.of(view))
    if known.remaining == 1:
        return {"type": "guess", "digits": "".join(known.possible)}
    while True:
        question = GAME.random_question(view.rules, rng)
        if len(COACH.preview(Situation.of(view), question).outcomes) > 1:
            return GAME.question_move(question)


def play(player: Player, preset: str, seed: int, milliseconds: list[float]) -> Sight:
    """One whole game through the real rules. The seed alone picks the secret."""
    rng, state = Random(seed), GAME.start(GAME.setup(preset, "solo"))
    for seat in (0, 1):
        state = referee.apply(GAME, state, seat, {"type": "join", "name": f"Seat {seat}", "level": "easy"})
    state = referee.apply(GAME, state, 1, GAME.hide_move(GAME.random_secret(state.rules, rng)))
    while not state.finished:
        with timed(milliseconds):
            move = player(referee.view(GAME, state, 0), rng)
        state = referee.apply(GAME, state, 0, referee.check(GAME, state, 0, move))
        answer = referee.automatic_move(GAME, state)
        assert answer is not None
        state = referee.apply(GAME, state, *answer)
    assert state.winner == 0
    return referee.view(GAME, state, 0)


def report_levels(preset: str, games: int) -> None:
    print(f"\n{preset}: questions before the final guess, over {games} games (target: p95 at most 500 ms)")
    print(f"{'player':10}{'mean':>7}{'± s.e.':>8}{'most':>6}{'p95 ms':>8}{'max ms':>8}")
    for name, player in {**{level: computer(level) for level in LEVELS}, "baseline": baseline}.items():
        times: list[float] = []
        asked = [len(play(player, preset, seed, times).clues) - 1 for seed in range(games)]
        mean, error = statistics.mean(asked), statistics.stdev(asked) / games**0.5
        print(f"{name:10}{mean:7.2f}{error:8.2f}{max(asked):6}{p95(times):8.0f}{max(times):8.0f}", flush=True)


def report_coaching() -> None:
    """After every question of a beginner's games: its rating, and up to three hints, each one noted."""
    hints: list[float] = []
    ratings: list[float] = []
    for seed in range(COACHED_GAMES):
        view, noted = play(computer("easy"), "classic", seed, []), frozenset[Fact]()
        for index, clue in enumerate(view.clues):
            with timed(ratings):
                COACH.rate(Situation(view.rules, view.clues[:index]), clue)
            for _ in range(3):
                with timed(hints):
                    facts = next_hint(
                        COACH, Situation(view.rules, view.clues[: index + 1]), noted
                    ).deduction.facts
                noted = noted.union(facts)
                if not facts:
                    break
    for name, times in (("hint", hints), ("rating", ratings)):
        print(f"{name}: p95 {p95(times):.0f} ms, max {max(times):.0f} ms ({len(times)} calls)")


def report_puzzles() -> None:
    for name, grades in {**{grade: [grade] for grade in GRADES}, "mixed": list(GRADES)}.items():
        rng, times = Random(0), list[float]()
        with timed(times):
            for grade in islice(cycle(grades), 30):
                COACH.puzzle(GAME.rules(), grade, rng)
        print(f"thirty {name} puzzles: {times[0] / 1000:.1f} s (target: 5 s)")


def report_widest() -> None:
    """The position that needs the most rows: every letter named, and as little as possible ruled out."""
    pairs = ("AB", "CD", "EF", "GH", "IJ")
    clues: list[Clue] = [Exchange(0, Calculation(a, "/", b), NO_LETTER) for a, b in map(tuple, pairs)]
    times: list[float] = []
    tracemalloc.start()
    with timed(times):
        COACH.preview(Situation(GAME.rules(), tuple(clues)), Calculation("A", "+", "B"))
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    print(
        f"every split of the widest position: {times[0]:.0f} ms, at a peak of {peak:.0f} MB (target: 120 MB)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--write-opening", action="store_true")
    parser.add_argument("--without-numba", action="store_true")
    options = parser.parse_args()
    if options.without_numba:
        sys.modules["numba"] = None  # importing it now fails
    if options.write_opening:
        if not can_compile():
            parser.error("the search for the opening book needs Numba")
        write_book(print)
        return
    COACH.warm_up()
    print("Times are CPU time.")
    for preset in GAME.presets:
        report_levels(preset, options.games)
    print()
    report_coaching()
    report_puzzles()
    report_widest()


if __name__ == "__main__":
    main()
