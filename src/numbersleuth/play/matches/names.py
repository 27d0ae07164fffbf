"""Generated names, so that nobody has to give a real one."""

import secrets
from collections.abc import Iterable
from itertools import count

from ...games.core.text import NAME_LIMIT, letters, name_key, tidy_name

# Fox, Owl, Hare and Newt are left out: examples and tests type them, and expect them to be free.
ANIMALS = (
    "Badger Beaver Bison Cheetah Condor Dolphin Eagle Falcon Ferret Finch Gecko Gibbon Hedgehog Heron "
    "Jaguar Kestrel Koala Lemur Leopard Llama Lynx Meerkat Moose Narwhal Ocelot Orca Osprey Otter Panda "
    "Panther Parrot Penguin Puffin Raven Robin Seal Sparrow Squirrel Swift Tiger Toucan Turtle Wolf Zebra"
).split()


def given_name(typed: str | None) -> str | None:
    return tidy_name(typed) if typed and typed.strip() else None


def free_name(taken: Iterable[str], wanted: str | None = None) -> str:
    """The wanted name or an animal's, with a number after it if it is in use."""
    used = set(map(name_key, taken))
    name = wanted or secrets.choice([animal for animal in ANIMALS if name_key(animal) not in used] or ANIMALS)
    stem = "".join(letters(name)[: NAME_LIMIT - 4]).rstrip()
    numbered = (name if n == 1 else f"{stem} {n}" for n in count(1))
    return next(candidate for candidate in numbered if name_key(candidate) not in used)
