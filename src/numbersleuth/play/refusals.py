"""Refusals that concern finding and reaching things, and not the rules of a game."""

from ..games.core.refusals import Refusal


class NotFound(Refusal):
    pass


class Unauthorised(Refusal):
    """No token, or one that opens nothing here."""


class Forbidden(Refusal):
    """The sender is known, and may not do this."""


class Busy(Refusal):
    """Worth trying again in a moment."""
