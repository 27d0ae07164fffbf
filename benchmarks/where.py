"""Which Number Where: how well each level plays, and the time and memory that the coach takes.

Run `python -m benchmarks.where`. Times are CPU time. "Cold" means with nothing remembered of the match.
"""

import argparse
import statistics
import tracemalloc
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random

import psutil

from benchmarks.timing import p95, timed
from numbersleuth.cli.duel import Bout, play
from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.coaching.wording import word_count
from numbersleuth.games.core import referee
from numbersleuth.games.core.state import LEVELS, Exchange, Level
from numbersleuth.games.where import House, Question
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.coach.players import STYLES
from numbersleuth.games.where.question import _checked
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.question.allowance import HEAVIEST
from numbersleuth.games.where.rules import GAME, Asked, Row
from numbersleuth.games.where.solver import house_sets
from numbersleuth.games.where.solver.families import family_of
from numbersleuth.games.where.solver.repertoire import Ideas, denies
from numbersleuth.play import hints
from tests.games.where import heavy, random_trees
from tests.support.table import Table

RULES = GAME.rules()
COACHED_GAMES = 6  # of each level


def milliseconds(work: Callable[[], object], cold: bool = False) -> float:
    if cold:
        house_sets._small_sets.cache_clear()
        house_sets._large_sets.cache_clear()
        house_sets._RECENT.clear()
    with timed(taken := list[float]()):
        work()
    return taken[0]


def mean(values: Sequence[float]) -> str:
    return f"{statistics.fmean(values):.2f} ± {statistics.stdev(values) / len(values) ** 0.5:.2f}"


def questions(bout: Bout, seat: int) -> list[Row]:
    return [row for row in bout.history if row.seat == seat and not row.question.claim]


def effort(runs: Sequence[list[Row]]) -> str:
    asked, noes = mean([len(run) for run in runs]), mean([sum(not r.answer for r in run) for run in runs])
    return f"{asked} questions, {noes} Noes"


def report_duel(levels: tuple[Level, Level], games: int, seed: int) -> list[Bout]:
    bouts = [play(GAME, "classic", levels, seed, index, play_out=True) for index in range(games)]
    for seat, level in enumerate(levels):
        runs = [questions(bout, seat) for bout in bouts]
        wins = sum(bout.winner == seat for bout in bouts) / games
        print(f"  {level:7} {effort(runs)}, wins {wins:.1%} of {games}", flush=True)
        report_style(level, [row.question.meaning for run in runs for row in run])
    return bouts


def report_style(level: Level, asked: Sequence[Question]) -> None:
    """Families are told from each question's tree."""

    def share(test: Callable[[Question], bool]) -> str:
        return f"{sum(map(test, asked)) / len(asked):.1%}"

    families = Counter(map(family_of, asked))
    maths = share(lambda question: family_of(question) in ("sums", "products", "kinds"))
    words = [word_count(str(question)) for question in asked]
    print("          " + ", ".join(f"{name} {n / len(asked):.1%}" for name, n in families.most_common()))
    print(
        f"          sums, products or kinds {maths}; "
        f"in its style {share(STYLES[level].loves)}; with a denial {share(denies)}; "
        f"{statistics.fmean(words):.1f} words, at most {max(words)}",
        flush=True,
    )


def report_pars(games: int, seed: int) -> None:
    """`expert` plays itself, so each game has two searches."""
    for preset in list(GAME.pars)[1:]:
        bouts = [play(GAME, preset, ("expert", "expert"), seed, i, play_out=True) for i in range(games)]
        runs = [questions(bout, seat) for bout in bouts for seat in (0, 1)]
        print(f"  {preset:14} {effort(runs)}, over {len(runs)} houses", flush=True)


def report_times(games: Sequence[list[Row]]) -> None:
    """At every position of each game. The player notes each hint, until only advice is left."""
    times: dict[str, list[float]] = {}
    start = GAME.start(GAME.setup())
    for seat in (0, 1):
        start = referee.apply(GAME, start, seat, {"type": "join", "name": f"Seat {seat}", "level": "easy"})
    for rows in games:
        noted = frozenset[Fact]()
        for index, row in enumerate(rows):
            clues = [Exchange(old.seq, old.question, old.answer) for old in rows[:index]]
            view = replace(referee.view(GAME, start, 0), history=tuple(clues))
            jobs = {f"{level} move": partial(COACH.move, view, level, Random(index)) for level in LEVELS}
            for name, job in {
                **jobs,
                "rating": partial(COACH.rate, Situation(RULES, tuple(clues)), row),
            }.items():
                times.setdefault(name, []).append(milliseconds(job, cold=True))
            while True:
                hint = partial(next_hint, COACH, Situation(RULES, tuple(clues)), noted)
                times.setdefault("hint", []).append(milliseconds(hint, cold=True))
                if not (facts := hint().deduction.facts):
                    break
                noted = noted.union(facts)
    for name, values in times.items():
        print(
            f"  {name:12} p95 {p95(values):4.0f} ms, most {max(values):4.0f} ms, over {len(values):,} calls"
        )


