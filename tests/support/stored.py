"""Shortcuts to the database, past the checks that players meet."""

import time

from sqlalchemy import insert, select

from numbersleuth.play.matches import runner
from numbersleuth.store.tables import puzzles


def create(matches, setup, players):
    return matches.add(runner.begin(setup, players))


def add_puzzle(connection, puzzle_id, record):
    connection.execute(insert(puzzles).values(id=puzzle_id, puzzle=record, created_at=time.time()))


def read_puzzle(connection, puzzle_id):
    return connection.scalar(select(puzzles.c.puzzle).filter_by(id=puzzle_id))
