"""What a team's page, the desk and the projector show. None of them is ever handed a secret in play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from starlette.requests import HTTPConnection

from ..games.core.fields import Json
from ..games.registry import find_game
from ..play import notebooks
from ..play.lessons import desk, projector, teams
from ..play.lessons.lesson import Lesson, projector_key, roster_topic, title_of
from ..play.match import Match, lesson_topic
from ..server.addresses import address_choices, base_url, qr_code
from ..server.devices import cookie_token
from .match_screen import Screen
from .rendering import regions


@dataclass(frozen=True, slots=True)
class Shown:
    """A page, its live part, and the topics on which that may change."""

    template: str
    context: Json
    snapshot: Json
    topics: Sequence[str]


class ClassScreen(Screen):
    """A whole-class game. The referee answers for both sides, so questions are asked as of the computer."""

    @property
    def against_computer(self) -> bool:
        return True

    @property
    def headline(self) -> str:
        return f"{self.name(self.busy[0])}’s turn" if self.busy else super().headline


def team(request: HTTPConnection, lesson: Lesson) -> Shown:
    place = teams.place_of(lesson, cookie_token(request))
    mine, context = place.team, _common(lesson)
    match = lesson.match_of(mine) if mine else None
    finished = match is not None and match.state.finished
    context |= {
        "standing": place.standing,
        "team": mine,
        "rival": mine and lesson.rival(mine),
        "devices": len(lesson.holders(mine)) if mine else 0,
        "review_id": match.row.review_id if match and finished and match.state.history else None,
    }
    data = {
        "standing": place.standing,
        "match": match and match.code,
        "playing": match.code if match and not finished else None,
        "paused": lesson.controls.paused,
        "typing": lesson.controls.typing,
        "rematch": bool(context["rival"] and context["rival"].wants_rematch and lesson.row.pairing),
    }
    snapshot = {"regions": regions("lessons/team_regions.html", context), "data": data}
    return Shown("lessons/team.html", context, snapshot, [roster_topic(lesson.code)])


def teacher(request: HTTPConnection, lesson: Lesson, key: str) -> Shown:
    seen, stage = desk.look(lesson), projector.stage(lesson)
    origin = base_url(request, projector.projection(lesson).address) or str(request.base_url).rstrip("/")
    context = _common(lesson) | _front_of_class(request, lesson)
    context |= {"key": key, "projector_key": projector_key(key), "origin": origin, "desk": seen}
    context |= {
        "shown": projector.projection(lesson),
        "stage": title_of(stage.setup),
        "clues": len(stage.clues),
        "addresses": address_choices(request),
    }
    busy = {side.team.id for table in seen.current if not table.finished for side in table.sides if side.team}
    listed = [
        {"id": t.id, "name": t.name, "code": t.code, "devices": seen.devices[t.id], "busy": t.id in busy}
        | {"match": t.match}
        for t in seen.teams
    ]
    data = {
        "round": lesson.row.round,
        "pairing": lesson.row.pairing,
        "paused": lesson.controls.paused,
        "teams": listed,
    }
    snapshot = {"regions": regions("lessons/desk_regions.html", context), "data": data}
    return Shown("lessons/desk.html", context, snapshot, [lesson_topic(lesson.code)])


def wall(request: HTTPConnection, lesson: Lesson, key: str) -> Shown:
    """The projector. Its page is loaded afresh whenever `scene` in its data changes."""
    shown, topics = projector.projection(lesson), [roster_topic(lesson.code)]
    context = _common(lesson) | _front_of_class(request, lesson) | {"key": key}
    data: Json = {}
    subject = ""
    if shown.scene == "game" and (match := projector.class_game(lesson)):
        context["screen"], data = _class_game(lesson, match)
        subject = match.code
        topics += [match.topic, notebooks.topic(match, 0), notebooks.topic(match, 1)]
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
    return Shown(f"lessons/wall/{shown.scene}.html", context, snapshot, topics)


def _common(lesson: Lesson) -> Json:
    return {
        "code": lesson.code,
        "plan": lesson.plan,
        "round": lesson.row.round,
        "pairing": lesson.row.pairing,
        "controls": lesson.controls,
        "locked": lesson.row.locked,
    }


def _front_of_class(request: HTTPConnection, lesson: Lesson) -> Json:
    """What the desk and the projector share."""
    base = base_url(request, projector.projection(lesson).address)
    link, match = base and f"{base}/l/{lesson.code}", projector.class_game(lesson)
    return {"link": link, "qr": link and qr_code(link), "class_playing": match and not match.state.finished}


def _class_game(lesson: Lesson, match: Match) -> tuple[Screen, Json]:
    people = [index for index, seat in enumerate(match.state.seats) if seat.level is None]
    notes = [notebooks.read(lesson.connection, match, seat) for seat in people]
    screen = ClassScreen.of(match, projector.side_on_turn(match), notes[0])
    return screen, screen.snapshot()["data"] | {"notebooks": notes}


def _spotlight(stored: Json) -> dict[str, Any]:
    game = find_game(stored["game"])
    rules = game.parse_rules(stored["rules"])
    question = game.parse_question(rules, stored["move"])
    outcomes = [(game.parse_answer(rules, question, o["answer"]), o["left"]) for o in stored["outcomes"]]
    return stored | {"game": game, "rules": rules, "question": question, "outcomes": outcomes}
