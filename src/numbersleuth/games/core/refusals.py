"""The ways a request can be turned down. A refusal changes nothing and costs no turn."""


class Refusal(Exception):
    """`code` is for programs; `message` tells a child what happened and what to do."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Malformed(Refusal, ValueError):
    """The input could never be right, whatever the state of the match."""


class Illegal(Refusal):
    """The input is well formed, but not allowed now."""


class LookAgain(Illegal):
    """An answer does not fit the answerer's own secret. Only the answerer may hear of it."""
