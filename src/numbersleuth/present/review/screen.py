"""A finished match, put into the words and parts that its review shows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ...games.coaching import wording
from ...games.coaching.praise import for_invention, praise
from ...games.coaching.trails import Trail
from ...games.coaching.turning_points import turning_point
from ...games.core.fields import Json
from ...games.core.game import AnyGame, AnyView
from ...games.core.phrases import counted, listed
from ...games.core.state import Row
from ...play.hints import left_out
from ...play.matches.match import Match
from ..invitations import Addresses
from ..match.screen import MatchScreen
from ..rendering import render
from .plot import Plot


@dataclass(frozen=True)
class LookBack:
    """One round of a finished match. Only a group has more than one."""

    review_id: str
    screen: MatchScreen
    rounds: list[int]
    round: int
    trails: list[Trail]
    ideas: Mapping[int, tuple[str, ...]]  # by a question's `seq`
    readers: Collection[int] = ()  # the seats of whoever is looking

    @classmethod
    def of(
        cls, match: Match, round_number: int, trails: list[Trail], ideas: Mapping[int, tuple[str, ...]]
    ) -> "LookBack":
        rounds = sorted({row.round for row in match.state.history})
        return cls(match.review_id, MatchScreen.of(match, None), rounds, round_number, trails, ideas)

    def read_by(self, seats: Collection[int]) -> "LookBack":
        return replace(self, readers=seats)

    def page(self, addresses: Addresses, move: int | None, own_match: str | None, *, projector: bool) -> str:
        """It opens at `move` or else at the turning point, and leads back to `own_match`."""
        template = "review/projector.html" if projector and self.trails else "review/page.html"
        where = {"base_url": addresses.public, "own_url": addresses.own}
        return render(template, r=self, move=move, own_match=own_match, **where)

    @property
    def game(self) -> AnyGame:
        return self.screen.game

    @property
    def view(self) -> AnyView:
        return self.screen.view

    @property
    def praise(self) -> list[tuple[int, str]]:
        return praise(self.game, self.view, self.trails)

    @property
    def inventions(self) -> list[tuple[int, str]]:
        return for_invention(self.view, self.trails, self.ideas)

    @property
    def opening(self) -> int:
        """The `seq` of the turning point in the reader's own search. A visitor gets a person's, if any."""

        def rank(trail: Trail) -> tuple[bool, bool]:
            seekers = trail.search.seekers
            return set(seekers).isdisjoint(self.readers), all(self.view.seats[s].level for s in seekers)

        trail = min(self.trails, key=rank)
        point = turning_point(self.view, trail, self.readers)
        return trail.search.rows[point.step if point else 0].seq

    def turning(self, trail: Trail) -> dict[int, str]:
        """Why the turning point mattered, by its step."""
        if not (point := turning_point(self.view, trail, self.readers)):
            return {}
        name = self.screen.name(trail.search.rows[point.step].seat)
        return {point.step: wording.turning_point(self.game.words, name, *point[1:])}

    @cached_property
    def plot(self) -> Plot:
        return Plot(
            max(len(trail.search.rows) for trail in self.trails),
            max(trail.counts[0] for trail in self.trails),
        )

    @property
    def long_turns(self) -> bool:
        """Whether any turn held more than one question."""
        return any(len(self.turn_ends(trail)) < len(trail.search.rows) for trail in self.trails)

    @property
    def caveats(self) -> list[str]:
        """What a reader should know before trusting the counts."""
        words = self.game.words
        rows = [row for trail in self.trails for row in trail.search.rows]
        said = []
        if missing := left_out(self.game, rows):
            said.append(f"{missing} The players may have known more than this shows.")
        if any(row.corrected for row in rows):
            said.append(f"A corrected {words.answer} counts as if it had been right from the start.")
        for trail in self.trails:
            if 0 in trail.counts:
                moment = f"{words.question} {trail.counts.index(0)}"
                said.append(f"After {moment}, no {words.secret} fitted every {words.answer}. Slips happen!")
        return said

    def name(self, trail: Trail) -> str:
        return "The group" if self.screen.group else self.screen.name(trail.search.seekers[0])

    def side(self, trail: Trail) -> int:
        return 0 if self.screen.group else trail.search.seekers[0]

    def worlds(self, count: int) -> str:
        return counted(count, self.game.words.secret, self.game.words.worlds)

    def turn_ends(self, trail: Trail) -> list[int]:
        """How many questions had been asked as each turn ended."""
        return list({row.turn: step for step, row in enumerate(trail.search.rows, start=1)}.values())

    def story(self, trail: Trail) -> str:
        words, counts = self.game.words, trail.counts
        asked = counted(len(trail.search.rows), words.question, words.questions)
        left = f"{counts[-1]:,}" if trail.exact[-1] else f"at most {counts[-1]:,}"
        return f"{self.name(trail)} went from {self.worlds(counts[0])} to {left} in {asked}."

    def steps(self, trail: Trail) -> list[Json]:
        """What the replay shows before each row, and at the end."""
        words, rows = self.game.words, trail.search.rows
        can_try, points = trail.secret(self.view) is not None, self.plot.points(trail.counts)
        turning = self.turning(trail)
        return [
            {
                "title": f"{words.question.capitalize()} {step + 1} of {len(rows)}" if row else "The end",
                "left": self._left(trail, step) + (f" before this {words.question}" if row else ""),
                "possible": known.possible if known.remaining else None,
                "point": points[min(step, len(points) - 1)],
                "seq": row and row.seq,
                "turning": turning.get(step),
                "unrated": row and self._unrated(row),
                "tries": can_try and row is not None and known.remaining > 0,
            }
            for step, (row, known) in enumerate(zip((*rows, None), trail.known, strict=True))
        ]

    def _left(self, trail: Trail, step: int) -> str:
        words, count = self.game.words, trail.counts[step]
        if not trail.exact[step]:
            return f"At most {self.worlds(count)} were left"
        if not count:
            return f"No {words.secret} fitted every {words.answer}"
        return f"Just one {words.secret} was left" if count == 1 else f"{self.worlds(count)} were left"

    def _unrated(self, row: Row) -> str | None:
        words = self.game.words
        if row.standing == "withdrawn":
            return f"This {words.question} was sent back to be put another way. That cost nothing."
        if row.answer is None:
            return f"The game ended before this {words.question} got its {words.answer}."
        if row.standing == "unchecked":
            return f"The computer couldn’t check this {words.question}, so it is left out of the counts."
        if not row.usable:
            return (
                f"This {words.question} would take the computer too long to think through, "
                "so it is left out of the counts."
            )
        return None

    @property
    def players(self) -> str:
        return listed(seat.name for seat in self.view.seats)
