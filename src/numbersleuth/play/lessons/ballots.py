"""The whole class asks: teams propose the class game's next question, and vote on the teacher's shortlist."""

from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from typing import Literal

from ...games.coaching.situation import Situation
from ...games.core.fields import Json
from ...games.core.game import AnyView
from ...games.core.refusals import Illegal, Malformed
from .. import keys
from ..matches import permissions, runner
from ..matches.match import Match
from . import projector, rounds
from .lesson import Lesson
from .records import Team

LONGEST_LIST = 4
USUAL_LIST = 3  # where the teacher leaves the choice to the teams' proposals

Phase = Literal["proposing", "voting", "decided"]


@dataclass(frozen=True, slots=True)
class Ballot:
    """Each entry of the `shortlist` is a copy of a proposal, so a team can't change what was picked."""

    id: str
    match: str
    phase: Phase = "proposing"
    shortlist: list[Json] = field(default_factory=list)
    voters: list[int] = field(default_factory=list)  # fixed as voting opens, so a new team buys no vote
    result: Json = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Count:
    """What it takes to close a vote."""

    ballot: str
    seq: int
    askings: list[projector.Asking]


def current(lesson: Lesson) -> Ballot | None:
    """One that is still open lapses when its game ends."""
    shown = projector.projection(lesson)
    ballot = Ballot(**shown.ballot) if shown.ballot else None
    if ballot is None or ballot.match != shown.match:
        return None
    return ballot if ballot.phase == "decided" or not lesson.match(ballot.match).state.finished else None


def class_view(lesson: Lesson) -> tuple[Match, AnyView]:
    """The class game, as the side on turn sees it. It is sealed, so that holds no secret."""
    match = projector.class_game(lesson)
    if match is None or match.state.finished:
        raise Illegal("no_class_game", "There is no class game going on.")
    return match, match.view(projector.side_on_turn(match))


def open_new(lesson: Lesson) -> None:
    match, ballot = class_view(lesson)[0], current(lesson)
    if ballot is None or ballot.phase == "decided":
        _keep(lesson, Ballot(keys.new_link_id()[:12], match.code), "game")
        rounds.switch(lesson, paused=False)  # the ballot takes every device away from its game


def cancel(lesson: Lesson) -> None:
    scene = projector.projection(lesson).scene
    projector.project(lesson, ballot=None, scene="game" if scene == "vote" else scene)


def proposed(lesson: Lesson, ballot: Ballot) -> dict[int, Json]:
    """By team: the `text` and the `move`."""
    return _of_teams(lesson, f"proposal {ballot.id}")


def proposals(lesson: Lesson, ballot: Ballot) -> list[tuple[Json, int]]:
    """Each different one, with how many teams made it. The commonest comes first."""
    made = proposed(lesson, ballot).values()
    by_text = {each["text"]: each for each in made}
    return [(by_text[text], teams) for text, teams in Counter(each["text"] for each in made).most_common()]


def propose(lesson: Lesson, team: Team, move: Json) -> None:
    """It is kept in the program's own words, so nothing that a pupil types can reach the projector."""
    ballot, (match, view) = _in(lesson, "proposing"), class_view(lesson)
    game = match.game
    lesson.require_unpaused()
    if move.get("type") != game.asking[0]:
        raise Malformed("not_a_question", f"Suggest one {game.words.question} for the class to try.")
    question = game.parse_question(view.rules, move)
    if not game.readable(question):
        raise Illegal(
            "not_understood", "The computer can only answer questions that it can read. Try other words."
        )
    if game.own_words(question):
        permissions.require_typing(lesson.controls_of(team), "Make your question by tapping the board.")
        question = game.parse_question(view.rules, move | {"text": ""})
    proposal = {"text": game.say_question(question), "move": game.question_move(question)}
    lesson.records.respond(team, f"proposal {ballot.id}", proposal)


def shortlist(lesson: Lesson, text: str, on: bool) -> None:
    ballot = _in(lesson, "proposing")
    listed = [each for each in ballot.shortlist if each["text"] != text]
    if on:
        proposal = next((each for each, _ in proposals(lesson, ballot) if each["text"] == text), None)
        if proposal is None:
            raise Illegal("unknown_proposal", "That team has just changed its suggestion. Look again.")
        if len(listed) == LONGEST_LIST:
            raise Illegal("shortlist_full", f"A vote has {LONGEST_LIST} choices at most. Take one off first.")
        listed.append(proposal)
    projector.project(lesson, ballot=asdict(replace(ballot, shortlist=listed)))


