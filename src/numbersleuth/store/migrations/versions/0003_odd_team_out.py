"""Mark the team that plays the computer only for want of a rival; stop counting wrong team codes."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("teams", sa.Column("odd_one_out", sa.Boolean, nullable=False, server_default=sa.false()))
    op.drop_column("lessons", "wrong_codes")
