"""The solver's hot loops, compiled by Numba. Import this only when they are needed, and if `can_compile`.

They share one file, and repeat `code_sets`'s constants, because Numba's cache misses edits to other files.
A set of codes is a sorted array of places (see `code_sets`).
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from ...core.compiling import compiled

Integers = NDArray[np.int64]

SLOT_BITS = 10
BAG_BITS = 6
MARK_BASE = 7
EVERY_SLOT = sum(1 << SLOT_BITS * slot for slot in range(6))
FREE = -1  # a digit that may be guessed without waiting for another
BANNED = 10  # and one that waits for ever
CHUNK = 256  # guesses whose part sizes stay in the processor's cache together


def _count_bits(_context: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, values: builder.ctpop(values[0])


def _lowest_bit(_context: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], context.get_constant(types.boolean, False))

    return word(word), emit


count_bits = cast(Callable[[Any], int], intrinsic(_count_bits))
lowest_bit = cast(Callable[[Any], int], intrinsic(_lowest_bit))


@compiled()
def _bag(places: int) -> int:
    bag = 0
    while places:
        shift = BAG_BITS * (lowest_bit(places) % SLOT_BITS)
        bag |= (bag & 63 << shift) + (1 << shift)
        places &= places - 1
    return bag


@compiled()
def _mark(places: int, bag: int, other_places: int, other_bag: int) -> int:
    return count_bits(places & other_places) * MARK_BASE + count_bits(bag & other_bag)


@compiled()
def _mix(word: int) -> int:
    word = (word ^ word >> 31) * 0x2545F4914F6CDD1D
    return (word ^ word >> 29) * 0x1B03738712FAD5C9 + 1


# Scoring


@compiled()
def _slices(codes: Integers) -> Integers:
    """For each 64 codes: which of them have each place bit, which each bag bit, and which exist."""
    slices = np.zeros(((len(codes) + 63) // 64, 129), np.int64)
    for index in range(len(codes)):
        row, bit = index // 64, 1 << index % 64
        places, bag = codes[index], _bag(codes[index])
        slices[row, 128] |= bit
        while places:
            slices[row, lowest_bit(places)] |= bit
            slices[row, 64 + lowest_bit(bag)] |= bit
            places &= places - 1
            bag &= bag - 1
    return slices


@compiled()
def _fill_sizes(length: int, slices: Integers, places: Integers, bags: Integers, sizes: Integers) -> None:
    """Set `sizes[part, g]` for the parts of guess `g`, leaving out the code that it would win on.

    Smileys and matches are added up in binary, for 64 codes at a time: one word per binary digit.
    """
    count = len(places)
    tally = np.empty((6, CHUNK), np.int64)
    e1, e2, e4, m1, m2, m4 = tally[0], tally[1], tally[2], tally[3], tally[4], tally[5]
    matching = np.empty(CHUNK, np.int64)
    for part in range(len(sizes)):
        for g in range(count):
            sizes[part, g] = 0
    for row in slices:
        for g in range(count):
            place, bag = places[g], bags[g]
            a1 = a2 = a4 = b1 = b2 = b4 = 0
            while place:
                same, shared = row[np.uint64(lowest_bit(place))], row[np.uint64(64 + lowest_bit(bag))]
                a1, a2, a4 = a1 ^ same, a2 ^ a1 & same, a4 | a2 & a1 & same
                b1, b2, b4 = b1 ^ shared, b2 ^ b1 & shared, b4 | b2 & b1 & shared
                place &= place - 1
                bag &= bag - 1
            e1[g], e2[g], e4[g], m1[g], m2[g], m4[g] = a1, a2, a4, b1, b2, b4
        part, present = 0, row[128]
        for matches in range(length + 1):
            k1, k2, k4 = (matches & 1) - 1, (matches >> 1 & 1) - 1, (matches >> 2) - 1
            for g in range(count):
                matching[g] = (m1[g] ^ k1) & (m2[g] ^ k2) & (m4[g] ^ k4) & present
            for exact in range(matches + 1 if matches < length else length - 1):
                k1, k2, k4 = (exact & 1) - 1, (exact >> 1 & 1) - 1, (exact >> 2) - 1
                into = sizes[part]
                for g in range(count):
                    into[g] += count_bits((e1[g] ^ k1) & (e2[g] ^ k2) & (e4[g] ^ k4) & matching[g])
                part += 1


@compiled()
def costs(
    length: int, codes: Integers, places: Integers, bags: Integers, weights: Integers, worst: bool
) -> Integers:
    """For each guess, the sum of `weights[size]` over its parts, or with `worst` the largest."""
    slices = _slices(codes)
    sizes = np.empty((length * (length + 3) // 2 - 1, CHUNK), np.int64)
    result = np.zeros(len(places), np.int64)
    for start in range(0, len(places), CHUNK):
        chunk = result[start : start + CHUNK]
        _fill_sizes(length, slices, places[start : start + CHUNK], bags[start : start + CHUNK], sizes)
        for part in sizes:
            for g in range(len(chunk)):
                weight = weights[np.uint64(part[g])]
                chunk[g] = max(chunk[g], weight) if worst else chunk[g] + weight
    return result


# Symmetry


@compiled()
def _swappable(codes: Integers, low: int, high: int) -> bool:
    """Whether swapping two digits in every code gives the same set."""
    for code in codes:
        differing = (code >> low ^ code >> high) & EVERY_SLOT
        swapped = code ^ differing << low ^ differing << high
        first, last = 0, len(codes) - 1
        while differing and first < last:
            middle = (first + last) // 2
            first, last = (middle + 1, last) if codes[middle] < swapped else (first, middle)
        if differing and codes[first] != swapped:
            return False
    return True


@compiled()
def distinct_guesses(
    length: int, lowest: int, highest: int, repeats: bool, codes: Integers
) -> tuple[Integers, Integers]:
    """The places and bags, in order, of the lowest guess of each kind.

    Digits that the codes treat alike are brought in from the lowest up, and with repeats one
    ruled-out digit stands for them all.
    """
    used = 0
    for code in codes:
        used |= code
    waits_for = np.empty(SLOT_BITS, np.int64)
    allowed = 0
    for digit in range(lowest, highest + 1):
        waits_for[digit] = FREE
        for earlier in range(digit - 1, lowest - 1, -1):
            if used >> digit & EVERY_SLOT == used >> earlier & EVERY_SLOT and _swappable(
                codes, earlier, digit
            ):
                waits_for[digit] = BANNED if repeats and not used >> digit & EVERY_SLOT else earlier
                break
        allowed += waits_for[digit] != BANNED
    guesses, count = np.zeros((2, 1), np.int64), 1
    for _ in range(length):
        longer, grown = np.empty((2, count * allowed), np.int64), 0
        for index in range(count):
            places, bag = guesses[0, index], guesses[1, index]
            for digit in range(lowest, highest + 1):
                copies = bag & 63 << BAG_BITS * digit
                if (waits_for[digit] == FREE or bag >> BAG_BITS * waits_for[digit] & 1) and (
                    repeats or not copies
                ):
                    longer[0, grown] = places << SLOT_BITS | 1 << digit
                    longer[1, grown] = bag | copies + (1 << BAG_BITS * digit)
                    grown += 1
        guesses, count = longer, grown
    return guesses[0, :count], guesses[1, :count]


@compiled()
def _sort(values: Integers) -> None:
    """Shell sort, which compiles seconds sooner than NumPy's."""
    gap = len(values)
    while gap > 1:
        gap = gap * 3 // 7 if gap > 4 else 1
        for index in range(gap, len(values)):
            value = values[index]
            while index >= gap and values[index - gap] > value:
                values[index] = values[index - gap]
                index -= gap
            values[index] = value


