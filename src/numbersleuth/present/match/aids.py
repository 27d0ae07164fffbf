"""Hints and aids for a match's page. Each is made from the seat's own view, so none can leak a secret."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...games.core.fields import Json
from ...games.core.game import AnyView
from ...play import hints
from ...play.jobs import Lane
from ...play.matches import notes, permissions
from ...play.matches.match import Match
from ...play.paths.stages import is_puzzle
from ...play.refusals import Forbidden
from ..rendering import board


def aided_view(match: Match, seat: int) -> AnyView:
    view = match.view(seat)
    permissions.require_aids(view, match.controls.at(seat))
    _require_no_puzzle(view)
    return view


def _require_no_puzzle(view: AnyView) -> None:
    if is_puzzle(view.setup):
        raise Forbidden("in_puzzle", "In a puzzle, that would give the whole answer away. Try a hint.")


async def hint(lane: Lane, match: Match, seat: int, cells: Mapping[str, str]) -> Json:
    """A question that it suggests is given as a `suggested` move, with its words and perhaps a `picture`."""
    view, game, rules = match.view(seat), match.game, match.state.rules_for(seat)
    permissions.require_hint(view, controls := match.controls.at(seat))
    noted = notes.noted_facts(cells, view.round)
    automatic = (controls.notes or bool(cells.get(notes.AUTOMATIC_NOTES))) and not is_puzzle(view.setup)
    found = await lane.run(hints.hint, view, noted, automatic)
    drawing: Any = board(game)
    if (move := found.pop("suggestion")) and hasattr(drawing, "picture"):
        question = game.parse_question(rules, move)
        picture = drawing.picture(rules, question).strip()
        found["steps"] = [step | {"picture": picture} for step in found["steps"]]
        found["suggested"] = {"move": move, "text": game.say_question(question), "picture": picture}
    return found


async def knowledge(lane: Lane, match: Match, seat: int) -> Json:
    """Automatic notes that a teacher has turned on need it, even with hints off."""
    view, controls = match.view(seat), match.controls.at(seat)
    permissions.require_aids(view, replace(controls, hints=controls.hints or controls.notes))
    _require_no_puzzle(view)
    return await lane.run(hints.knowledge, view)


async def proof(lane: Lane, match: Match, seat: int, slot: int, value: str) -> Json:
    view = aided_view(match, seat)
    return await lane.run(hints.proof, match.game.key, view.rules, view.about(view.target), slot, value)
