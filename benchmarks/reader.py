"""The question reader: its speed, its worst case, its read-backs, and answers over every world.

Run `python -m benchmarks.reader`. All times are CPU time.
"""

import contextlib
import random
from collections import Counter
from statistics import mean, median

from numbersleuth.games import where
from numbersleuth.games.where.english import LONGEST_TEXT
from numbersleuth.games.where.solver.worlds import worlds_of
from tests.games.where.english.labels import Case, corpus, first_reading, labelled, verdict
from tests.games.where.random_trees import BOARDS, answers, houses, questions

from .timing import p95, timed

REPEATED = (
    "is 1 on top and ", "is 1 on top or ", "1 2 3 4 5 6 7 8 ", "1, 2 and ", "1+", "top left ", "not ", "(",
    "a number next to a room with ", "the sum of ", "2 or more ", "even primes in a room ", "um like so ",
    "if 1 is on top then ", "qwertyu ", "3 with 4 or with ",
)  # fmt: skip

NESTING = (
    " that is next to a room", " with a number next to a room", " with two numbers in a room",
    " with a bigger sum than a room", " in a column with a room",
)  # fmt: skip
ENDINGS = (" that is empty", " and is in use", " or 4", " with two numbers that add up to 9", " or not")


def reading_times(texts: list[str]) -> list[float]:
    times: list[float] = []
    for text in texts:
        with timed(times), contextlib.suppress(where.NotUnderstood):
            where.understand(text)
    return times


def follow_up_times(cases: list[Case]) -> list[float]:
    times: list[float] = []
    for case in cases:
        after = where.understand(case.before)[0]
        with timed(times), contextlib.suppress(where.NotUnderstood):
            where.understand(case.text, after=after)
    return times


def score(cases: list[Case]) -> str:
    warned = sum(bool(reading and reading.passed_over) for reading in map(first_reading, cases))
    return f"{dict(Counter(map(verdict, cases)))}, and {warned} with a warning"


def hostile(texts: list[str]) -> list[str]:
    """Long text: one phrase over and over, phrases nested, questions chained, and questions spliced."""
    rng = random.Random(0)
    long = [start + piece * LONGEST_TEXT for piece in REPEATED for start in ("", "is there a room with ")]
    for clause in (" that is next to a room", " where there is a room"):  # each "and" could go with any
        long += [f"Is there a room{clause * n} that is empty{' and is in use' * 4}?" for n in range(1, 10)]
    for _ in range(100):  # quick to parse, and slow to answer
        parts = [*rng.choices(NESTING, k=rng.randint(1, 3)), *rng.choices(ENDINGS, k=rng.randint(1, 4))]
        long.append(rng.choice(("Is there a room", "Is 3 in a room")) + "".join(parts))
    for link in (" and ", " or ", " if ", " that "):
        long += [link.join(text.strip("?") for text in rng.sample(texts, 12)) for _ in range(25)]
    long += [" ".join(rng.choice(rng.choice(texts).split()) for _ in range(80)) for _ in range(50)]
    return [text[:LONGEST_TEXT] for text in long]


def round_trips(depth: int, count: int) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    for board in BOARDS:
        tried = houses(board, 100)
        for first in questions(board, count, seed=2024, depth=depth):
            for question in (first, first.negated()):
                try:
                    again = where.understand(str(question), board)[0]
                except where.NotUnderstood as declined:
                    outcomes[declined.code] += 1
                else:
                    outcomes["same" if answers(again, tried) == answers(question, tried) else "changed"] += 1
    return outcomes


def main() -> None:
    cases = corpus()
    texts = [case.text for case in cases]
    print(f"first question on a board, with the grammar's loading: {reading_times(texts[:1])[0]:.0f} ms")
    times = reading_times(texts)
    print(f"{len(texts)} questions: median {median(times):.0f} ms, p95 {p95(times):.0f} ms (target 50)")
    keys = reading_times([text[:n] for text in texts[::8] for n in range(1, len(text) + 1)])
    print(f"every eighth one, read again after each key: mean {mean(keys):.1f} ms, p95 {p95(keys):.0f} ms")
    print("their verdicts:", score(cases))
    follow_ups, games = labelled("follow_ups"), labelled("whole_games")
    print(f"{len(follow_ups)} follow-ups: p95 {p95(follow_up_times(follow_ups)):.0f} ms;", score(follow_ups))
    print("traps:", score(labelled("traps")))
    for kind in ("whole", "follow-up"):
        print(f"unseen games, {kind} questions:", score([case for case in games if case.source == kind]))
    worst = reading_times(hostile(texts))
    print(f"{len(worst)} hostile texts: worst {max(worst):.0f} ms (target 1000)")
    for depth in range(3):
        print(f"read-backs of random trees of depth {depth}, read again:", dict(round_trips(depth, 250)))

    worlds, sweeps = worlds_of(where.Board()), list[float]()
    for case in cases[:200]:
        with contextlib.suppress(where.NotUnderstood):
            question = where.understand(case.text)[0]
            with timed(sweeps):
                worlds.answers(question)
    middle, slow = median(sweeps), p95(sweeps)
    print(f"over every world: median {middle:.1f} ms, p95 {slow:.0f} ms, worst {max(sweeps):.0f} ms")


if __name__ == "__main__":
    main()
