"""Let a class last for several lessons, with support for each team, more kinds of round, and responses."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("lessons", sa.Column("meetings", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("lessons", sa.Column("standings", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("lessons", sa.Column("projector_serial", sa.Integer, nullable=False, server_default="0"))
    op.add_column("teams", sa.Column("support", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("teams", sa.Column("expected", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "tasks",
        sa.Column(
            "lesson", sa.String(16), sa.ForeignKey("lessons.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("task", sa.JSON, nullable=False),
    )
    op.create_table(
        "responses",
        sa.Column("team_id", sa.Integer, sa.ForeignKey("teams.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("prompt", sa.String(32), primary_key=True),
        sa.Column("response", sa.JSON, nullable=False),
    )
