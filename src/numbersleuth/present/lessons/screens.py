"""What a team's page, the desk and the projector show. None of them is ever handed a secret in play."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...games.core.fields import Json
from ...games.registry import find_game
from ...play.lessons import projector, teams
from ...play.lessons.lesson import Lesson, Plan, projector_key, title_of
from ...play.lessons.records import LessonRecord, Team
from ...play.matches.match import Match
from ..game_picker import picked
from ..invitations import Addresses, qr_code
from ..match.screen import MatchScreen
from ..rendering import regions, render
from . import desk


@dataclass(frozen=True, slots=True)
class Shown:
    """A page, and its live part."""

    template: str
    context: Json
    snapshot: Json
    game: Match | None = None  # the whole-class game, if the page follows it

    def html(self, **more: Any) -> str:
        return render(self.template, s=self.context | more, snapshot=self.snapshot)


class ClassScreen(MatchScreen):
    """A whole-class game. The referee answers for both sides, so questions are asked as of the computer."""

    @property
    def against_computer(self) -> bool:
        return True

    @property
    def way(self) -> projector.Way:
        return "crack" if self.view.setup.mode == "solo" else "race" if self.view.seats[1].level else "halves"

    @property
    def headline(self) -> str:
        return f"{self.name(self.busy[0])}’s turn" if self.busy else super().headline


def teach(key: str, preset: str, stored: Sequence[LessonRecord], options: str = "") -> str:
    """The page that starts a lesson, or leads back to a stored one."""
    lessons = [(record.code, Plan(**record.plan).title, record.created_at) for record in stored]
    return render("lessons/teach.html", **picked(key, preset, options), lessons=lessons)


def team_json(team: Team) -> Json:
    return {"id": team.id, "name": team.name, "team_code": team.code, "match": team.match}


def lesson_json(lesson: Lesson) -> Json:
    """The desk, as the API gives it."""
    seen, record = desk.look(lesson), lesson.record
    worries = {side.team.id: side.worry for side in seen.worried if side.team}
    listed = [
        team_json(team)
        | {"devices": seen.devices[team.id], "here": team.id in seen.here, "worry": worries.get(team.id)}
        for team in seen.teams
    ]
    state = {"round": record.round, "pairing": record.pairing, "locked": record.locked, "teams": listed}
    return {"code": record.code, **record.plan, **asdict(lesson.controls), **state}


def team(lesson: Lesson, token: str | None) -> Shown:
    place = teams.place_of(lesson, token)
    mine, context = place.team, _common(lesson)
    match = lesson.match_of(mine) if mine else None
    finished = match is not None and match.state.finished
    context |= {
        "standing": place.standing,
        "team": mine,
        "rival": mine and lesson.rival(mine),
        "devices": len(lesson.holders(mine)) if mine else 0,
        "review_id": match.review_id if match and finished and match.state.history else None,
    }
    data = {
        "standing": place.standing,
        "match": match and match.code,
        "playing": match.code if match and not finished else None,
        "paused": lesson.controls.paused,
        "typing": lesson.controls.typing,
        "rematch": bool(context["rival"] and context["rival"].wants_rematch and lesson.record.pairing),
    }
    snapshot = {"regions": regions("lessons/team_regions.html", context), "data": data}
    return Shown("lessons/team.html", context, snapshot)


def teacher(lesson: Lesson, key: str, addresses: Addresses) -> Shown:
    seen = desk.look(lesson)
    context = _common(lesson) | _front_of_class(lesson, addresses) | _projecting(lesson, seen)
    context |= {"key": key, "projector_key": projector_key(key)}
    context |= {"origin": addresses.best, "addresses": addresses.choices}
    busy = {side.team.id for table in seen.current if not table.finished for side in table.sides if side.team}
    listed = [
        {"id": t.id, "name": t.name, "code": t.code, "devices": seen.devices[t.id], "busy": t.id in busy}
        | {"match": t.match}
        for t in seen.teams
    ]
    data = {
        "round": lesson.record.round,
        "pairing": lesson.record.pairing,
        "paused": lesson.controls.paused,
        "teams": listed,
    }
    snapshot = {"regions": regions("lessons/desk_regions.html", context), "data": data}
    return Shown("lessons/desk.html", context, snapshot)


def wall(lesson: Lesson, key: str, addresses: Addresses) -> Shown:
    """The projector. Its page is loaded afresh whenever `scene` in its data changes."""
    shown, match = projector.projection(lesson), None
    context = _common(lesson) | _front_of_class(lesson, addresses) | {"key": key}
    data: Json = {}
    subject = ""
    if shown.scene == "game" and (match := projector.class_game(lesson)):
        context["screen"], data = _class_game(lesson, match)
        subject = match.code
    elif shown.scene == "spotlight":
        context |= {"spotlights": list(map(_spotlight, shown.spotlights)), "revealed": shown.revealed}
        subject = shown.spotlights[0]["game"]
    elif shown.scene == "replay" and shown.replay:
        replayed = lesson.match(shown.replay)
        context |= {"replayed": replayed, "moment": shown.moment}
        subject = f"{shown.replay} {shown.moment} {replayed.state.seq}"  # a new name is a move
    else:
        context["names"] = [each.name for each in lesson.teams]
    drawn = regions("lessons/wall/regions.html", context)
    if shown.scene != "replay":
        drawn |= regions(f"lessons/wall/{shown.scene}_regions.html", context)
    snapshot = {"regions": drawn, "data": data | {"scene": f"{shown.scene} {subject}"}}
    return Shown(f"lessons/wall/{shown.scene}.html", context, snapshot, match)


def wall_alone(lesson: Lesson) -> Shown:
    """The projector with the desk's controls for it, where one screen is all that there is."""
    shown = wall(lesson, lesson.code, Addresses(""))
    controls = regions("lessons/wall/control_regions.html", _projecting(lesson, desk.look(lesson)))
    shown.snapshot["regions"] |= controls
    return shown


def _projecting(lesson: Lesson, seen: desk.Desk) -> Json:
    stage = projector.stage(lesson)
    weighed = {"stage": title_of(stage.setup), "clues": len(stage.situation.clues)}
    return {"desk": seen, "shown": projector.projection(lesson), **weighed}


def _common(lesson: Lesson) -> Json:
    return {
        "code": lesson.code,
        "plan": lesson.plan,
        "round": lesson.record.round,
        "pairing": lesson.record.pairing,
        "controls": lesson.controls,
        "locked": lesson.record.locked,
    }


def _front_of_class(lesson: Lesson, addresses: Addresses) -> Json:
    """What the desk and the projector share."""
    base = addresses.public
    link, match = base and f"{base}/l/{lesson.code}", projector.class_game(lesson)
    return {"link": link, "qr": link and qr_code(link), "class_playing": match and not match.state.finished}


def _class_game(lesson: Lesson, match: Match) -> tuple[MatchScreen, Json]:
    people = [index for index, seat in enumerate(match.state.seats) if seat.level is None]
    notes = [lesson.records.notes(match, seat) for seat in people]
    screen = ClassScreen.of(match, projector.side_on_turn(match), notes[0])
    return screen, screen.snapshot()["data"] | {"notebooks": notes}


def _spotlight(stored: Json) -> dict[str, Any]:
    game = find_game(stored["game"])
    rules = game.parse_rules(stored["rules"])
    question = game.parse_question(rules, stored["move"])
    outcomes = [(game.parse_answer(rules, question, o["answer"]), o["left"]) for o in stored["outcomes"]]
    return stored | {"game": game, "rules": rules, "question": question, "outcomes": outcomes}
