"""From the command's options to the match that they ask for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from ...games.core.options import read_options
from ...games.core.phrases import listed
from ...games.core.refusals import Malformed
from ...games.core.state import LEVELS, Answers, Level, Mode, Setup
from ...games.core.text import plain, tidy_name
from ...games.registry import GAMES, find_game
from ...play.matches.runner import usual_answers
from .boards import board_type

T = TypeVar("T", bound=str)

MODES: dict[str, Mode] = {"solo": "solo", "stump": "stump", "versus": "versus", "two": "versus"}
ANSWERS: tuple[Answers, ...] = ("players", "automatic")


@dataclass(frozen=True, slots=True)
class Plan:
    setup: Setup
    names: Sequence[str | None]  # one for each person
    level: Level | None  # None when two people play


def _one_of(option: str, given: str, choices: Sequence[T]) -> T:
    for choice in choices:
        if choice == given.strip().lower():
            return choice
    message = f"--{option} can’t be “{plain(given)[:30]}”. Choose {listed(choices, 'or')}."
    raise Malformed("bad_option", message)


def plan_match(
    words: Sequence[str],
    preset: str | None,
    options: Sequence[str],
    mode: str | None,
    level: str | None,
    answers: str | None,
    paperless: bool,
    names: Sequence[str],
) -> Plan:
    """Raises `Malformed` for options that make no match."""
    if not words:
        raise Malformed("no_game", f"Say which game to play: {listed(GAMES, 'or')}. Or give --resume.")
    game = find_game(words[0])
    if words[1:]:
        raise Malformed("bad_option", f"To carry on with the game “{words[1][:30]}”, add --resume.")
    # A level or a way of answering means nothing unless the computer seeks too.
    usual = "versus" if level or answers else board_type(game).usual_mode
    way = _one_of("mode", mode or usual, list(MODES))
    people = 2 if way == "two" else 1
    if level and way in ("solo", "two"):
        message = f"The computer asks nothing in --mode {way}, so it has no --level. Leave one of them out."
        raise Malformed("bad_option", message)
    if len(names) > people:
        raise Malformed("bad_option", "Give one --name for each person. For two people, add --mode two.")
    setup = game.setup(
        plain(preset or "classic"),
        MODES[way],
        _one_of("answers", answers or usual_answers(people), ANSWERS),
        read_options(game, [*options, "paperless=true"] if paperless else options),
    )
    named = [*map(tidy_name, names), None, None][:people]
    return Plan(setup, named, None if way == "two" else _one_of("level", level or "medium", LEVELS))
