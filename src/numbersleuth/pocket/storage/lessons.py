"""Lessons on the shelf. With one device they have a projector, and no teams."""

import time
from dataclasses import asdict, dataclass
from typing import Any

from ...games.core.fields import Json
from ...play import keys
from ...play.lessons.lesson import Lesson, new_lesson
from ...play.lessons.plan import Plan
from ...play.lessons.records import LessonRecord
from ...play.matches.match import Match
from ...play.refusals import NotFound
from . import notebooks
from .matches import Matches
from .shelf import Shelf


@dataclass(frozen=True, slots=True)
class _Records:
    """`play.lessons.records.Records` says what each method does."""

    shelf: Shelf
    matches: Matches
    name: str

    def stored(self) -> Json:
        if record := self.shelf.read(self.name):
            return record
        raise NotFound("unknown_link", "This browser doesn’t have that lesson. Open a new one.")

    def match(self, code: str) -> Match:
        return self.matches.get(code)

    def every_match(self, after: int = 0) -> dict[int, Match]:
        return {match.id: match for match in map(self.match, self.stored()["matches"]) if match.id > after}

    def notes(self, match: Match, seat: int) -> dict[str, str]:
        return notebooks.read(self.shelf, match, seat)

    def keep(self, match: Match) -> Match:
        kept = self.matches.save(match)
        if not match.id:
            self.change(matches=[*self.stored()["matches"], kept.code])
        return kept

    def change(self, **values: Any) -> None:
        self.shelf.write(self.name, self.stored() | values)

    def __getattr__(self, name: str) -> Any:
        """The rest is about teams. There are none to list, and no route that would add one."""
        if name in ("teams", "devices", "seats"):
            return list
        raise AttributeError(name)


def create(shelf: Shelf, plan: Plan) -> str:
    code = keys.new_code(lambda code: bool(shelf.text(f"lesson {code}")), lesson=True)
    shelf.write(f"lesson {code}", asdict(new_lesson(code, plan, time.time())[0]) | {"matches": []})
    return code


def find(shelf: Shelf, matches: Matches, code: str) -> Lesson:
    records = _Records(shelf, matches, f"lesson {code}")
    fields = records.stored()
    del fields["matches"]
    return Lesson(LessonRecord(**fields), records, time.time())
