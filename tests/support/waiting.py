"""Waiting for what happens in its own time, and making things happen at once."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor


def eventually(look, seconds=120):
    """The first true thing that `look` gives."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return seen


def together(*jobs):
    """Start the jobs at one moment. Gives each one's result, or its exception."""
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        futures = [pool.submit(run, job) for job in jobs]
    return [future.exception() or future.result() for future in futures]
