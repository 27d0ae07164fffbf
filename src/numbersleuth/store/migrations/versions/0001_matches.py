"""Matches with their moves, seats' holders and notes; puzzles; the change feed."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _match_id() -> sa.Column[int]:
    return sa.Column(
        "match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("review_id", sa.String(32), nullable=False, unique=True),
        sa.Column("log_format", sa.Integer, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("shared", sa.Boolean, nullable=False),
        sa.Column("controls", sa.JSON, nullable=False),
        sa.Column("lesson", sa.String(16), index=True),
        sa.Column("tally", sa.JSON, nullable=False),
        sa.Column("rematch", sa.String(16)),
        sa.Column("computer_due", sa.Double, index=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "moves",
        _match_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("move", sa.JSON, nullable=False),
        sa.Column("move_id", sa.String(64)),
        sa.Column("fingerprint", sa.String(64)),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.UniqueConstraint("match_id", "seat", "move_id", name="uq_moves_move_id"),
    )
    op.create_table(
        "holders",
        _match_id(),
        sa.Column("token_hash", sa.String(64), primary_key=True, index=True),
        sa.Column("seat", sa.Integer, primary_key=True),
    )
    op.create_table(
        "notes",
        _match_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("cell", sa.String(40), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "puzzles",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("puzzle", sa.JSON, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "changes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("origin", sa.String(16), nullable=False),
        sa.Column("topics", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
