import asyncio
import pickle
from types import SimpleNamespace

import pytest

from numbersleuth.games.coaching.trails import searches
from numbersleuth.games.registry import GAMES
from numbersleuth.play.reviews import review
from numbersleuth.present.review.reviewer import Reviewer
from tests.support.reviews import SMALL, drawn_out, paper_code, solo


class WatchedLane:
    """Runs the real jobs, and notes how many were waiting at once."""

    def __init__(self):
        self.jobs = self.sent = self.waiting = self.most_waiting = 0

    async def run(self, job, *arguments):
        self.jobs += 1
        self.sent += len(pickle.dumps(arguments))
        self.waiting += 1
        self.most_waiting = max(self.most_waiting, self.waiting)
        await asyncio.sleep(0)
        self.waiting -= 1
        return job(*arguments)


def match(number):
    return SimpleNamespace(id=number)


def test_a_class_of_reviews_queues_two_jobs_at_most_and_repeats_none():
    (search,) = searches(solo("codebreaker", "345", "123", preset="beginner").view())
    lane = WatchedLane()
    reviewer = Reviewer(lane)

    async def open_all():
        matches = [match(number % 15) for number in range(30)]
        trails = [reviewer.trail(each, search) for each in matches]
        await asyncio.gather(*trails, *(reviewer.rating(each, search, 0) for each in matches))

    asyncio.run(open_all())
    assert lane.most_waiting <= 2
    assert lane.jobs == 30


@pytest.mark.parametrize("key", GAMES)
def test_what_is_sent_to_count_a_long_match_grows_only_as_the_match_does(key, monkeypatch):
    monkeypatch.setattr(review, "JOB_CLUES", 5)
    monkeypatch.setattr("numbersleuth.present.review.reviewer.JOB_SECONDS", 60)

    def sent(count):
        lane = WatchedLane()
        asyncio.run(Reviewer(lane).trail(match(1), *searches(drawn_out(key, count, SMALL[key]).view())))
        return lane.sent / lane.jobs

    assert sent(400) < 1.5 * sent(40)


def test_a_running_match_is_counted_again_once_it_grows_or_is_corrected():
    reviewer, table = Reviewer(WatchedLane()), paper_code(("123", 0, 0))

    def counts():
        return asyncio.run(reviewer.trail(match(1), searches(table.view())[0])).counts

    assert counts() == [1000, 343]
    table.ask(1, "231")
    table.play(0, "clue", to=table.last.seq, exact=0, misplaced=3)
    assert counts() == [1000, 343, 0]
    table.play(0, "correct", to=table.state.history[0].seq, exact=0, misplaced=3)
    assert counts() == [1000, 2, 1]
