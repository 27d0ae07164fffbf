class StoreError(Exception):
    """The database can't be used. The message says why, and what to do."""


def first_line(error: BaseException) -> str:
    """A driver's complaint without its later lines, which can quote what is stored."""
    return (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")
