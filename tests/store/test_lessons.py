"""Lessons in each kind of database: shared between processes, deleted whole, and expired."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sqlalchemy import func, select, update

from numbersleuth.games.core.refusals import Refusal
from numbersleuth.games.registry import GAMES
from numbersleuth.play import keys
from numbersleuth.play.lessons import projector, rounds, summary, teams
from numbersleuth.play.lessons.lesson import projector_key
from numbersleuth.play.lessons.plan import Plan
from numbersleuth.play.matches.runner import Player
from numbersleuth.present.lessons import desk
from numbersleuth.store import lessons, notebooks, tables
from numbersleuth.store.database import Database
from numbersleuth.store.expiry import expire
from numbersleuth.store.lessons import changing, create, reading
from numbersleuth.store.matches import Matches
from tests.support import stored
from tests.support.server import Server

DAY = 24 * 3600


def busy_lesson(matches):
    """A lesson with a row in every table that it can touch."""
    code, key = create(matches, Plan("codebreaker"))
    with changing(matches, code) as lesson:
        for name in "Fox", "Owl", "Hare":
            teams.join(lesson, f"{code} {name}", name)
        rounds.start(lesson, lesson.plan, "automatic")
        projector.start_class_game(lesson, "where", "small", "halves", "easy")
        teams.move(lesson, lesson.teams[1])
        lesson.records.add_ratings(lesson.seats()[0], {})
        lesson.records.add_task(1, {})
        lesson.records.respond(lesson.teams[0], "explain 1", {"sentence": "We know because"})
        match = lesson.teams[0].match
    notebooks.write(matches, match, f"{code} Fox", None, {"idea:1": "123"})
    return code, key


def counts(database):
    kept = (table for table in tables.metadata.sorted_tables if table is not tables.changes)
    with database.reading() as connection:
        return {table.name: connection.scalar(select(func.count()).select_from(table)) for table in kept}


def age(database, days):
    with database.writing() as connection:
        for column in tables.matches.c.updated_at, tables.lessons.c.updated_at, tables.puzzles.c.created_at:
            connection.execute(update(column.table).values({column: column - days * DAY}))


def loose_ends(matches, name):
    """A match and a puzzle that belong to no lesson."""
    with matches.database.writing() as connection:
        stored.add_puzzle(connection, name, {})
    return stored.create(matches, GAMES["codebreaker"].setup(), [Player(name), Player(level="easy")]).code


def test_keys_are_stored_only_as_hashes(connect):
    matches = Matches(connect())
    _, key = busy_lesson(matches)
    with matches.database.reading() as connection:
        kept = str([connection.execute(select(table)).all() for table in tables.metadata.sorted_tables])
    assert keys.digest(key) in kept
    assert key not in kept
    assert projector_key(key) not in kept


def test_deleting_a_lesson_removes_all_its_rows_and_no_others(connect):
    matches = Matches(connect())
    busy_lesson(matches), loose_ends(matches, "kept")
    before = counts(matches.database)
    code, key = busy_lesson(matches)
    grown = {name for name, count in counts(matches.database).items() if count > before[name]}
    assert grown >= {"lessons", "teams", "team_devices", "team_seats", "matches", "moves", "holders", "notes"}
    assert grown >= {"tasks", "responses"}
    lessons.delete_for_teacher(matches, code, key)
    assert counts(matches.database) == before


def test_joins_moves_and_new_rounds_at_once_leave_every_team_in_one_match(connect):
    processes = [Matches(connect()) for _ in range(3)]
    code, _ = create(processes[0], Plan("codebreaker"))

    def pupil(number):
        matches, token = processes[number % 3], f"token {number}"
        with changing(matches, code) as lesson:
            match = teams.join(lesson, token, None).match
        with suppress(Refusal):  # no round yet, or a new one already
            matches.move(match or "", token, None, "hide", {"type": "hide", "code": "123"})
        if number % 5 == 0:
            with changing(matches, code) as lesson:
                rounds.start(lesson, lesson.plan, "automatic")
        with reading(matches, code) as lesson:
            desk.look(lesson), summary.summarise(lesson)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(pupil, range(20)))
    with reading(processes[1], code) as lesson:
        going = [table for table in desk.look(lesson).tables if not table.finished]
        assert lesson.record.round == 4
        assert len({team.name for team in lesson.teams}) == 20
        assert sorted(side.team.id for table in going for side in table.sides if side.team) == [
            team.id for team in lesson.teams
        ]


def test_expiry_takes_what_is_stale_and_a_move_keeps_a_whole_lesson(connect):
    matches = Matches(connect())
    played, _ = busy_lesson(matches)
    with reading(matches, played) as lesson:
        match = lesson.teams[0].match
    wanted = Counter(counts(matches.database))
    busy_lesson(matches), loose_ends(matches, "old")
    age(matches.database, 10)
    before = Counter(counts(matches.database))
    loose_ends(matches, "new")
    matches.move(match, f"{played} Fox", None, "hide", {"type": "hide", "code": "123"})
    wanted += Counter(counts(matches.database)) - before
    expire(matches.database, time.time() - 7 * DAY)
    assert Counter(counts(matches.database)) == wanted
    assert (wanted["lessons"], wanted["puzzles"]) == (1, 1)


def test_a_server_expires_things_only_when_told_to(tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'numbersleuth.db'}")
    busy_lesson(Matches(database)), loose_ends(Matches(database), "old")
    age(database, 400)
    before = counts(database)
    with Server(tmp_path):
        pass
    assert counts(database) == before
    with Server(tmp_path, "--keep-days", "365"):
        deadline = time.monotonic() + 60
        while any(counts(database).values()) and time.monotonic() < deadline:
            time.sleep(0.1)
    assert not any(counts(database).values())
    database.close()
