"""One seat's view of a match, put into the words and parts that its page shows."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from markupsafe import Markup

from ...games.coaching.stages import Stage
from ...games.core import seating
from ...games.core.fields import Json
from ...games.core.game import AnyGame, AnyView
from ...games.core.phrases import counted, listed
from ...games.core.state import Duty, Row
from ...play import players
from ...play.matches import permissions, runner
from ...play.matches.match import Controls, Match
from ...play.paths import tutor
from ...play.paths.stages import stage_of
from ..invitations import qr_code
from ..rendering import regions
from .narration import Narration
from .row_cache import RowCache
from .speech import Line, Speech

_drawn_rows: RowCache[str] = RowCache(most_rows=60_000)


@dataclass(frozen=True)
class MatchScreen:
    """It holds a view and never the state, so that a template has no secret to leak."""

    game: AnyGame
    view: AnyView
    code: str
    shared: bool
    controls: Controls
    lesson: str | None
    tally: Sequence[int]
    rematch: str | None
    review_id: str | None
    notes: Mapping[str, str]
    base_url: str | None
    held: Sequence[int]  # the seats that this device holds
    tried_from: Json | None
    can_go_on_without: bool
    open_to_devices: bool

    @classmethod
    def of(
        cls,
        match: Match,
        seat: int | None,
        notes: Mapping[str, str] | None = None,
        base_url: str | None = None,
        held: Sequence[int] = (),
    ) -> "MatchScreen":
        seated = seat is not None
        return cls(
            game=match.game,
            view=match.view(seat),
            code=match.code,
            shared=match.shared and seated and len(held) != 1,
            controls=match.controls.at(seat),
            lesson=match.lesson if seated else None,
            tally=match.tally,
            rematch=match.rematch,
            review_id=match.review_id if seated and match.state.finished else None,
            notes=notes or {},
            base_url=base_url,
            held=held,
            tried_from=match.tried_from if seated else None,
            can_go_on_without=permissions.can_go_on_without(match),
            open_to_devices=permissions.open_to_devices(match),
        )

    def snapshot(self) -> Json:
        view = self.view
        asked = [self.game.say_question(row.question) for row in view.clues] if view.complete else []
        stop = "" if view.finished and self.story.decided else "."  # a result ends in a cheer
        data = {
            "seq": view.seq,
            "seat": view.seat,
            "round": view.round,
            "phase": self.phase,
            "duty": self.duty,
            "quizzed": self.duty in ("answer", "correct") or self.being_quizzed,
            "unasked": None if self.controls.paused else runner.sparing_move(view),
            "won": self.celebrates,
            "computers_turn": next(
                (f"{self.name(i)}’s turn" for i, s in enumerate(view.seats) if s.level), ""
            ),
            "seeking": view.target is not None and self.playing and not view.found,
            "shared": self.shared,
            "passing": self.passing,
            "typing": self.controls.typing,
            "hints": self.controls.hints,
            "automatic_notes": self.controls.notes,
            "read_aloud": self.controls.voice,
            "asked": asked,
            "previous": view.previous.seq if view.previous else 0,
            "notes": dict(self.notes),
            "layout": [view.seat is None, self.against_computer, self.shared],
            "news": self.story.news if view.seat is not None else [],
            "sent_back": self.sent_back,
            "on_paper": view.can_unhide,
            "feats": self.feats,
            "here": [view.seats[seat].name for seat in self.held],
            "say": f"{self.story.race or ''} {self.headline}{stop} {self.latest}".lstrip(),
        }
        return {"regions": regions("match/regions.html", self), "data": data}

    @property
    def feats(self) -> list[Json]:
        """What the people at this device have earned, each by `name`. A team's wins are nobody's own."""
        view = self.view
        if not view.finished or self.lesson or self.tried_from or view.setup.stage:
            return []
        return [{"name": view.seats[i].name, "earned": players.feats(self.game, view, i)} for i in self.held]

    @cached_property
    def stage(self) -> Stage | None:
        return stage_of(self.view.setup) if self.playing else None

    @property
    def first_task(self) -> tutor.Verdict:
        """What the tutor says until the coach has had a look."""
        assert self.stage
        if self.view.finished:
            return tutor.Verdict("win", "Wait a moment, while I see how you did…")
        return tutor.opening(self.stage.tasks[0], self.view.duty)

    @property
    def group(self) -> bool:
        return self.view.setup.mode == "group"

    @property
    def playing(self) -> bool:
        """Whether the reader has a seat, and has neither left it nor had the computer stand in."""
        seat = None if self.view.seat is None else self.view.seats[self.view.seat]
        return seat is not None and seat.present and not seat.level

    @property
    def duty(self) -> Duty | None:
        return self.view.duty if self.playing and not self.controls.paused else None

    @property
    def sent_back(self) -> str:
        """The words of the reader's question, while it is waiting to be put another way."""
        last = self.view.history[-1] if self.view.history else None
        waiting = last and last.standing == "withdrawn" and last.seat == self.view.seat
        return self.game.question_fields(last.question).get("text", "") if last and waiting else ""

    @property
    def awaited(self) -> list[int]:
        """The people on other devices who are holding the game up, and whom it can go on without."""
        if not self.playing or not self.can_go_on_without:
            return []
        others = (seat for seat in self.busy if seat != self.view.seat and seat not in self.held)
        return [seat for seat in others if not self.view.seats[seat].level]

    @property
    def last_to_leave(self) -> bool:
        """Whether one more leaving would end a group's match."""
        return seating.too_few_without_one(self.view.seats, self.view.history)

    @property
    def host(self) -> int:
        return seating.host(self.view.seats)

    @cached_property
    def busy(self) -> list[int]:
        """The seats that owe a move."""
        return [seat for seat, duty in enumerate(self.view.duties) if duty]

    @cached_property
    def phase(self) -> str:
        view = self.view
        if view.finished:
            return "finished"
        if view.duty == "hide":
            return "hide"
        return "wait" if "hide" in view.duties or not self.busy else "play"

    @property
    def passing(self) -> bool:
        """Whether a shared device should now go to the other side."""
        return self.shared and not self.group and not self.view.finished and self.view.duty is None

    @property
    def secret(self) -> str | None:
        """Kept off a shared screen that others are about to see, or can see now."""
        hidden = self.shared and (self.group or self.passing) and not self.view.finished
        return None if hidden else self.view.secret

    @property
    def has_secret(self) -> bool:
        return self.view.seat is not None and not self.group and self.view.setup.mode != "solo"

    @property
    def seeks(self) -> bool:
        return self.view.target is not None

    @property
    def can_delegate(self) -> bool:
        """Rivals at one device leave every answer to the referee, or they would never stop passing it."""
        view = self.view
        hides = view.seat is not None and view.setup.mode != "solo" and not view.seats[view.seat].paper
        return hides and self.playing and not view.setup.sealed and (self.group or not self.shared)

    @property
    def delegates(self) -> bool:
        return self.view.seat is not None and seating.delegates(
            self.view.setup, self.view.seats[self.view.seat]
        )

    @property
    def being_quizzed(self) -> bool:
        """Between two of the computer's questions, so that the reader's own secret stays on show."""
        view = self.view
        if self.phase != "play" or not view.history or not self.playing or self.controls.paused:
            return False
        last = view.history[-1]
        going_on = last.turn == view.turn and view.duties[last.seat] == "ask" and view.seats[last.seat].level
        by_hand = last.standing == "trusted" or not self.delegates
        return bool(going_on) and by_hand and last.target == view.seat and last.answer is not None

    @property
    def has_notes(self) -> bool:
        return self.view.seat is not None and self.view.setup.mode != "stump" and self.view.complete

    @property
    def against_computer(self) -> bool:
        return any(seat.level for seat in self.view.seats)

    @property
    def joinable(self) -> bool:
        return self.playing and self.view.open_seats > 0 and self.open_to_devices

    @property
    def inviting(self) -> bool:
        return self.joinable and not self.shared

    @property
    def link(self) -> str | None:
        return f"{self.base_url}/j/{self.code}" if self.base_url else None

    @property
    def qr(self) -> Markup:
        return qr_code(self.link) if self.link else Markup()

    @cached_property
    def rows(self) -> list[Row]:
        """The main chart: this seat's own search, or else everything in this round."""
        view = self.view
        if view.target is not None and not self.group:
            return list(view.about(view.target))
        last_round = view.history[-1].round if view.history else 0
        shown = view.round if self.phase == "play" else last_round
        return [row for row in view.history if row.round == shown]

    @cached_property
    def rows_against(self) -> list[Row]:
        """What the other side has asked, where the main chart doesn't show it."""
        versus = self.view.setup.mode == "versus" and self.view.seat is not None
        return list(self.view.about(self.view.seat)) if versus else []

    @property
    def rival_went_last(self) -> bool:
        """Whether the latest thing to happen is an answer that the reader's own hand didn't give."""
        rows = self.rows_against
        return bool(rows) and rows[-1] is self.view.history[-1] and not rows[-1].awaited and self.delegates

    @property
    def rival_turn(self) -> str:
        rows, words = [row for row in self.rows_against if row.answer is not None], self.game.words
        if not rows:
            return f"My {words.secret}"
        latest = list(takewhile(lambda row: row.turn == rows[-1].turn, reversed(rows)))
        if len(latest) == 1:
            return self.tell(rows[-1])
        asked = f"{self.name(rows[-1].seat)} asked {counted(len(latest), words.question, words.questions)}"
        return f"{asked}. The last {words.answer} was {self.game.say_answer(rows[-1].answer)}."

    def draw_rows(self, rows: Sequence[Row], macro: Callable[..., str], *options: Hashable) -> Markup:
        """`macro(screen, row, number, *options)` for each row, drawn once.

        Beyond its arguments, the macro may depend only on what is named in `context`.
        """
        view = self.view
        context = (view.rules, view.seat, view.seats, view.finished, view.complete, self.shared, self.secret)
        key = (self.code, macro, options, context)
        return Markup("".join(_drawn_rows.each(key, rows, lambda i, row: macro(self, row, i + 1, *options))))

    def spoken_lines(self, macro: Callable[..., str]) -> list[Line]:
        speech = Speech(self.story, lambda row: macro(self, row), self.delegates)
        return speech.clues(self.rows, self.rows_against) + speech.next(self.headline, self.round_news)

    def name(self, seat: int) -> str:
        return self.story.name(seat)

    @cached_property
    def story(self) -> Narration:
        seat = self.view.seat
        stood_in_for = seat is not None and self.view.seats[seat].level
        return Narration(self.game, self.view, None if self.shared or stood_in_for else seat)

    def tell(self, row: Row) -> str:
        """An exchange in one line."""
        asked = f"{self.story.who(row.seat)}: {self.game.say_question(row.question)}"
        if row.standing == "withdrawn":
            return f"{asked} → {self.name(row.target)} says “Please put it another way.”"
        return asked if row.answer is None else f"{asked} → {self.game.say_answer(row.answer)}"

    @property
    def round_news(self) -> str:
        """How a group's last round ended, until the next begins."""
        last = self.view.history[-1] if self.view.history else None
        if last is None or last.round == self.view.round or self.phase == "play":
            return ""
        return f"{self.name(last.seat)} cracked it! It was {self.game.say_question(last.question)}."

    @property
    def latest(self) -> str:
        view = self.view
        if view.finished:
            return f"{self.story.summary} {self.story.standard}".rstrip()
        if view.history and view.history[-1].round < view.round:
            return self.round_news
        # On a seat's own turn, the rival's last answer would be mistaken for a clue of its own.
        rows = self.rows if view.duty == "ask" and self.rows else view.history
        return self.tell(rows[-1]) if rows else ""

    @property
    def headline(self) -> str:
        view, words = self.view, self.game.words
        if view.finished:
            return self.story.result
        if self.controls.paused:
            return "Paused: eyes on your teacher"
        if view.seat is not None and not self.playing and not self.shared:
            return "The game is going on without you"
        if view.seat is not None and view.duty:
            task = {
                "hide": f"{words.hide} your {words.secret}",
                "ask": "your turn",
                "answer": f"give your {words.answer}",
                "correct": f"one {words.answer} needs correcting",
            }[view.duty]
            return f"{self.name(view.seat)}, {task}" if self.shared else task.capitalize()
        if not self.busy:
            return "Waiting for someone to join"
        names = listed(map(self.name, self.busy))
        return {
            "hide": f"Waiting for {names} to {words.hide} a {words.secret}",
            "ask": f"{names}’s turn",
        }.get(view.duties[self.busy[0]] or "", f"Waiting for {names}’s {words.answer}")

    @property
    def celebrates(self) -> bool:
        winner = self.view.winner
        return winner is not None and self.story.you in (winner, None)
