"""Every possible house of a board, and a question's answer for all of them at once.

The houses form a grid with one axis per number, so a question about two numbers is worked out on
36 cells and then spread. Anything that depends on one set of numbers is a 256-entry look-up.
`question/workload.py` prices these steps, so change the two together.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..house import Board, House
from ..question import Question
from ..question.evaluate import Scene
from ..question.varying import Value, Varying
from ..question.workload import SMALL_TABLE, quick_step

__all__ = ["Worlds", "worlds_of"]

Indices = NDArray[np.integer[Any]]

_BYTEWISE: dict[str, np.ufunc] = {
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "+": np.add,
    "=": np.equal,
    "<": np.less,
    ">": np.greater,
    "<=": np.less_equal,
    ">=": np.greater_equal,
}
_PIECE = 2**15  # cells


@dataclass
class _Plane(Varying):
    """In each world, the value is `values[codes[world]]`."""

    codes: Indices
    values: Sequence[Any]

    def combine(self, function: Callable[..., Any], values: Sequence[Value]) -> Value:
        planes = [value for value in values if isinstance(value, _Plane)]
        if all(plane.codes is self.codes for plane in planes):
            columns = (v.values if isinstance(v, _Plane) else [v] * len(self.values) for v in values)
            return _Plane(self.codes, list(map(function, *columns)))
        a, b = planes
        if quick := quick_step(function, a.top, b.top):
            sign, top = quick
            return _Plane(_BYTEWISE[sign](a.as_bytes, b.as_bytes).view(np.uint8), range(top + 1))
        return _tabulate(function, a.distinct, b.distinct)

    @cached_property
    def top(self) -> int | None:
        """The largest value, if all are whole and none is negative."""
        whole = {int, bool}.issuperset(map(type, self.values)) and min(self.values) >= 0
        return int(max(self.values)) if whole else None

    @cached_property
    def as_bytes(self) -> NDArray[np.uint8]:
        values = list(self.values)
        if self.codes.dtype == np.uint8 and values == list(range(len(values))):
            return self.codes.view(np.uint8)
        if self.codes.dtype == np.uint8 and values == [1, 0]:
            return self.codes.view(np.uint8) ^ np.uint8(1)
        return _look_up(np.array(values, np.uint8), self.codes)

    @cached_property
    def distinct(self) -> "_Plane":
        """The same plane with no value listed twice."""
        return _without_repeats(self.codes, self.values)


def _look_up(table: NDArray[Any], codes: Indices) -> NDArray[Any]:
    """In pieces, since `take` first copies its indices at eight bytes each."""
    flat, found = codes.reshape(-1), np.empty(codes.size, table.dtype)
    for start in range(0, len(flat), _PIECE):
        table.take(flat[start : start + _PIECE], out=found[start : start + _PIECE], mode="wrap")
    return found.reshape(codes.shape)


def _without_repeats(codes: Indices, values: Sequence[Any]) -> _Plane:
    truths = set(map(type, values)) == {bool}
    seen: dict[Any, int] = {False: 0, True: 1} if truths else {}  # so that a truth is its own code
    recoded = [seen.setdefault(value, len(seen)) for value in values]
    if recoded != list(range(len(recoded))):
        codes = _look_up(np.array(recoded, np.min_scalar_type(len(seen))), codes)
    return _Plane(codes, list(seen))


def _tabulate(function: Callable[..., Any], a: _Plane, b: _Plane) -> _Plane:
    width, size = len(b.values), len(a.values) * len(b.values)
    dtype = np.min_scalar_type(size)
    pairs = a.codes.astype(dtype, copy=False) * dtype.type(width) + b.codes.astype(dtype, copy=False)
    if size <= min(SMALL_TABLE, pairs.size):
        return _without_repeats(pairs, [function(x, y) for x in a.values for y in b.values])
    if size <= pairs.size:
        occurs = np.zeros(size, np.bool_)
        occurs[pairs] = True
        used, codes = np.flatnonzero(occurs), _look_up((np.cumsum(occurs) - 1).astype(dtype), pairs)
    else:
        used, codes = np.unique(pairs, return_inverse=True)
        codes = codes.astype(np.min_scalar_type(len(used)))
    results = [function(a.values[pair // width], b.values[pair % width]) for pair in used.tolist()]
    return _without_repeats(codes.reshape(pairs.shape), results)


class Worlds:
    """The houses that fit a board, numbered from 0. Get one from `worlds_of`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._shape = (board.rooms,) * board.numbers
        # Number 1 is the last axis, so that sums over 1, 2, 3... grow outwards over contiguous memory.
        self._axes = np.indices(self._shape, np.uint8, sparse=True)[::-1]
        self._cells: NDArray[np.int32] | None = None  # the cells that fit, where rooms can overflow
        if board.capacity is not None and board.capacity < board.numbers:
            fits = np.ones(self._shape, np.bool_)
            for room in range(board.rooms):
                fits &= sum((axis == room).view(np.uint8) for axis in self._axes) <= board.capacity
            self._cells = np.flatnonzero(fits).astype(np.int32)
        # Half of the numbers' rooms in each of their placings. The same for all would take 13 MB.
        half = -(-board.numbers // 2)
        self._half = np.indices(self._shape[:half], np.uint8).reshape(half, -1)[::-1].copy()

    def __len__(self) -> int:
        return int(self.board.rooms**self.board.numbers) if self._cells is None else len(self._cells)

    def rooms_in(self, among: Indices) -> NDArray[np.uint8]:
        """`[n - 1, i]` is the room of the number n in the world `among[i]`."""
        high, low = np.divmod(among if self._cells is None else self._cells.take(among), self._half.shape[1])
        return np.concatenate([self._half.take(low, 1), self._half.take(high, 1)])[: self.board.numbers]

    def house(self, index: int) -> House:
        return House(tuple(self.rooms_in(np.array([index]))[:, 0].tolist()))

    def index(self, house: House) -> int:
        """Raises `ValueError` if the house does not fit the board."""
        House.parse(str(house), self.board)
        cell = int(np.ravel_multi_index(house.rooms[::-1], self._shape))
        return cell if self._cells is None else int(np.searchsorted(self._cells, cell))

    def answers(self, question: Question, among: Indices | None = None) -> NDArray[np.bool_]:
        """A new array of the answer in every world, or in each of the worlds `among`."""
        if among is None:
            return self._flat(self.grid(question))
        if len(among) * 8 > len(self):  # the grid is quicker than a long list
            return self.answers(question).take(among)
        if not len(among):
            return np.zeros(0, np.bool_)
        truth = self._truth(question, list(self.rooms_in(among)))
        return np.broadcast_to(truth, len(among)).copy()

    def grid(self, question: Question) -> NDArray[np.bool_]:
        """The answers with one axis per number, number 1 last, whatever the capacity.

        An axis has size 1 where the answer does not depend on that number.
        If it depends on none, there are no axes.
        """
        return self._truth(question, self._axes)

    def _truth(self, question: Question, rooms: Sequence[Indices]) -> NDArray[np.bool_]:
        masks = [1 << room for room in range(self.board.rooms)]
        truth = Scene(self.board, [_Plane(codes, masks) for codes in rooms]).truth(question.claim)
        return truth.as_bytes.view(np.bool_) if isinstance(truth, _Plane) else np.array(bool(truth))

    def _flat(self, grid: NDArray[Any]) -> NDArray[Any]:
        # Spreading one axis at a time, from the last, copies long runs and not single cells.
        grid = grid.reshape(grid.shape or (1,) * len(self._shape))
        for axis in reversed(range(grid.ndim)):
            if grid.shape[axis] == 1:
                grid = grid.repeat(self.board.rooms, axis)
        return grid.flatten() if self._cells is None else grid.take(self._cells)


@lru_cache(maxsize=4)
def worlds_of(board: Board) -> Worlds:
    """The worlds of a board: 13 MB for the classic one, and up to 20 MB with a capacity."""
    return Worlds(board)
