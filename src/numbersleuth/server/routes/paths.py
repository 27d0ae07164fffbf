"""The learning paths, and the players on a device."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
