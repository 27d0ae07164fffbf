"""A lesson and a team, as the API gives them."""

from dataclasses import asdict

from ...games.core.fields import Json
from ...play.lessons import pacing
from ...play.lessons.lesson import Lesson
from ...play.lessons.plan import Support
from ...play.lessons.records import Team
from . import desk, prompts


def team_json(team: Team) -> Json:
    return {"id": team.id, "name": team.name, "team_code": team.code, "match": team.match}


def lesson_json(lesson: Lesson) -> Json:
    """The desk."""
    seen, record, meeting, following = (
        desk.look(lesson),
        lesson.record,
        lesson.meeting,
        pacing.next_up(lesson),
    )
    worries = {side.team.id: side.worry for side in seen.worried if side.team}
    listed = [
        team_json(team)
        | {"devices": seen.devices[team.id], "here": team.id in seen.here, "worry": worries.get(team.id)}
        | {"expected": team.expected, "support": asdict(Support(**team.support))}
        for team in seen.teams
    ]
    return {
        **{name: getattr(record, name) for name in ("code", "round", "pairing", "locked", "standings")},
        **{name: getattr(lesson.controls, name) for name in ("paused", "hints", "typing")},
        **{name: getattr(meeting, name) for name in ("ready", "step", "left", "over")},
        **asdict(lesson.plan),
        "meeting": len(lesson.meetings),
        "next": following and asdict(following),
        "teams": listed,
        "ballot": _ballot_json(lesson),
        "explanations": _explanations_json(lesson),
    }


def _ballot_json(lesson: Lesson) -> Json | None:
    if not (ballot := prompts.ballot(lesson)):
        return None
    told = {name: ballot[name] for name in ("id", "match", "phase", "shortlist", "cast", "result")}
    return told | {
        "proposals": [{"text": each["text"], "teams": teams} for each, teams in ballot["proposals"]]
    }


def _explanations_json(lesson: Lesson) -> list[Json]:
    if not (asked := prompts.explained(lesson)):
        return []
    finding = asked["posed"].finding
    return [
        {"team": team.id, **answer, "finding": finding(answer["clues"])} for team, answer in asked["answers"]
    ]


def prompt_json(lesson: Lesson, team: Team) -> Json | None:
    """What the team is being asked, if anything."""
    if not (prompt := prompts.for_team(lesson, team, playing=False)):
        return None
    told = {"kind": prompt["kind"], "sent": prompt["sent"]}
    if posed := prompt.get("posed"):
        game, clues, told = posed.game, posed.clues, told | {"round": prompt["round"], "claim": posed.claim}
    else:
        game, clues = prompt["game"], prompt["clues"]
        told |= {
            "ballot": prompt["ballot"],
            "choices": list(map(game.say_question, prompt.get("choices", ()))),
        }
    return told | {"clues": [game.question_fields(c.question) | game.answer_fields(c.answer) for c in clues]}