@compiled()
def _recolour(codes: Integers, colours: Integers) -> None:
    """Fold into the colour of each digit (0-9) and slot (10-15) those of the codes that it is in."""
    seen = np.zeros(len(colours), np.int64)
    for code in codes:
        whole, rest = 0, code
        while rest:
            slot, digit = divmod(lowest_bit(rest), SLOT_BITS)
            whole += _mix(
                colours[digit] + 3 * colours[SLOT_BITS + slot] + count_bits(code >> digit & EVERY_SLOT)
            )
            rest &= rest - 1
        rest = code
        while rest:
            slot, digit = divmod(lowest_bit(rest), SLOT_BITS)
            both = _mix(
                whole
                + 5 * colours[digit]
                + colours[SLOT_BITS + slot]
                + count_bits(code >> digit & EVERY_SLOT)
            )
            seen[digit] += both
            seen[SLOT_BITS + slot] += both
            rest &= rest - 1
    for item in range(len(colours)):
        colours[item] = _mix(colours[item] + seen[item])


@compiled()
def renaming(length: int, lowest: int, highest: int, codes: Integers) -> Integers:
    """New names for the digits (0-9) and slots (10-15), chosen from the set's shape alone.

    Sets that differ only in such names nearly always come out equal. When they don't, time is lost,
    but never accuracy.
    """
    colours = np.zeros(SLOT_BITS + length, np.int64)
    names = np.empty(SLOT_BITS + length, np.int64)
    used = 0
    for code in codes:
        used |= code
    for item in range(len(names)):
        names[item] = -1 if lowest <= item <= highest or item >= SLOT_BITS else item
    _recolour(codes, colours)
    _recolour(codes, colours)
    for first, last in ((SLOT_BITS, SLOT_BITS + length - 1), (lowest, highest)):
        for name in range(first, last + 1):
            pick, tied = -1, False
            for item in range(first, last + 1):
                if names[item] < 0 and (item >= SLOT_BITS or used >> item & EVERY_SLOT):
                    if pick < 0 or colours[item] < colours[pick]:
                        pick, tied = item, False
                    elif colours[item] == colours[pick]:
                        tied = True
            if pick < 0:  # only ruled-out digits are left
                pick = first
                while names[pick] >= 0:
                    pick += 1
            names[pick] = name
            if tied:
                colours[pick] += name + 1
                _recolour(codes, colours)
    return names


