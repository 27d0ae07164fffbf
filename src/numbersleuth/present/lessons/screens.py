"""What a team's page, the desk and the projector show. None of them is ever handed a secret in play."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from ...games.core.fields import Json
from ...play.lessons import meetings, pacing, projector, standings, tasks, teams, unit
from ...play.lessons.lesson import Lesson, projector_key
from ...play.lessons.plan import Plan, Support, title_of
from ...play.lessons.records import LessonRecord
from ...play.lessons.summary import summarise
from ...play.matches.match import Match
from ..game_picker import picked
from ..invitations import Addresses, qr_code
from ..match.screen import MatchScreen
from ..rendering import Regions, regions, render
from . import desk, prompts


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
    return render("lessons/teach.html", **picked(key, preset, options), lessons=lessons, unit=unit.lessons())


def team(lesson: Lesson, token: str | None) -> Shown:
    """The lobby, or a `prompt` to respond to. Every page of a pupil's follows its snapshot."""
    place = teams.place_of(lesson, token)
    mine, context = place.team, _common(lesson)
    match = lesson.match_of(mine) if mine else None
    playing = match.code if mine and match and not tasks.is_over(lesson, mine, match) else None
    prompt = mine and prompts.for_team(lesson, mine, playing=bool(playing))
    context |= {
        "standing": place.standing,
        "team": mine,
        "rival": mine and lesson.rival(mine),
        "devices": len(lesson.holders(mine)) if mine else 0,
        "review_id": match.review_id if match and match.state.finished and match.state.history else None,
        "expected": [] if mine else [each for each in lesson.teams if each.expected],
        "prompt": prompt,
        "watching": projector.projection(lesson).scene != "join",
    }
    voting = prompt and prompt["kind"] != "explain"
    data = {
        "standing": place.standing,
        "match": match and match.code,
        "playing": None if prompt else playing,
        "prompt": prompt["id"] if prompt else "",
        "paused": lesson.controls.paused,
        "typing": (lesson.controls_of(mine) if mine else lesson.controls).typing,
        "rematch": bool(context["rival"] and context["rival"].wants_rematch and lesson.record.pairing),
    }
    snapshot: Json = {"regions": regions("lessons/team_regions.html", context), "data": data}
    if not prompt:
        return Shown("lessons/team.html", context, snapshot)
    snapshot["regions"] |= regions("lessons/prompts/regions.html", prompt)
    return Shown(
        f"lessons/prompts/{prompt['kind']}.html",
        context,
        snapshot,
        projector.class_game(lesson) if voting else None,
    )


def teacher(lesson: Lesson, key: str, addresses: Addresses) -> Shown:
    seen = desk.look(lesson)
    context = _common(lesson) | _front_of_class(lesson, addresses) | _projecting(lesson, seen)
    context |= {"key": key, "projector_key": projector_key(key, lesson.record.projector_serial)}
    context |= {"origin": addresses.best, "addresses": addresses.choices, "unit": unit.lessons()}
    context |= {
        "following": pacing.following(lesson),
        "next": pacing.next_up(lesson),
        "suggested": meetings.suggested(lesson),
        "ready": lesson.meeting.ready and unit.find(lesson.meeting.ready),
        "ballot": prompts.ballot(lesson),
        "explained": prompts.explained(lesson),
    }
    busy = {side.team.id for table in seen.current if not table.finished for side in table.sides if side.team}
    listed = [
        {"id": t.id, "name": t.name, "code": t.code, "devices": seen.devices[t.id], "busy": t.id in busy}
        | {"match": t.match, "expected": t.expected, "support": asdict(Support(**t.support))}
        for t in seen.teams
    ]
    data = {
        "round": lesson.record.round,
        "todays_round": context["round"],
        "pairing": lesson.record.pairing,
        "paused": lesson.controls.paused,
        "teams": listed,
    }
    drawn = regions("lessons/desk_regions.html", context) | regions("lessons/pacing_regions.html", context)
    return Shown("lessons/desk.html", context, {"regions": drawn, "data": data})


def wall(lesson: Lesson, key: str, addresses: Addresses) -> Shown:
    """The projector. Its page is loaded afresh whenever `scene` in its data changes."""
    shown, match = projector.projection(lesson), None
    context = _common(lesson) | _front_of_class(lesson, addresses) | {"key": key}
    context["ballot"] = ballot = prompts.ballot(lesson)
    if (shown.scene == "vote" and not ballot) or (shown.scene == "standings" and not lesson.record.standings):
        shown = replace(shown, scene="game" if shown.scene == "vote" else "join")
    data: Json = {}
    subject = ""
    if shown.scene == "game" and (match := projector.class_game(lesson)):
        context["screen"], data = _class_game(lesson, match)
        subject = match.code
    elif shown.scene == "spotlight":
        context |= {"spotlights": list(map(prompts.weighed, shown.spotlights)), "revealed": shown.revealed}
        subject = shown.spotlights[0]["game"]
    elif shown.scene == "replay" and shown.replay:
        replayed = lesson.match(shown.replay)
        context |= {"replayed": replayed, "moment": shown.moment}
        subject = f"{shown.replay} {shown.moment} {replayed.state.seq}"  # a new name is a move
    elif shown.scene == "vote" and ballot:
        subject = ballot["game"].key
    elif shown.scene == "explain" and (explained := prompts.explained(lesson)):
        context |= {"posed": explained["posed"], "on_show": shown.explanations, "proved": shown.proved}
        subject = str(shown.explain)
    elif shown.scene == "standings":
        context["table"] = standings.table(lesson)
    else:
        context["names"] = [each.name for each in lesson.arrived]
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


def _days(lesson: Lesson) -> list[str]:
    """What to call each meeting. "Lesson 1" would be taken for the first of the ready ones."""
    titles = (f": {unit.find(each.ready).title}" if each.ready else "" for each in lesson.meetings)
    return [f"Day {number}{title}" for number, title in enumerate(titles, 1)]


def summary(lesson: Lesson) -> Regions:
    table = standings.table(lesson) if lesson.record.standings else None
    context = {"teams": summarise(lesson), "days": _days(lesson), "table": table}
    return regions("lessons/summary_regions.html", context)


def _projecting(lesson: Lesson, seen: desk.Desk) -> Json:
    stage = projector.stage(lesson)
    weighed = {"stage": title_of(stage.setup), "clues": len(stage.situation.clues)}
    return {"desk": seen, "shown": projector.projection(lesson), **weighed}


def _common(lesson: Lesson) -> Json:
    return {
        "code": lesson.code,
        "plan": lesson.plan,
        "round": lesson.record.round - lesson.meeting.after_round,
        "rounds_before": lesson.meeting.after_round,
        "meeting": len(lesson.meetings),
        "step": lesson.meeting.step,
        "finished": lesson.meeting.over,
        "standings": lesson.record.standings,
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
