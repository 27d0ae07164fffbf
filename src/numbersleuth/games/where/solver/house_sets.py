"""Sets of houses, at one bit a house, and exactly which houses some answers leave.

A set is a grid with an axis for each number. The numbers 1 to 3 share the last axis, packed into
whole bytes, and any other axis has length 1 until something depends on it. So a set is 210 KB at most,
and a few bytes for a question about one number.
"""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import accumulate
from operator import and_

import numpy as np
from numpy.typing import NDArray

from ....caches import cache_size
from ..house import Board, House
from ..question import Question
from ..question import tree as t
from ..question.allowance import FREE, MOST_PAID
from ..question.maths import BITS
from ..rules import Row
from .worlds import Worlds, worlds_of

Options = tuple[int, ...]  # for each number from 1, a mask of the rooms that it may be in
Told = tuple[Question, bool]

SAMPLE = 2048
_PACKED = 3
_FEW_TESTS = 200
_STRIDE = 64
_NTH_BIT = np.array([(*bits, *[0] * (8 - len(bits))) for bits in BITS], np.uint8)
# One house from each slice of a set. Even steps would keep time with the grid, and see one room only.
# NumPy promises this stream, and not `default_rng`'s. The daily puzzle rests on it.
_SPREAD = (np.arange(SAMPLE) + (np.random.PCG64(0).random_raw(SAMPLE) >> 11) / 2**53) / SAMPLE


def _grid_of(board: Board) -> Worlds:
    """Every way to place the numbers, overfull rooms included."""
    return worlds_of(Board(board.columns, board.numbers))


def anywhere(board: Board) -> Options:
    return (2**board.rooms - 1,) * board.numbers


