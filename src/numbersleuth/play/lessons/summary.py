"""What each team did in a lesson. Ratings are stored as they are made, so none is made twice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cache, cached_property, partial

from ...games.coaching.ratings import Rating
from ...games.core.fields import Json
from ...games.core.game import AnyGame
from ...games.core.state import Row
from ..matches.match import Match
from ..paths.stages import is_puzzle
from . import explaining, tasks
from .lesson import Lesson
from .plan import title_of
from .records import Team, TeamSeat


@dataclass(frozen=True, slots=True)
class Played:
    """One team's side of one match."""

    seat: TeamSeat
    match: Match
    rival: str
    meeting: int
    round: int  # of that meeting
    outcome: tasks.Outcome  # of the team's goes in that round, if this is one

    @property
    def title(self) -> str:
        return title_of(self.match.state.setup.sought_by(self.seat.seat))

    @property
    def is_puzzle(self) -> bool:
        return is_puzzle(self.match.state.setup)

    @property
    def tutored(self) -> bool:
        return bool(self.match.state.setup.stage)

    @property
    def result(self) -> str:
        state = self.match.state
        if self.tutored:
            return "done" if self.outcome.done else "not finished"
        if state.seats[self.seat.seat].level:
            return "left"
        if state.winner is not None:
            return "won" if state.winner == self.seat.seat else "lost"
        return {None: "still playing", "stopped": "stopped"}.get(state.ending, "drew")


@dataclass(frozen=True, slots=True)
class Asked:
    """A team's question. It has no `rating` until the coach has seen it, nor ever if it was unchecked."""

    game: Played
    number: int
    row: Row
    rating: Rating | None

    @property
    def text(self) -> str:
        return self.game.match.game.say_question(self.row.question)

    @property
    def answer(self) -> str:
        return say_outcome(self.game.match.game, self.row)


@dataclass(frozen=True, slots=True)
class Moment:
    title: str
    prompt: str  # something to ask the class
    asked: Asked


# Choice comes apart from luck, and a strong question always leads.
_MOMENTS: tuple[tuple[str, str, Callable[[Rating], bool]], ...] = (
    ("A strong choice", "What made this one so useful?", lambda r: r.choice in ("best", "good")),
    ("A new idea", "What other questions could use this idea?", lambda r: bool(r.new_ideas)),
    ("It could be worked out", "Which earlier clues gave this away?", lambda r: r.choice == "known"),
    (
        "Good choice, bad luck",
        "Can a good choice still turn out badly?",
        lambda r: r.choice in ("best", "good") and r.luck == "unlucky",
    ),
    ("Luck helped", "Would it work as well next time?", lambda r: (r.choice, r.luck) == ("fair", "lucky")),
    (
        "Another way to ask",
        "What else could they have tried?",
        lambda r: r.choice != "known" and bool(r.better),
    ),
)
MOST_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class Explained:
    """A team's answer to a “How do you know?”."""

    meeting: int
    claim: str
    clues: list[int]
    finding: explaining.Finding
    sentence: str


@dataclass(frozen=True, slots=True)
class Widening:
    """The kinds of reasoning in one meeting's questions about one game. Some were `new` to the team."""

    meeting: int
    game: AnyGame
    questions: int
    kinds: list[str]
    new: list[str]


