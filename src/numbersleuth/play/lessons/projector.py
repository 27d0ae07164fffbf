"""What the projector shows: the join code, a whole-class game, or something for the class to talk over."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from ...games.coaching.situation import AnySituation, Situation, seeks_alone
from ...games.core.fields import Json
from ...games.core.refusals import Illegal, Malformed
from ...games.core.state import Exchange, Level, Mode, Setup
from ...games.registry import find_coach, find_game
from .. import jobs
from ..hints import left_out
from ..matches import runner
from ..matches.match import Match
from ..matches.runner import Player
from ..refusals import NotFound
from .lesson import Lesson

Scene = Literal["join", "game", "spotlight", "replay", "vote", "explain", "standings"]
# crack: the class seeks the computer's secret. race: the computer seeks one back. halves: half against half.
Way = Literal["crack", "race", "halves"]

SPOTLIGHTS = 2  # questions side by side, or teams' explanations


@dataclass(frozen=True, slots=True)
class Projection:
    """`match` is the whole-class game, and `moment` the question at which a replay opens."""

    scene: Scene = "join"
    match: str | None = None
    spotlights: list[Json] = field(default_factory=list)
    revealed: bool = False  # whether the spotlights say what each question would reveal
    replay: str | None = None
    moment: int | None = None
    address: str | None = None  # which of this machine's addresses the join code points to
    ballot: Json | None = None
    explain: int | None = None  # the round of the latest “How do you know?”
    explanations: list[Json] = field(default_factory=list)  # copies, so no team can change what is on show
    proved: bool = False  # whether its proof is on show


@dataclass(frozen=True, slots=True)
class Asking:
    """A question to put in the spotlight, and the clues that it is to be weighed against."""

    setup: Setup
    situation: AnySituation
    question: Any
    left_out: str | None = None  # words about any answers that are not among the clues
    passed_over: tuple[str, ...] = ()  # typed words that the question makes no use of


def projection(lesson: Lesson) -> Projection:
    return Projection(**lesson.record.projection)


def project(lesson: Lesson, **changes: Any) -> None:
    wanted = replace(projection(lesson), **changes)
    lacking = {
        "game": None if wanted.match else "Start a whole-class game first.",
        "spotlight": None if wanted.spotlights else "Put a question in the spotlight first.",
        "replay": None if wanted.replay else "Choose a finished game to replay first.",
        "vote": None if wanted.ballot and wanted.ballot["phase"] != "proposing" else "Start a vote first.",
        "explain": None if wanted.explain else "Start a “How do you know?” round first.",
        "standings": None if lesson.record.standings else "Turn the standings on first.",
    }
    if wanted.scene != projection(lesson).scene and (message := lacking.get(wanted.scene)):
        raise Illegal("nothing_to_show", message)
    if "replay" in changes:
        state = lesson.match(changes["replay"]).state
        if not state.finished:
            raise Illegal("match_unfinished", "That game is still going on. A replay would show its secrets.")
        if not state.history:
            raise Illegal("nothing_to_show", "Nothing was asked in that game, so there is nothing to replay.")
    lesson.change(projection=asdict(wanted))


def class_game(lesson: Lesson) -> Match | None:
    code = projection(lesson).match
    return lesson.match(code) if code else None


def require_may_start(lesson: Lesson, key: str | None) -> None:
    """The class can read the projector's key, so that may start a game only if it would displace nothing."""
    match = class_game(lesson)
    free = projection(lesson).scene in ("join", "game") and (match is None or match.state.finished)
    lesson.require_teacher(key, or_projector=free)


def start_class_game(
    lesson: Lesson, game: str, preset: str, way: Way, level: Level, options: Json | None = None
) -> Match:
    """The projector's key holds the class's seats. Secrets are dealt and sealed, so it never sees one."""
    mode: Mode = "solo" if way == "crack" else "versus"
    setup = replace(find_game(game).setup(preset, mode, "automatic", options), sealed=True)
    sides = ("Left half", "Right half") if way == "halves" else ("The class",)
    players = [Player(name, [lesson.record.projector_hash], dealt=True) for name in sides]
    if way != "halves":
        players.append(Player(level=level))
    if earlier := class_game(lesson):
        lesson.records.keep(runner.halt(earlier))
    match = lesson.records.keep(runner.begin(setup, players, shared=True, lesson=lesson.code))
    project(lesson, scene="game", match=match.code, ballot=None)
    lesson.change_meeting(over=False)
    return match


def side_on_turn(match: Match) -> int:
    """The class's seat, or the half whose turn it is."""
    asker = match.state.asker
    return 0 if match.state.seats[asker].level else asker