@lru_cache(maxsize=2)
def _packed_rooms(rooms: int) -> list[list[int]]:
    """For each packed number and each mask of rooms, the cells of the last axis where it is in one."""
    cells = range(rooms**_PACKED)
    return [
        [
            sum((mask >> cell // rooms**index % rooms & 1) << cell for cell in cells)
            for mask in range(2**rooms)
        ]
        for index in range(_PACKED)
    ]


@dataclass(frozen=True, eq=False)
class HouseSet:
    board: Board
    bits: NDArray[np.uint8]
    scope: frozenset[int]  # the numbers whose rooms can decide whether a house is in the set

    def __and__(self, other: "HouseSet") -> "HouseSet":
        return HouseSet(self.board, self.bits & other.bits, self.scope | other.scope)

    def __invert__(self) -> "HouseSet":
        return HouseSet(self.board, ~self.bits, self.scope)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[House]:
        """In the order of their text."""
        board = self.board
        bits = np.unpackbits(self._whole().reshape(-1), bitorder="little")
        grid = bits.reshape((board.rooms,) * board.numbers).T
        for first in np.ndindex(grid.shape[:-_PACKED]):
            for last in np.argwhere(grid[first]).tolist():
                yield House((*first, *last), board)

    def __bool__(self) -> bool:
        return bool(self.bits.max())

    @cached_property
    def _size(self) -> int:
        flat = self.bits.reshape(-1)
        words = flat if flat.size % 8 else flat.view(np.uint64)
        return int(np.bitwise_count(words).sum()) * int(
            self.board.rooms**self.board.numbers // flat.size // 8
        )

    def options(self, within: Options | None = None) -> Options:
        """The rooms of each number in the houses that also keep `within`. All 0 if there are none."""
        within = within or anywhere(self.board)
        rooms, bits, unpacked = self.board.rooms, self.bits, within[: _PACKED - 1 : -1]
        for axis, mask in enumerate(unpacked):
            if bits.shape[axis] > max(mask.bit_count(), 1):
                bits = bits.take(BITS[mask], axis)
        packed = _packed_rooms(rooms)
        allowed = packed[0][within[0]] & packed[1][within[1]] & packed[2][within[2]]
        if not allowed or not all(unpacked):
            return (0,) * len(within)
        if allowed.bit_count() < rooms**_PACKED:
            bits = bits & np.frombuffer(allowed.to_bytes(bits.shape[-1], "little"), np.uint8)
        found = []
        for size, mask in zip(bits.shape, unpacked, strict=False):
            if size > 1:
                slices = bits.reshape(size, -1)
                mask = sum(1 << r for r, any_ in zip(BITS[mask], slices.max(1).tolist(), strict=True) if any_)
                bits = np.bitwise_or.reduce(slices)
            found.append(mask)
        if not (cells := int.from_bytes(bits.tobytes(), "little")):
            return (0,) * len(within)
        first = (sum(1 << room for room in range(rooms) if cells & table[1 << room]) for table in packed)
        return (*first, *reversed(found))

    @cached_property
    def sample(self) -> NDArray[np.int64]:
        """The grid cells of all the houses, or of `SAMPLE` spread evenly among them."""
        flat = self._whole().reshape(-1)
        used = np.flatnonzero(flat != 0)
        counts = np.bitwise_count(flat[used])
        ends = np.cumsum(counts, dtype=np.int64)
        ranks = np.arange(len(self)) if len(self) <= SAMPLE else (_SPREAD * len(self)).astype(np.int64)
        at = np.searchsorted(ends, ranks, "right")
        cells: NDArray[np.int64] = used[at] * 8 + _NTH_BIT[flat[used[at]], ranks - ends[at] + counts[at]]
        return cells

    def sample_rooms(self) -> NDArray[np.uint8]:
        """`[n - 1, i]` is the room of the number n in the sample's house i."""
        return _grid_of(self.board).rooms_in(self.sample)

    def sample_answers(self, question: Question) -> NDArray[np.bool_]:
        return _grid_of(self.board).answers(question, self.sample)

    def first(self) -> House:
        return _grid_of(self.board).house(int(self.sample[0]))

    def where(self, question: Question, answer: bool) -> "HouseSet":
        """Those that give this answer. Once few are left, only they are asked, where that is quicker."""
        if question.work.price <= FREE or question.work.tests > _FEW_TESTS or len(self) > SAMPLE:
            return self & giving(question, answer)
        cells = self.sample[self.sample_answers(question) == answer]
        bits = np.zeros(self._whole().shape, np.uint8)
        np.bitwise_or.at(bits.reshape(-1), cells >> 3, (1 << (cells & 7)).astype(np.uint8))
        return HouseSet(self.board, bits, frozenset(range(1, self.board.numbers + 1)))

    def _whole(self) -> NDArray[np.uint8]:
        shape = (self.board.rooms,) * (self.board.numbers - _PACKED) + self.bits.shape[-1:]
        return np.broadcast_to(self.bits, shape)


def giving(question: Question, answer: bool) -> HouseSet:
    """Every placing that gives this answer, whether or not its rooms are overfull."""
    yeses = _small_sets(question) if question.work.price <= FREE else _large_sets(question)
    return yeses if answer else ~yeses


def _yeses(question: Question) -> HouseSet:
    board = question.board
    grid = _grid_of(board).grid(question)
    grid = grid.reshape(grid.shape or (1,) * board.numbers)
    scope = frozenset(number for number, size in enumerate(grid.shape[::-1], 1) if size > 1)
    outer = grid.shape[:-_PACKED]
    cells = np.broadcast_to(grid, outer + (board.rooms,) * _PACKED).reshape(-1)
    bits = np.packbits(cells, bitorder="little").reshape(*outer, -1)
    return HouseSet(board, bits, scope)


_small_sets = lru_cache(maxsize=4096)(_yeses)  # of 6 KB at most
_large_sets = lru_cache(maxsize=MOST_PAID + 10)(_yeses)  # and the limits on rooms


def room_limits(board: Board) -> list[Question]:
    """If rooms can overflow, a question for each that every house answers with Yes: do its numbers fit?"""
    if board.capacity is None or board.capacity >= board.numbers:
        return []
    fits = t.Holds(t.Some("at most", board.capacity, t.NUMBERS))
    return [Question(board, t.Is(t.Area(frozenset({room})), fits)) for room in range(board.rooms)]


@lru_cache(maxsize=8)
def every_house(board: Board) -> HouseSet:
    shape = (1,) * (board.numbers - _PACKED) + (board.rooms**_PACKED // 8,)
    placings = HouseSet(board, np.full(shape, 255, np.uint8), frozenset())
    return reduce(and_, (giving(limit, True) for limit in room_limits(board)), placings)


def told(clue: Row) -> Told:
    assert clue.question.meaning is not None, "only usable exchanges are clues"
    return clue.question.meaning, bool(clue.answer)


# Play and review both ask about one more clue than last time, so recent results are carried on from.
_RECENT: deque[tuple[tuple[Told, ...], HouseSet]] = deque(maxlen=cache_size(64, for_one_device=8))


def houses_left(board: Board, clues: Sequence[Row]) -> HouseSet:
    """Exactly the houses that fit every clue."""
    wanted = tuple(dict.fromkeys(map(told, clues)))
    done, houses = 0, every_house(board)
    for earlier, left in reversed(_RECENT.copy()):
        if len(earlier) > done and earlier == wanted[: len(earlier)]:
            done, houses = len(earlier), left
    for question, answer in wanted[done:]:
        houses = houses.where(question, answer)
    if done < len(wanted):
        _RECENT.append((wanted, houses))
    return houses


def keeping(board: Board, options: Options) -> HouseSet:
    """Every placing that has each number in one of its rooms."""
    places = (
        t.Is(t.Number(number), t.At("in", t.Area(frozenset(BITS[mask]))))
        for number, mask in enumerate(options, 1)
    )
    return reduce(and_, (giving(Question(board, place), True) for place in places))


def distinct(clues: Sequence[Row]) -> list[Row]:
    """The first of each, however it was worded."""
    return sorted({told(clue): clue for clue in reversed(clues)}.values(), key=lambda clue: clue.seq)


def ruling_out(unwanted: HouseSet, clues: Sequence[Row], favoured: Collection[int] = ()) -> tuple[int, ...]:
    """The `seq` of some clues that leave no unwanted house, with none to spare.

    After the `favoured` ones, it prefers those about few numbers.
    """
    ranked = [(clue.seq, giving(*told(clue))) for clue in distinct(clues)]
    ranked.sort(key=lambda pair: (pair[0] not in favoured, len(pair[1].scope), len(pair[1])))
    chosen = needed(every_house(unwanted.board) & unwanted, [houses for _, houses in ranked])
    return tuple(sorted(ranked[index][0] for index in chosen))


def needed(unwanted: HouseSet, sets: Sequence[HouseSet]) -> list[int]:
    """The indices of some `sets` that between them rule out every unwanted house, with none to spare.

    Early sets are favoured. Raises `ValueError` if all of them together are not enough.
    """
    chosen, kept = [], unwanted
    for index, left in _backwards(unwanted, sets):
        if left & kept:
            chosen.append(index)
            kept &= sets[index]
    return chosen[::-1]


def _backwards(houses: HouseSet, sets: Sequence[HouseSet]) -> Iterator[tuple[int, HouseSet]]:
    """Each set's index with the houses left before it, last first, from the set that leaves none.

    To save memory, only every so many are kept on the way out.
    """
    starts, used = [], 0
    while houses:
        if used == len(sets):
            raise ValueError("These clues do not prove it.")
        if used % _STRIDE == 0:
            starts.append((used, houses))
        houses, used = houses & sets[used], used + 1
    for start, first in reversed(starts):
        stretch = accumulate(sets[start : min(start + _STRIDE, used) - 1], and_, initial=first)
        yield from reversed(list(enumerate(stretch, start)))
