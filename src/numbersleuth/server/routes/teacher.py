"""The teacher's way in to a lesson, for the routes that nobody else may use."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from ...play.lessons.lesson import Lesson
from ...store.lessons import changing, reading
from ...store.matches import Matches
from ..devices import api_token
from ..site import TheSite

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Teacher:
    """Someone who claims to be the lesson's teacher. Each way in checks the key."""

    matches: Matches
    code: str
    key: str | None

    async def read(self, look: Callable[[Lesson], T]) -> T:
        return await run_in_threadpool(self._do, reading, look)

    async def change(self, step: Callable[..., T], *arguments: object) -> T:
        return await run_in_threadpool(self._do, changing, lambda lesson: step(lesson, *arguments))

    def _do(self, opening: Callable[..., AbstractContextManager[Lesson]], job: Callable[[Lesson], T]) -> T:
        with opening(self.matches, self.code) as lesson:
            lesson.require_teacher(self.key)
            return job(lesson)


async def _teacher(code: str, request: Request, site: TheSite) -> Teacher:
    return Teacher(site.matches, code, api_token(request))


TheTeacher = Annotated[Teacher, Depends(_teacher)]
