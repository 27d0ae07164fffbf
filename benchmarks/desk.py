"""What the teacher's desk costs the server while a class plays: `python -m benchmarks.desk`.

Thirty teams play Which Number Where in 15 matches. Every match moves between one update and the next.
"""

import json
import statistics
import tempfile
from contextlib import closing
from random import Random

from benchmarks.timing import timed
from numbersleuth.play.lessons import rounds, teams
from numbersleuth.play.lessons.plan import Plan
from numbersleuth.play.matches import runner
from numbersleuth.present.invitations import Addresses
from numbersleuth.present.lessons import screens
from numbersleuth.server.routes.lesson_pages import DESK_REST
from numbersleuth.store.database import Database
from numbersleuth.store.lessons import changing, create, linked
from numbersleuth.store.matches import Matches

TEAMS = 30
QUESTIONS = 100  # in each match, which is about a whole game
TARGET_SHARE = 0.10  # of one core


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{folder}/games.db")) as database,
    ):
        matches, rng = Matches(database), Random(1)
        addresses = Addresses("http://school.test", "http://school.test")
        code, key = create(matches, Plan("where", answers="automatic"))
        with changing(matches, code) as lesson:
            for number in range(TEAMS):
                teams.join(lesson, str(number), None)
            rounds.start(lesson, lesson.plan, "automatic")
            game, playing = lesson.game, list(lesson.records.every_match().values())
            for match in playing:
                for seat in (0, 1):
                    secret = game.random_secret(match.state.rules, rng)
                    match = lesson.records.keep(runner.play(match, seat, game.hide_move(secret)))

        costs = []
        for _ in range(QUESTIONS):
            with changing(matches, code) as lesson:
                for match in lesson.records.every_match().values():
                    move = game.question_move(game.random_question(match.state.rules, rng))
                    lesson.records.keep(runner.play(match, match.state.asker, move | {"text": "typed words"}))
            # A real move leaves its state in the server's cache.
            for match in playing:
                matches.get(match.code)
            with timed(costs), linked(matches, "key_hash", key) as lesson:
                sent = json.dumps(screens.teacher(lesson, key, addresses).snapshot)

    late = statistics.median(costs[-20:])
    print(f"CPU for one update, {len(playing)} matches of 80 to {QUESTIONS} questions: {late:.0f} ms")
    print(f"Share of a core: {late / (late + 1000 * DESK_REST):.1%} (target: under {TARGET_SHARE:.0%})")
    print(f"A whole snapshot: {len(sent) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