def start_vote(lesson: Lesson) -> None:
    """If the teacher has picked fewer than two, the commonest of the rest make the list up."""
    ballot = _in(lesson, "proposing")
    listed, picked = ballot.shortlist, {each["text"] for each in ballot.shortlist}
    if len(listed) < 2:
        others = (each for each, _ in proposals(lesson, ballot) if each["text"] not in picked)
        listed = [*listed, *others][:USUAL_LIST]
    if not listed:
        raise Illegal("no_proposals", "No team has suggested anything yet.")
    voters = sorted({device.team_id for device in lesson.devices()})
    _keep(lesson, replace(ballot, phase="voting", shortlist=listed, voters=voters), "vote")


def votes(lesson: Lesson, ballot: Ballot) -> dict[int, int]:
    """By team: its place in the shortlist."""
    return {team: vote["choice"] for team, vote in _of_teams(lesson, f"vote {ballot.id}").items()}


def vote(lesson: Lesson, team: Team, ballot_id: str, choice: int) -> None:
    """A team has one vote, whichever of its devices casts it. It can change it until the vote closes."""
    ballot = _in(lesson, "voting", ballot_id)
    lesson.require_unpaused()
    if team.id not in ballot.voters:
        raise Illegal("not_a_voter", "This vote began before your team joined. You can vote in the next one.")
    if not 0 <= choice < len(ballot.shortlist):
        raise Malformed("unknown_choice", "That is not one of the choices.")
    lesson.records.respond(team, f"vote {ballot.id}", {"choice": choice})


def to_count(lesson: Lesson) -> Count:
    ballot, (match, view) = _in(lesson, "voting"), class_view(lesson)
    questions = (match.game.parse_question(view.rules, each["move"]) for each in ballot.shortlist)
    return Count(
        ballot.id, view.seq, [projector.Asking(view.setup, Situation.of(view), q) for q in questions]
    )


def weigh(count: Count) -> list[Json]:
    """It is heavy work."""
    return list(map(projector.weigh, count.askings))


def close(lesson: Lesson, count: Count, weighed: list[Json]) -> None:
    """Ask the winner. The others get no answer, which would give away more than the class has earned."""
    ballot, (match, view) = _in(lesson, "voting", count.ballot), class_view(lesson)
    if view.seq != count.seq or view.seat is None:
        raise Illegal("game_moved", "The class game has just moved. Close the vote again.")
    tally = Counter(votes(lesson, ballot).values())
    winner = max(range(len(weighed)), key=tally.__getitem__)
    played = lesson.records.keep(runner.play(match, view.seat, ballot.shortlist[winner]["move"]))
    result = {
        "choices": [each | {"votes": tally[index]} for index, each in enumerate(weighed)],
        "winner": winner,
        "tied": sum(tally[index] == tally[winner] for index in range(len(weighed))) > 1,
        "answer": match.game.answer_fields(played.state.history[len(match.state.history)].answer),
    }
    _keep(lesson, replace(ballot, phase="decided", result=result), "vote")
    if lesson.record.pairing:  # or the teams would be back in their games before they had seen the result
        rounds.switch(lesson, paused=True)


def _keep(lesson: Lesson, ballot: Ballot, scene: projector.Scene) -> None:
    projector.project(lesson, ballot=asdict(ballot), scene=scene)


def _of_teams(lesson: Lesson, prompt: str) -> dict[int, Json]:
    present = {team.id for team in lesson.teams}
    return {team: each for team, each in lesson.records.responses(prompt).items() if team in present}


def _in(lesson: Lesson, phase: Phase, ballot_id: str | None = None) -> Ballot:
    ballot = current(lesson)
    if ballot is None or ballot.phase != phase or ballot_id not in (None, ballot.id):
        closed = "It is not the time for suggestions." if phase == "proposing" else "That vote is not open."
        raise Illegal("ballot_closed", closed)
    return ballot
