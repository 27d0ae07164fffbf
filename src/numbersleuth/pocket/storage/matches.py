"""Matches on the shelf. This device holds every seat that a person has."""

import time
from dataclasses import asdict, replace
from typing import NamedTuple

from cachetools import LRUCache

from ...games.core.fields import Json
from ...games.core.state import Setup
from ...play import keys
from ...play.matches import permissions, runner
from ...play.matches.match import LOG_FORMAT, Logged, Match, require_known_format
from ...play.refusals import NotFound
from ...present import front_pages
from .shelf import Shelf

HOLDER = "this device"
CACHED_MATCHES = 30

_DETAILS = ("shared", "lesson", "earlier_wins", "rematch", "tried_from", "tried_in_lesson", "id", "moved_at")
_NOT_HERE = "This browser doesn’t have that game. Games stay in the browser that they were played in."


class Stored(NamedTuple):
    match: Match
    log: list[Logged]
    sent: list[str]  # the ids of the moves that pages have sent

    @property
    def held(self) -> list[int]:
        return sorted({logged.seat for logged in self.log if logged.holders})


class Matches:
    """Methods that write are steps for `Shelf.change`. A match's code is its review's id too."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._replayed: LRUCache[str | None, Stored] = LRUCache(CACHED_MATCHES)  # by the record's text

    def stored(self, code: str) -> Stored:
        text = self._shelf.text(f"match {code}")
        if text not in self._replayed:
            self._replayed[text] = self._replay(code)
        return self._replayed[text]

    def get(self, code: str) -> Match:
        return self.stored(code).match

    def seated(self, code: str, wanted: int | None) -> tuple[Match, int]:
        stored = self.stored(code)
        return stored.match, permissions.choose_seat(stored.match, stored.held, wanted)

    def reviewed(self, code: str) -> Match:
        if not (match := self.get(code)).state.finished:
            raise NotFound("unknown_review", "This game hasn’t finished, so it has no review yet.")
        return match

    def move(self, code: str, wanted: int | None, move_id: str, move: Json) -> None:
        """Once, however often it is sent."""
        if move_id not in self.stored(code).sent:
            self.save(runner.send(*self.seated(code, wanted), move, time.time()), move_id)

    def rematch(self, code: str) -> str:
        match, _, _ = stored = self.stored(code)
        if match.rematch:
            return match.rematch
        following = self.save(runner.rematch(match, {seat: [HOLDER] for seat in stored.held}))
        self.save(replace(match, rematch=following.code))
        return following.code

    def save(self, match: Match, *move_ids: str) -> Match:
        _, log, sent = self.stored(match.code) if match.id else (match, [], [])
        if not match.id:
            code = keys.new_code(lambda code: bool(self._shelf.text(f"match {code}")))
            match = replace(match, id=self._shelf.count() + 1, code=code, review_id=code)
        moved = bool(match.unsaved)
        stored = Stored(
            replace(match, unsaved=(), moved_at=time.time() if moved else match.moved_at),
            [*log, *match.unsaved],
            [*sent, *move_ids],
        )
        record = {name: getattr(stored.match, name) for name in _DETAILS}
        record |= {"log_format": LOG_FORMAT, "setup": asdict(match.state.setup), "sent": stored.sent}
        record["log"] = [(each.seq, each.seat, each.move, each.holders) for each in stored.log]
        self._replayed.pop(self._shelf.text(f"match {match.code}"), None)
        self._replayed[self._shelf.write(f"match {match.code}", record)] = stored
        if moved and stored.held and not match.state.setup.stage:
            entry = front_pages.home_entry(match, stored.held)
            self._list(entry | {"path": f"/desk/{match.lesson}"} if match.lesson else entry)
        return stored.match

    def _list(self, entry: Json) -> None:
        """The home page's list is kept ready drawn, since that page is shown before Python is up."""
        listed = (self._shelf.read("home") or {}).get("entries", [])
        entries = [entry, *(each for each in listed if each["path"] != entry["path"])]
        del entries[front_pages.LISTED_MATCHES :]
        self._shelf.write("home", {"entries": entries, "regions": front_pages.home_regions(entries)})

    def _replay(self, code: str) -> Stored:
        if not (record := self._shelf.read(f"match {code}")):
            raise NotFound("unknown_code", _NOT_HERE)
        require_known_format(record["log_format"])
        log = [Logged(*each) for each in record["log"]]
        state = runner.catch_up(runner.begin(Setup(**record["setup"])).state, log)
        details = {name: record[name] for name in _DETAILS}
        return Stored(Match(state, code=code, review_id=code, **details), log, record["sent"])
