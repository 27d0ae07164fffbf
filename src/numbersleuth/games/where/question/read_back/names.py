"""The words that read-backs use for the tree's kinds, measures and places."""

from ....core.phrases import listed
from ...house import ROW_NAMES, Board
from .. import tree as t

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

# More than, and its like, when things are counted: the words before and after the first of them.
MORE: dict[t.Comparison, tuple[str, str]] = {
    ">": ("more", "than"),
    "<": ("fewer", "than"),
    ">=": ("at least as many", "as"),
    "<=": ("at most as many", "as"),
    "=": ("exactly as many", "as"),
}

# Bunches whose members are all related so, or (with false) never are. Pairs have words of their own.
PAIRS: dict[tuple[t.Relation | t.Comparison, bool], str] = {
    ("same parity", True): "both odd or both even",
    ("same parity", False): "one odd and one even",
    ("opposite corner", True): "in opposite corners",
    ("beside", True): "side by side",
}
BUNCHES: dict[tuple[t.Relation | t.Comparison, bool], str] = {
    ("same parity", True): "all odd or all even",
    ("<", True): "in rising order",
    (">", True): "in falling order",
}

OPENERS: dict[t.Link, str] = {"and": "", "or": "either ", "nor": "neither "}
BUNCH_SIZES = {2: "pair", 3: "trio", 4: "foursome"}
BOUNDS: dict[t.Comparison, str] = {"<": "less than", ">": "greater than", "<=": "up to"}
ADJECTIVES: dict[t.Test, str] = {t.EMPTY: "empty", t.IN_USE: "occupied"}
PRONOUNS: dict[tuple[t.How, int | str], str] = {
    ("every", 0): "everyone",
    ("at least", 1): "someone",
    ("exactly", 0): "nobody",
}
WHOLE_CAST = ("person or pet", "people and pets")  # spelt out, or a child would leave the pets out of a count
COUNT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")


def amount(value: float, board: Board) -> str:
    if board.theme == "picture" and value in range(len(COUNT_WORDS)):
        return COUNT_WORDS[int(value)]
    return f"{value:.2f}".rstrip("0").rstrip(".")


def unit(name: str, board: Board, plural: bool = False) -> str:
    """A five-year-old knows floors and sides, but not rows and columns."""
    ending = "s" * plural
    if board.theme == "picture" and name == "column":
        return f"side{ending}" if board.columns == 2 else f"stack{ending} of rooms"
    return ("floor" if (board.theme, name) == ("picture", "row") else name) + ending


def _sharing(name: str, board: Board, which: str, plural: bool = False) -> str:
    """`on the same floor`, for one of the "same" relations."""
    noun = unit(name.removeprefix("same "), board, plural)
    return f"{'on' if noun.startswith(('floor', 'side')) else 'in'} {which} {noun}"


def all_apart(name: str, board: Board) -> str:
    return _sharing(name, board, "different", plural=True)


def relation(name: str, board: Board) -> str:
    if name in ("same row", "same column"):
        return f"{_sharing(name, board, 'the same')} as"
    words = RELATIONS.get(name) or COMPARISONS[name]
    return "on" + words[2:].replace("row", "floor") if board.theme == "picture" and " row" in words else words


def operation(name: t.Operation, board: Board) -> str:
    return OPERATIONS[name].replace("columns", unit("column", board, plural=True))


def inside(area: str) -> str:
    """`in the kitchen`, `upstairs`, `on the left side`."""
    if area in ("the left side", "the right side"):
        return f"on {area}"
    return {"upstairs": area, "downstairs": area, "that place": "there"}.get(area, f"in {area}")


def set_name(tests: tuple[t.Test, ...], board: Board, plural: bool = False) -> str | None:
    """`odd prime`, `multiples of 3`; or None if the numbers that pass have no name of their own."""
    match tests:
        case [t.Kind(name)]:
            return KINDS[name][1 + plural]
        case [t.Kind("odd" | "even" as parity), t.Kind(name)]:
            return f"{parity} {KINDS[name][1 + plural]}"
        case [t.Compare("multiple" | "factor" as word, t.Number(value))]:
            return f"{word}{'s' * plural} of {amount(value, board)}"
        case [t.Compare(sign, t.Number(value))] if sign in BOUNDS:
            return f"number{'s' * plural} {BOUNDS[sign]} {amount(value, board)}"
    return None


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
        if rooms == board.column(index) and picture:
            return "the middle" if name == "middle" else f"the {name} side"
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