@compiled()
def rename(codes: Integers, names: Integers) -> None:
    """Rename the digits and slots of the codes in place, and sort them again."""
    for index in range(len(codes)):
        rest, renamed = codes[index], 0
        while rest:
            slot, digit = divmod(lowest_bit(rest), SLOT_BITS)
            renamed |= 1 << (names[SLOT_BITS + slot] - SLOT_BITS) * SLOT_BITS + names[digit]
            rest &= rest - 1
        codes[index] = renamed
    _sort(codes)


# Search


@compiled()
def nearly_perfect(codes: Integers) -> tuple[int, int]:
    """The total and the code that leaves at most one pair of the others alike; or zeros if none does."""
    total = best = 0
    if len(codes) > 28:  # more than there are clues
        return total, best
    for guess in codes:
        bag, seen = _bag(guess), 0
        for code in codes:
            seen |= 1 << _mark(guess, bag, code, _bag(code))
        if count_bits(seen) == len(codes):
            return 2 * len(codes) - 1, guess
        if count_bits(seen) == len(codes) - 1 and not best:
            total, best = 2 * len(codes), guess
    return total, best


@compiled()
def split(
    length: int, lowest: int, highest: int, codes: Integers, guess: int, parts: Integers, ends: Integers
) -> int:
    """Write the guess's parts of three codes or more, renamed, one after another. Returns how many."""
    marks, sizes = np.empty(len(codes), np.int64), np.zeros(MARK_BASE**2, np.int64)
    bag = _bag(guess)
    for index in range(len(codes)):
        marks[index] = _mark(guess, bag, codes[index], _bag(codes[index]))
        sizes[marks[index]] += 1
    count = end = 0
    for mark in range(len(sizes)):
        if sizes[mark] > 2:
            for index in range(len(codes)):
                if marks[index] == mark:
                    parts[end] = codes[index]
                    end += 1
            part = parts[end - sizes[mark] : end]
            rename(part, renaming(length, lowest, highest, part))
            ends[count] = end
            count += 1
    return count


@compiled()
def fingerprints(length: int, codes: Integers, places: Integers, bags: Integers) -> Integers:
    """For each guess, a 64-bit digest of how it divides the codes, whichever clues go with the parts."""
    code_bags, noise = np.empty(len(codes), np.int64), np.empty(len(codes), np.int64)
    for index in range(len(codes)):
        code_bags[index], noise[index] = _bag(codes[index]), _mix(_mix(codes[index]))
    result, parts = np.zeros(len(places), np.int64), np.zeros(MARK_BASE**2, np.int64)
    for g in range(len(places)):
        for index in range(len(codes)):
            parts[_mark(places[g], bags[g], codes[index], code_bags[index])] += noise[index]
        parts[length * MARK_BASE + length] = 0
        for matches in range(length + 1):
            for mark in range(matches, matches * MARK_BASE + matches + 1, MARK_BASE):
                result[g] += _mix(parts[mark])
                parts[mark] = 0
    return result


# Proof


@compiled()
def glance(
    flags: NDArray[Any],
    clues: NDArray[np.uint8],
    codes: Integers,
    sizes: Integers,
    floors: Integers,
    enough: int,
) -> int:
    """See `ClueTable.glance`. `clues` has the clue that the guess earns from each code of the game."""
    seen = np.empty(flags.shape[1], flags.dtype)
    gained = done = 0
    while gained < enough:
        clue, size = -1, 2
        for other in range(len(sizes)):
            if sizes[other] > size and not done >> other & 1:
                clue, size = other, sizes[other]
        if clue < 0:
            break
        done |= 1 << clue
        for g in range(len(seen)):
            seen[g] = 0
        for code in codes:
            if clues[code] == clue:
                row = flags[code]
                for g in range(len(seen)):
                    seen[g] |= row[g]
        most = np.uint8(0)  # in bytes, the processor compares many at once
        for g in range(len(seen)):
            most = max(most, np.uint8(count_bits(seen[g])))
        gain = 3 * size - int(most) - floors[clue]
        if gain > 0:
            gained += gain
            floors[clue] += gain
    return gained
