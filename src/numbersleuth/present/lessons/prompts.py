"""What the teams are asked besides their games: to propose a question, to vote, or to say how they know."""

from dataclasses import asdict

from ...games.core.fields import Json
from ...games.registry import find_game
from ...play.lessons import ballots, explaining, projector
from ...play.lessons.lesson import Lesson
from ...play.lessons.records import Team
from ...play.matches import notes


def for_team(lesson: Lesson, team: Team, *, playing: bool) -> Json | None:
    """Its `id` changes whenever the team needs a new page. A vote comes before a game."""
    open_ballot = ballots.current(lesson)
    if open_ballot and open_ballot.phase != "decided":
        match, view = ballots.class_view(lesson)
        about = {"ballot": open_ballot.id, "game": match.game, "rules": view.rules, "clues": view.clues}
        if open_ballot.phase == "voting":
            return about | {
                "kind": "vote",
                "id": f"vote {open_ballot.id}",
                "choices": [
                    match.game.parse_question(view.rules, each["move"]) for each in open_ballot.shortlist
                ],
                "may_vote": team.id in open_ballot.voters,
                "sent": ballots.votes(lesson, open_ballot).get(team.id),
            }
        facts = notes.noted_facts(lesson.records.notes(match, view.seat or 0), 0)
        return about | {
            "kind": "propose",
            "id": f"propose {open_ballot.id} {view.seq}",
            "marks": {f"{fact.slot}:{fact.value}": "yes" if fact.holds else "no" for fact in facts},
            "sent": ballots.proposed(lesson, open_ballot).get(team.id),
        }
    if playing or not explaining.is_open(lesson):
        return None
    number = lesson.record.round
    sent = explaining.answers(lesson, number).get(team.id)
    return {
        "kind": "explain",
        "id": f"explain {number}",
        "round": number,
        "posed": explaining.posed(lesson, number),
        "sent": sent,
    }


def ballot(lesson: Lesson) -> Json | None:
    """For the desk and the projector. Until the vote closes, neither is told how it is going."""
    if not (found := ballots.current(lesson)):
        return None
    match = lesson.match(found.match)
    game, rules, result = match.game, match.state.rules, found.result
    choices = list(map(weighed, result.get("choices", ())))
    return asdict(found) | {
        "game": game,
        "rules": rules,
        "questions": [game.parse_question(rules, each["move"]) for each in found.shortlist],
        "proposals": ballots.proposals(lesson, found) if found.phase == "proposing" else [],
        "cast": len(ballots.votes(lesson, found)) if found.phase == "voting" else 0,
        "clues": ballots.class_view(lesson)[1].clues if found.phase == "voting" else (),
        "choices": choices,
        "answer": game.parse_answer(rules, choices[result["winner"]]["question"], result["answer"])
        if result
        else None,
    }


def explained(lesson: Lesson) -> Json | None:
    """The latest “How do you know?”, with each team's answer."""
    number = projector.projection(lesson).explain
    if not number or not (posed := explaining.posed(lesson, number)):
        return None
    answers = explaining.answers(lesson, number)
    listed = [(team, answers[team.id]) for team in lesson.teams if team.id in answers]
    return {"round": number, "posed": posed, "answers": listed}


def weighed(stored: Json) -> Json:
    """A question that `projector.weigh` has weighed, ready to draw."""
    game = find_game(stored["game"])
    rules = game.parse_rules(stored["rules"])
    question = game.parse_question(rules, stored["move"])
    outcomes = [(game.parse_answer(rules, question, o["answer"]), o["left"]) for o in stored["outcomes"]]
    return stored | {"game": game, "rules": rules, "question": question, "outcomes": outcomes}