@dataclass(frozen=True)
class TeamSummary:
    team: Team
    games: list[Played]
    questions: list[Asked]
    explained: list[Explained]

    @cached_property
    def widening(self) -> list[Widening]:
        """Each game has kinds of its own, so a lesson is compared only with earlier ones in the same game."""
        grouped: defaultdict[tuple[int, AnyGame], list[Asked]] = defaultdict(list)
        for asked in self.counted:
            grouped[asked.game.meeting, asked.game.match.game].append(asked)
        seen: defaultdict[AnyGame, set[str]] = defaultdict(set)
        found = []
        for (meeting, game), questions in grouped.items():
            kinds = list(dict.fromkeys(kind for a in questions if a.rating for kind in a.rating.kinds))
            new = [kind for kind in kinds if kind not in seen[game]]
            seen[game].update(new)
            found.append(Widening(meeting, game, len(questions), kinds, new))
        return found

    @property
    def counted(self) -> list[Asked]:
        """As in a match, a question that was sent back doesn't count."""
        return [asked for asked in self.questions if asked.row.standing != "withdrawn"]

    @property
    def unrated(self) -> list[Asked]:
        """A rating with no title is from an older coach. It is shown until it has been made again."""
        return [a for a in self.questions if a.row.usable and not (a.rating and a.rating.title)]

    @cached_property
    def kinds(self) -> list[tuple[str, int]]:
        """The kinds of reasoning that the team used, the commonest first."""
        return Counter(
            kind for asked in self.questions if asked.rating for kind in asked.rating.kinds
        ).most_common()

    @cached_property
    def moments(self) -> list[Moment]:
        """From the latest meeting in which the team asked anything."""
        latest = max((asked.game.meeting for asked in self.questions), default=0)
        rated = [(a, a.rating) for a in self.questions if a.rating and a.game.meeting == latest]
        # A claim or a final guess is not chosen for what it reveals, and an opening has no clues to use.
        chosen = [(a, rating) for a, rating in rated if not a.game.match.game.referee_answers(a.row.question)]
        chosen.sort(key=lambda pair: (pair[0].number == 1, pair[1].choice != "best", -len(pair[1].kinds)))
        found: list[Moment] = []
        for title, prompt, fits in _MOMENTS:
            fresh = (a for a, rating in chosen if fits(rating) and all(m.asked is not a for m in found))
            if asked := next(fresh, None):
                found.append(Moment(title, prompt, asked))
        return found[:MOST_MOMENTS]


def say_outcome(game: AnyGame, row: Row) -> str:
    """Empty while the answer is awaited."""
    if row.answer is None:
        return "" if row.awaited else "sent back"
    return game.say_answer(row.answer)


def summarise(lesson: Lesson) -> list[TeamSummary]:
    """Every team in the order that they joined. One that was removed is left out unless it played."""
    seats, matches = lesson.seats(), lesson.records.every_match()
    ratings = lesson.records.ratings()
    names = {(seat.match_id, seat.seat): lesson.every_team[seat.team_id].name for seat in seats}
    summaries = {team.id: TeamSummary(team, [], [], []) for team in lesson.every_team.values()}
    outcomes = cache(partial(tasks.outcomes, lesson))
    for seat in seats:
        match, other = matches.get(seat.match_id), 1 - seat.seat
        if match is None:
            continue
        tutored = match.state.setup.stage
        outcome = (outcomes(seat.round).get(seat.team_id) if tutored else None) or tasks.Outcome()
        tried = outcome.over == match.code or outcome.wrong or match.own_rows(0)
        if match.state.winner is not None or (tried if tutored else match.state.history):
            rival = names.get((seat.match_id, other), match.state.seats[other].name)
            game = Played(seat, match, rival, *lesson.place_of_round(seat.round), outcome)
            summaries[seat.team_id].games.append(game)
            summaries[seat.team_id].questions.extend(_questions(game, ratings.get(seat, {})))
    for team_id, explained in _explanations(lesson):
        summaries[team_id].explained.append(explained)
    return [each for each in summaries.values() if each.games or each.explained or not each.team.removed]


def _explanations(lesson: Lesson) -> Iterator[tuple[int, Explained]]:
    for number in range(1, lesson.record.round + 1):
        if posed := explaining.posed(lesson, number):
            meeting = lesson.place_of_round(number)[0]
            for team_id, answer in explaining.answers(lesson, number).items():
                if team_id in lesson.every_team:
                    yield (
                        team_id,
                        Explained(meeting, posed.claim, finding=posed.finding(answer["clues"]), **answer),
                    )


def record(lesson: Lesson, rated: Mapping[TeamSeat, Mapping[int, Rating]]) -> None:
    for seat, ratings in rated.items():
        lesson.records.add_ratings(seat, {str(seq): asdict(r) for seq, r in ratings.items()})


def _questions(game: Played, stored: Mapping[str, Json]) -> Iterator[Asked]:
    rows = [] if game.is_puzzle else game.match.own_rows(game.seat.seat)  # an answer is no question
    for number, row in enumerate(rows, start=1):
        fields = stored.get(str(row.seq))
        yield Asked(game, number, row, Rating(**fields) if fields else None)
