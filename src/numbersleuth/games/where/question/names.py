"""The words that read-backs use for the tree's kinds, measures and places."""

from ...typed import listed
from ..house import ROW_NAMES, Board
from . import tree as t

# After "is", then one of them, then many.
KINDS: dict[t.KindName, tuple[str, str, str]] = {
    "even": ("even", "even number", "even numbers"),
    "odd": ("odd", "odd number", "odd numbers"),
    "prime": ("prime", "prime", "primes"),
    "composite": ("composite", "composite number", "composite numbers"),
    "square": ("a square number", "square number", "square numbers"),
    "cube": ("a cube number", "cube number", "cube numbers"),
    "power of 2": ("a power of 2", "power of 2", "powers of 2"),
    "power of 3": ("a power of 3", "power of 3", "powers of 3"),
    "triangular": ("a triangular number", "triangular number", "triangular numbers"),
    "fibonacci": ("a Fibonacci number", "Fibonacci number", "Fibonacci numbers"),
    "whole": ("a whole number", "whole number", "whole numbers"),
    "pet": ("a pet", "pet", "pets"),
    "person": ("a person", "person", "people"),
    "grown-up": ("a grown-up", "grown-up", "grown-ups"),
    "child": ("a child", "child", "children"),
    "grandparent": ("a grandparent", "grandparent", "grandparents"),
    "parent": ("a parent", "parent", "parents"),
    "female": ("a female", "female", "females"),
    "male": ("a male", "male", "males"),
}

MEASURES: dict[t.MeasureName, str] = {
    "count": "count",
    "sum": "sum",
    "product": "product",
    "largest": "largest number",
    "smallest": "smallest number",
    "second largest": "second largest number",
    "second smallest": "second smallest number",
    "average": "average",
    "median": "median",
    "range": "range",
    "gcd": "highest common factor",
    "lcm": "lowest common multiple",
    "row number": "row number",
    "column number": "column number",
}

COMPARISONS: dict[str, str] = {
    "=": "equal to",
    "<": "less than",
    ">": "more than",
    "<=": "at most",
    ">=": "at least",
    "multiple": "a multiple of",
    "factor": "a factor of",
    "coprime": "coprime with",
    "same parity": "of the same parity as",
    "consecutive": "consecutive with",
}

RELATIONS: dict[str, str] = {
    "in": "in",
    "same room": "in the same room as",
    "same row": "in the same row as",
    "same column": "in the same column as",
    "next to": "next to",
    "beside": "side by side with",
    "diagonal": "diagonally next to",
    "opposite corner": "in the opposite corner to",
    "above": "in a higher row than",
    "below": "in a lower row than",
    "left": "further left than",
    "right": "further right than",
    "directly above": "directly above",
    "directly below": "directly below",
    "directly left": "directly left of",
    "directly right": "directly right of",
}

OPERATIONS: dict[t.Operation, str] = {
    "+": "{} plus {}",
    "-": "{} minus {}",
    "*": "{} times {}",
    "/": "{} divided by {}",
    "mod": "the remainder when {} is divided by {}",
    "difference": "the difference between {} and {}",
    "steps": "the number of steps from {} to {}",
    "column steps": "the number of columns from {} to {}",
}

COUNT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")


def area_name(rooms: frozenset[int], board: Board) -> str | None:
    """`the top row`, `upstairs`, `the corners`; or None if these rooms have no name of their own."""
    if len(rooms) == 1:
        return board.room_name(min(rooms))
    if len(rooms) == board.rooms:
        return "the whole house"
    picture = board.theme == "picture"
    for index, name in enumerate(ROW_NAMES):
        if rooms == board.row(index):
            return ("upstairs", "downstairs")[index] if picture else f"the {name} row"
        if rooms == board.row(index) & board.corners:
            return None if picture else f"the {name} corners"
    for index, name in enumerate(board.column_names):
        if rooms == board.column(index):
            return f"the {name} column"
    return "the corners" if rooms == board.corners else None


def room_list(rooms: frozenset[int], board: Board, link: str) -> str:
    """The rooms by name, with any whole row or column named once."""
    names, left = [], set(rooms)
    for line in (*map(board.row, range(2)), *map(board.column, range(board.columns))):
        if line <= left and board.theme == "numbers":
            names.append(area_name(line, board))
            left -= line
    return listed([*names, *map(board.room_name, sorted(left))], link)
