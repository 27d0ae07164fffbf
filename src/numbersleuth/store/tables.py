"""The schema as it is now. Every change to it needs a migration; a test holds the two equal."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()


def _match_id() -> Column[int]:
    return Column("match_id", Integer, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True)


matches = Table(
    "matches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", String(16), nullable=False, unique=True),
    Column("review_id", String(32), nullable=False, unique=True),
    Column("log_format", Integer, nullable=False),
    Column("setup", JSON, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("shared", Boolean, nullable=False),  # played by passing one device round
    Column("controls", JSON, nullable=False),  # what a teacher has switched
    Column("lesson", String(16), index=True),
    Column("tally", JSON, nullable=False),  # each seat's wins before this rematch
    Column("rematch", String(16)),
    Column("computer_due", Double, index=True),  # when a process may next take the computer's turn
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False, index=True),
    Column("tried_from", JSON),  # the `review` and the `move` at which "Try it from here" began it
    Column("tried_in_lesson", String(16), index=True),  # the lesson that it copies from, and is deleted with
    # Cached states are keyed by id, so an id must never come round again.
    sqlite_autoincrement=True,
)

moves = Table(
    "moves",
    metadata,
    _match_id(),
    Column("seq", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("move", JSON, nullable=False),
    Column("move_id", String(64)),  # a hash of the sender's id; null for the referee's moves
    Column("fingerprint", String(64)),  # a hash of the move as it was sent
    Column("made_at", Double, nullable=False),
    UniqueConstraint("match_id", "seat", "move_id", name="uq_moves_move_id"),
)

holders = Table(
    "holders",
    metadata,
    _match_id(),
    Column("token_hash", String(64), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Index("ix_holders_token_hash", "token_hash"),
)

notes = Table(
    "notes",
    metadata,
    _match_id(),
    Column("seat", Integer, primary_key=True),
    Column("cell", String(40), primary_key=True),
    Column("value", Text, nullable=False),
)

# What each mark on the notes was set to while its match stood at `seq`.
past_marks = Table(
    "past_marks",
    metadata,
    _match_id(),
    Column("seat", Integer, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("cell", String(40), primary_key=True),
    Column("value", Text, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("puzzle", JSON, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
)

lessons = Table(
    "lessons",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("projector_hash", String(64), nullable=False, unique=True),
    Column("plan", JSON, nullable=False),  # what the teams play
    Column("round", Integer, nullable=False),
    Column("pairing", String(16)),  # null between rounds
    Column("controls", JSON, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("projection", JSON, nullable=False),  # what the projector shows
    Column("resumed_at", Double, nullable=False),  # the end of the last pause
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False, index=True),
    Column("meetings", JSON, nullable=False, server_default="[]"),  # each time that the class has met
    Column("standings", Boolean, nullable=False, server_default=false()),
    Column("projector_serial", Integer, nullable=False, server_default="0"),  # renewals of its address
)

# What was made ready for a round that is not a plain match. It may hold secrets.
tasks = Table(
    "tasks",
    metadata,
    Column("lesson", String(16), ForeignKey("lessons.code", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("task", JSON, nullable=False),
)

teams = Table(
    "teams",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("lesson", String(16), ForeignKey("lessons.code", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("code", String(16), nullable=False),  # lets a further device in
    Column("match", String(16)),  # null while the team waits to be paired
    Column("wants_rematch", Boolean, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("progress", JSON, nullable=False),  # as the coach last measured it
    Column("odd_one_out", Boolean, nullable=False, server_default=false()),  # wants a team to play
    Column("support", JSON, nullable=False, server_default="{}"),
    Column(
        "expected", Boolean, nullable=False, server_default=false()
    ),  # any device may say that it is theirs
    sqlite_autoincrement=True,
)

# A team has one response to each prompt, so it can't vote twice.
responses = Table(
    "responses",
    metadata,
    Column("team_id", Integer, ForeignKey("teams.id", ondelete="CASCADE"), primary_key=True),
    Column("prompt", String(32), primary_key=True),
    Column("response", JSON, nullable=False),
)

team_devices = Table(
    "team_devices",
    metadata,
    Column("lesson", String(16), ForeignKey("lessons.code", ondelete="CASCADE"), primary_key=True),
    Column("token_hash", String(64), primary_key=True),
    Column("team_id", Integer, ForeignKey("teams.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("signed_out", Boolean, nullable=False),
    Column("seen_at", Double),  # when it last had one of the lesson's pages open
)

team_seats = Table(
    "team_seats",
    metadata,
    _match_id(),
    Column("seat", Integer, primary_key=True),
    Column("team_id", Integer, ForeignKey("teams.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("round", Integer, nullable=False),
    Column("ratings", JSON, nullable=False),  # of the seat's questions, by their seq
)

# SQLite's change feed. PostgreSQL uses NOTIFY and leaves this empty.
changes = Table(
    "changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("origin", String(16), nullable=False),
    Column("topics", Text, nullable=False),
    sqlite_autoincrement=True,
)
