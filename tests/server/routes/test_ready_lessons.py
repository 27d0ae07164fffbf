"""The ready lessons, and the Next button that runs them."""

import pytest

from numbersleuth.play.lessons import pacing, unit
from tests.support.lessons import Lesson, refusal

every_lesson = pytest.mark.parametrize("ready", unit.lessons(), ids=lambda ready: ready.key)


@every_lesson
def test_next_alone_reaches_the_end_even_if_no_team_does_anything(http, ready):
    lesson = Lesson(http, ready=ready.key)
    fox, steps = lesson.join(), []
    while not (view := lesson.view())["over"]:
        steps.append(view["step"])
        for page in lesson.desk, lesson.projector, f"/l/{lesson.code}":
            assert http.get(page, headers=fox.cookie, follow_redirects=True).status_code == 200
        lesson.do("next", at=view["next"]["at"])
        lesson.do("next", at=view["next"]["at"])
    assert list(dict.fromkeys(steps)) == list(range(len(ready.steps)))
    assert refusal(lesson.knock("teams")) == (409, "lesson_over")


@every_lesson
def test_its_closing_fact_takes_two_clues_which_its_proof_names(ready):
    closing = ready.steps[-1]
    needed = pacing.prepare_step(ready, closing)["proofs"][0]
    assert len(needed) == 2 < len(closing.clues)
    assert all(f" {number}" in " ".join(closing.proof) for number in needed)
    assert 45 <= ready.minutes <= 60


def test_a_teacher_can_skip_leave_and_come_back(http):
    lesson = Lesson(http, ready="turn-it-round")
    fox = lesson.join()
    lesson.do("step", step=4)
    playing = fox.match
    lesson.do("step", step=None)
    assert (lesson.view()["next"], fox.seat.view()["finished"]) == (None, False)
    assert refusal(lesson.send("next")) == (409, "nothing_next")
    assert refusal(lesson.send("step", step=6)) == (422, "unknown_step")
    lesson.do("step", step=4)
    assert (lesson.view()["next"]["step"], fox.match, fox.seat.view()["finished"]) == (5, playing, False)
    lesson.do("step", step=3)
    assert (fox.match, fox.seat.view()["finished"], fox.prompt["kind"]) == (playing, True, "propose")
    assert refusal(Lesson(http).send("step", step=0)) == (409, "no_plan")
    assert refusal(http.post("/api/lessons/ready", json={"ready": "nope"})) == (404, "unknown_lesson")
