"""The study board."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