def report_review(rng: Random) -> None:
    """Fifty questions a side, each about the whole house, and every fifth about the sum of every room."""
    board, sides = RULES.board, []
    for _ in range(2):
        house = House.parse(GAME.random_secret(RULES, rng))
        ideas, rows = Ideas(board, house, range(1, 9), rng), list[Row]()
        for seq in range(50):
            asked = ideas.question([Ideas.total, Ideas.count, Ideas.vacancy])
            if seq % 5 == 0:
                has = t.Has("sum", t.Compare("=", t.Number(rng.randint(5, 25))))
                asked = Question(board, t.Is(t.Some("at least", 1, t.ROOMS), has))
            rows.append(Exchange(seq, Asked.of(asked), asked.answer(house)))
        sides.append(rows)
    taken = milliseconds(
        lambda: [COACH.knowledge(Situation(RULES, tuple(s[:n]))) for n in range(51) for s in sides], cold=True
    )
    print(f"Houses left after each of 100 questions, cold: {taken / 1000:.2f} s (target: 2 s)")


def report_heavy(questions: dict[str, list[Question]]) -> None:
    """The slowest move of each list, then a cold hint and the memory that it takes at its peak."""
    for name, some in questions.items():
        table = Table("where").hide(str(heavy.HOUSE), str(heavy.HOUSE))
        moves = [GAME.question_move(Asked.of(question)) for question in some]
        _checked.cache_clear()
        move = max(milliseconds(partial(table.send, 0, move)) for move in moves)
        hint = partial(hints.hint, table.view(0), frozenset(), False)
        taken = milliseconds(hint, cold=True)
        tracemalloc.start()
        milliseconds(hint, cold=True)
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        kept = f"{len(table.view(0).clues)} of {len(some)}"
        print(f"  {name:22} move {move:4.0f} ms, hint {taken:4.0f} ms, {peak:3.0f} MB; reasons over {kept}")


def report_prices(seed: int) -> None:
    grown = random_trees.questions(RULES.board, 200, seed, depth=3)
    tried = [question for question in grown if 10**7 < question.work.price <= HEAVIEST]
    taken = [milliseconds(partial(house_sets.giving, question, True), cold=True) for question in tried]
    shares = [each * 10**6 / question.work.price for each, question in zip(taken, tried, strict=True)]
    print(
        f"{len(tried)} random trees priced over 10 ms took {statistics.median(shares):.0%} of their price "
        f"(at most {max(shares):.0%}), and the slowest {max(taken):.0f} ms"
    )


def report_puzzles(rng: Random) -> None:
    for name, grades in {**{grade: [grade] for grade in GRADES}, "mixed": list(GRADES)}.items():
        taken = sum(milliseconds(partial(COACH.puzzle, RULES, g, rng)) for g in islice(cycle(grades), 30))
        print(f"Thirty {name} puzzles: {taken / 1000:.1f} s (target: 6 s)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="of expert against hard; 20 or more")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--heavy", action="store_true", help="measure only the heavy questions")
    options = parser.parse_args()
    COACH.warm_up()
    print("Heavy questions (target for any one: 1 s and 300 MB)")
    report_heavy(
        {
            "one typed ratio": [heavy.ratios(1)],
            "six typed ratios": [heavy.ratios(6)],
            "crafted averages": [heavy.crafted_averages()],
            "crafted foursomes": [heavy.foursomes(among=7)],
            "8,800 tests, 40 times": [heavy.long_winded()] * 40,
            "100 about room sums": heavy.middling(100),
        }
    )
    report_prices(options.seed)
    if options.heavy:
        return
    print(
        "Played-out games (expert's targets: at most 34 questions and 5.4 Noes; 78% wins;\n"
        "places at most 25%; sums, products or kinds at least 40%; no family over 30%)"
    )
    strong = report_duel(("expert", "hard"), options.games, options.seed)
    gentle = report_duel(("medium", "easy"), options.games // 5, options.seed)
    print("Expert on the other presets (the result screen quotes its Noes, from `pars` in the rules)")
    report_pars(options.games // 4, options.seed)
    print("Cold (target for a move or a hint: p95 at most 150 ms)")
    report_times(
        [questions(b, seat) for b in strong[:COACHED_GAMES] + gentle[:COACHED_GAMES] for seat in (0, 1)]
    )
    report_review(Random(options.seed))
    report_puzzles(Random(options.seed))
    print(f"Memory of this process, its caches full: {psutil.Process().memory_info().rss / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
