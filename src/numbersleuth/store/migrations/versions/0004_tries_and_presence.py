"""Link a try to its review and lesson, keep each mark's past, and note when a team's device was last seen."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("matches", sa.Column("tried_from", sa.JSON))
    op.add_column("matches", sa.Column("tried_in_lesson", sa.String(16)))
    op.create_index("ix_matches_tried_in_lesson", "matches", ["tried_in_lesson"])
    op.add_column("team_devices", sa.Column("seen_at", sa.Double))
    op.create_table(
        "past_marks",
        sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("cell", sa.String(40), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
