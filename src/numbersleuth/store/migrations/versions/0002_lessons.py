"""Lessons, with their teams and the teams' devices and seats."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _owner(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("projector_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("pairing", sa.String(16)),
        sa.Column("controls", sa.JSON, nullable=False),
        sa.Column("locked", sa.Boolean, nullable=False),
        sa.Column("projection", sa.JSON, nullable=False),
        sa.Column("wrong_codes", sa.JSON, nullable=False),
        sa.Column("resumed_at", sa.Double, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "teams",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("lesson", sa.String(16), _owner("lessons.code"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("match", sa.String(16)),
        sa.Column("wants_rematch", sa.Boolean, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("progress", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "team_devices",
        sa.Column("lesson", sa.String(16), _owner("lessons.code"), primary_key=True),
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("team_id", sa.Integer, _owner("teams.id"), nullable=False, index=True),
        sa.Column("signed_out", sa.Boolean, nullable=False),
    )
    op.create_table(
        "team_seats",
        sa.Column("match_id", sa.Integer, _owner("matches.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("team_id", sa.Integer, _owner("teams.id"), nullable=False, index=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("ratings", sa.JSON, nullable=False),
    )