def picked(lesson: Lesson, code: str, seq: int) -> Asking:
    """A team's question, weighed as an opening one, so that it gives away nothing of their game."""
    state = lesson.match(code).state
    exchange = next((each for each in state.history if each.seq == seq), None)
    if exchange is None:
        raise NotFound("unknown_question", "That question is not in that game.")
    return Asking(state.setup, Situation(state.rules, alone=seeks_alone(state.setup)), exchange.question)


def stage(lesson: Lesson) -> Asking:
    """Where a question of the teacher's own is asked: in the class game if it is on show, or at the start."""
    match, shown = class_game(lesson), projection(lesson)
    if match and not match.state.finished:
        view = match.view(side_on_turn(match))
        asking = Asking(view.setup, Situation.of(view), None, left_out(match.game, view.about(view.target)))
        if shown.scene == "game" or (shown.scene == "spotlight" and _belongs(shown.spotlights[-1], asking)):
            return _after_latest(asking, shown)
    setup = lesson.plan.setup
    return _after_latest(Asking(setup, Situation(lesson.game.parse_rules(setup.rules)), None), shown)


def _after_latest(asking: Asking, shown: Projection) -> Asking:
    """With the question that was last in the spotlight, which the teacher's next may lean on."""
    game, setup = find_game(asking.setup.game), asking.setup
    for lit in shown.spotlights[-1:]:
        if (lit["game"], lit["rules"]) == (game.key, dict(setup.rules)):
            return replace(asking, question=game.parse_question(asking.situation.rules, lit["move"]))
    return asking


def _belongs(lit: Json, class_game: Asking) -> bool:
    """Whether a spotlight is about the class game, which may have no clues yet."""
    alike = (lit["game"], lit["rules"]) == (class_game.setup.game, dict(class_game.setup.rules))
    return bool(lit["clues"]) or (alike and not class_game.situation.clues)


async def read_into(lane: jobs.Lane, asking: Asking, text: str) -> Asking:
    """With the best reading of some words as its question. They may lean on the question that it has."""
    game, rules = find_game(asking.setup.game), asking.situation.rules
    read = await lane.run(jobs.read, jobs.Typist(game.key, rules, asking.question), text)
    if not read["readings"]:
        raise Malformed("not_understood", read["problem"])
    best = read["readings"][0]
    question = game.parse_question(rules, best["move"])
    return replace(asking, question=question, passed_over=tuple(best.get("passed_over", ())))


def weigh(asking: Asking) -> Json:
    """The spotlight for a question. It is heavy, and runs in a worker."""
    game = find_game(asking.setup.game)
    coach = find_coach(game.key)
    preview = coach.preview(asking.situation, asking.question)
    outcomes = [{"answer": game.answer_fields(answer), "left": left} for answer, left in preview.outcomes]
    # Only a rating's luck depends on the answer, so any will do.
    answers = [answer for answer, _ in preview.outcomes if game.readable(asking.question)]
    rating = coach.rate(asking.situation, Exchange(0, asking.question, answers[0])) if answers else None
    return {
        "game": game.key,
        "found": rating and rating.found,
        "kept": rating and rating.kept,
        "rules": dict(asking.setup.rules),
        "clues": [clue.seq for clue in asking.situation.clues],
        "text": game.say_question(asking.question),
        "passed_over": list(asking.passed_over),
        "move": game.question_move(asking.question),
        "outcomes": outcomes if game.readable(asking.question) else [],
        "remark": f"{preview.remark} {asking.left_out or ''}".rstrip(),
    }


def spotlight(lesson: Lesson, weighed: Json) -> None:
    """Show it beside the latest one, provided that the two were weighed alike. The class predicts first."""

    def footing(each: Json) -> list[Any]:
        return [each[name] for name in ("game", "rules", "clues")]

    kept = [s for s in projection(lesson).spotlights if footing(s) == footing(weighed) and s != weighed]
    project(lesson, scene="spotlight", spotlights=[*kept, weighed][-SPOTLIGHTS:], revealed=False)


def drop_spotlight(lesson: Lesson, text: str) -> None:
    shown = projection(lesson)
    kept = [each for each in shown.spotlights if each["text"] != text]
    emptied = shown.scene == "spotlight" and not kept
    match = class_game(lesson)
    fallback = "game" if match and not match.state.finished else "join"
    project(lesson, spotlights=kept, scene=fallback if emptied else shown.scene)


def show_explanation(lesson: Lesson, answer: Json, on: bool) -> None:
    """`answer` is as the teacher saw it, in case the team has changed it since."""
    kept = [each for each in projection(lesson).explanations if each != answer]
    project(lesson, scene="explain", explanations=[*kept, *[answer] * on][-SPOTLIGHTS:])
