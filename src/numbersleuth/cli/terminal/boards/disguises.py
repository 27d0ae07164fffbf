"""Digit Disguises: the letter grid, and the one final guess."""

from rich.console import RenderableType
from rich.text import Text

from ....games.coaching.facts import Fact
from ....games.core.fields import Json
from ....games.disguises.letters import NO_LETTER, RIGHT, WRONG, Calculation, Guess, Question, Rules
from ..screen import NO, YES
from .base import TerminalBoard


class DisguisesBoard(TerminalBoard[Rules, Question, str]):
    rows_shown = 10

    def how_to_play(self) -> str:
        letters, span = self.rules.letters, self.rules.span
        return (
            f"The digits {span} are disguised as the letters A to {letters[-1]}. "
            "Ask a sum with two letters. The answer is the letter that it makes, or “not a letter”. "
            "When you know every digit, make your final guess. You only get one!"
        )

    def secret_help(self) -> list[RenderableType]:
        letters, span = self.rules.letters, self.rules.span
        rule = f"Type the digits {span} in any order, once each."
        return [f"{rule} The first is A, the next is B, and so on to {letters[-1]}."]

    def ask_help(self) -> str:
        return "Type a sum, like A + B, C - A, B x D or D / C. For your final guess, type: guess"

    def answer_prompt(self, question: Question) -> str:
        return "Is it right? (y/n)" if isinstance(question, Guess) else "Which letter? (n for not a letter)"

    def answer(self, answer: str) -> Text:
        said = self.game.say_answer(answer)
        if answer in (RIGHT, WRONG):
            return Text(said, "bold green" if answer == RIGHT else "bold red")
        return Text(f"is {said}", "yellow") if answer == NO_LETTER else Text(f"= {said}", "bold green")

    def enter_answer(self, question: Question, line: str) -> str | None:
        typed = line.lower().rstrip(".!")
        if isinstance(question, Guess):
            return super().enter_answer(question, RIGHT if typed in YES else WRONG if typed in NO else line)
        letter = NO_LETTER if typed in NO or typed == "not" else line.removeprefix("=")
        return self.game.parse_answer(self.rules, question, {"letter": letter})

    def confirmed(self, question: Question) -> bool:
        if not isinstance(question, Guess):
            return True
        self.screen.say(self.secret(question.digits, "Your final guess", "yellow"))
        self.screen.say("You only get one. If any digit is wrong, you lose.")
        return self.screen.confirm("Are you sure?")

    def repeats(self, question: Question, earlier: Question) -> bool:
        if isinstance(question, Calculation) and isinstance(earlier, Calculation):
            return question.tidied == earlier.tidied
        return False

    def specials(self, between_people: bool) -> dict[str, str]:
        return {"guess": "make your one final guess"}

    def special_move(self, name: str, rest: str, noted: frozenset[Fact]) -> Json | None:
        if not rest:
            from_notes = self.secret_noted(noted)
            enter = "to use your notes" if from_notes else "to go back"
            self.screen.say(
                f"Type the digits of A to {self.rules.letters[-1]} in order. Press Enter {enter}."
            )
            rest = self.screen.ask("Final guess") or from_notes or ""
        if not rest:
            return None
        guess = Guess(self.game.parse_secret(self.rules, rest))
        return self.game.question_move(guess) if self.confirmed(guess) else None


BOARD = DisguisesBoard
