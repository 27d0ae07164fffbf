"""One meaning of a typed question, and how it stands to the words."""

from typing import NamedTuple

from ..question import Question


class Reading(NamedTuple):
    question: Question
    struck: tuple[tuple[int, int], ...] = ()  # where the text, made `plain`, has the words passed over
    follows: bool = False  # it leans on the previous question
    guessed: bool = False  # it passes over a word that is inside the question, and is no remark beside it
