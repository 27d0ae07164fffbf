"""The study board's page, the parts of it that change, and a puzzle's sheet."""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from ..games.coaching.facts import certain
from ..games.coaching.puzzles import GRADES
from ..games.coaching.short_steps import ShortStep
from ..games.core.fields import Json
from ..games.core.state import Exchange, Row
from ..games.registry import find_game
from ..play.puzzles import posed
from ..play.study import links
from ..play.study.findings import Findings, Odds
from ..play.study.study import Study
from .invitations import Addresses
from .match import pages
from .rendering import macros, regions, render

TRIED_AS_EXAMPLES = 30


def page(found: Findings, addresses: Addresses) -> str:
    return render(
        "study/page.html",
        study=found.study,
        position=_position(found),
        drawn=regions("study/regions.html", found),
        examples=_examples(found.study),
        addresses=addresses,
    )


def update(found: Findings) -> Json:
    return _position(found) | {"regions": regions("study/regions.html", found)}


def _position(found: Findings) -> Json:
    facts = certain(found.study.game.grid(found.study.rules), found.known)
    marks = {f"{fact.slot}:{fact.value}": "yes" if fact.holds else "no" for fact in facts}
    return {"at": found.at, "brief": found.brief, "marks": marks}


def _examples(study: Study) -> list[tuple[str, str]]:
    """Lines that could really be given, with their answers in words: the fullest, and the barest."""
    game, rules, rng = study.game, study.rules, Random(1)
    secret = game.random_secret(rules, rng)
    asked = (game.random_question(rules, rng) for _ in range(TRIED_AS_EXAMPLES))
    clues = (Exchange(0, question, game.truth(rules, secret, question)) for question in asked)
    lines = {game.say_answer(clue.answer): study.position.line(clue) for clue in clues}
    by_length = sorted(lines, key=len)
    return [(lines[answer], answer) for answer in dict.fromkeys((by_length[-1], by_length[0]))]


def percent(part: int, whole: int) -> str:
    """0% and 100% are kept for what is certain."""
    rounded = round(100 * part / whole)
    return "<1%" if part and not rounded else ">99%" if part < whole and rounded == 100 else f"{rounded}%"


def odds(study: Study, weighed: Odds, clue: Row | None) -> Json:
    parts: Any = macros("study/questions.html")
    return {"html": parts.answers(study, weighed, clue, percent)}


def tips(study: Study, good: Sequence[Odds], left: int) -> Json:
    parts: Any = macros("study/questions.html")
    return {"html": parts.tips(study, good, left, percent)}


def working(steps: Sequence[ShortStep]) -> Json:
    return {"steps": [asdict(step) for step in steps]}


def tapped(key: str, brief: str, taps: Json) -> Json:
    study = links.read(find_game(key), brief, most_clues=1)
    return pages.tapped(study.game, study.rules, taps)


def sheet(record: Json, at: str) -> str:
    return render("study/sheet.html", posed=posed(record), at=at, grades=GRADES)
