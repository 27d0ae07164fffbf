"""Timing by the CPU's clock, which other work on the machine hardly moves."""

import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def timed(milliseconds: list[float]) -> Iterator[None]:
    start = time.process_time()
    yield
    milliseconds.append(1000 * (time.process_time() - start))


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]
