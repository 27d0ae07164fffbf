"""This terminal as a device: the token that holds its seats, and the matches that it has begun."""

import os
import shlex
import time
from collections.abc import Sequence

from sqlalchemy import make_url

from ...games.core.phrases import counted
from ...games.core.refusals import Malformed
from ...games.registry import GAMES, find_game
from ...play import keys
from ...play.matches.match import Match
from ...play.matches.runner import Player, line_up
from ...play.refusals import Forbidden
from ...store.database import data_folder
from ...store.errors import StoreError
from ...store.matches import Matches
from .options import Plan
from .screen import Screen
from .story import billing

LISTED = 15


def _token() -> str:
    path = data_folder() / "terminal-token"
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)
        with os.fdopen(descriptor, "a+", encoding="ascii", errors="replace") as file:
            path.chmod(0o600)
            # If two terminals start at once, both append, and both go by the first line.
            while True:
                file.seek(0)
                if tokens := file.read().split():
                    return tokens[0]
                file.write(keys.new_token() + "\n")
    except OSError as error:
        problem = f"The file {path} can’t be used ({error.strerror})."
        raise StoreError(f"{problem} Set NUMBERSLEUTH_DATA to another folder.") from error


class Device:
    def __init__(self, matches: Matches, database_url: str | None) -> None:
        self.matches = matches
        self.token = _token()
        self._database_url = database_url

    def start(self, plan: Plan) -> Match:
        people = [Player(name, [keys.digest(self.token)]) for name in plan.names]
        return self.matches.add(line_up(plan.setup, people, plan.level))

    def resume_command(self, code: str) -> str:
        command = f"numbersleuth play --resume {code}"
        if self._database_url is None:
            return command
        shown = make_url(self._database_url.strip()).render_as_string(hide_password=True)
        return f"{command} --database {shlex.quote(shown)}"

    def pick(self, screen: Screen, words: Sequence[str]) -> Match | None:
        """The match to resume. `words` may name a game, a code, both or neither."""
        if len(words) == 2:
            find_game(words[0])
        if words and words[-1].lower() not in GAMES:
            return self._held(words[-1])
        game = words[-1].lower() if words else None
        unfinished = [
            match for match, _ in self.matches.held_by(self.token, LISTED, unfinished=True, game=game)
        ]
        if not unfinished:
            screen.say("There are no unfinished games to carry on with.")
            return None
        screen.say("Your unfinished games:", style="bold")
        screen.menu([(f"{n:>2}  {match.code}", _summary(match)) for n, match in enumerate(unfinished, 1)])
        if not screen.interactive:
            screen.say("To carry on with one:")
            screen.console.print(f"  {self.resume_command('CODE')}", soft_wrap=True)
            return None
        choices = {"": unfinished[0]}
        for number, match in enumerate(unfinished, 1):
            choices[str(number)] = choices[match.code] = match
        try:
            while (reply := keys.tidy_code(screen.ask("Which one? (Enter for 1)"))) not in choices:
                screen.problem("Type a number or a code from the list.")
        except EOFError:
            screen.say("")
            return None
        return choices[reply]

    def _held(self, code: str) -> Match:
        if not keys.tidy_code(code):
            raise Malformed("bad_code", "A game’s code is letters and digits. --resume alone lists them.")
        match, seats = self.matches.visit(code, self.token)
        if not seats:
            message = f"The game {match.code} was not started in this terminal. Carry on where it began."
            raise Forbidden("not_your_seat", message)
        return match


def _summary(match: Match) -> str:
    view, words = match.view(None), match.game.words
    played = time.strftime("%d %b %H:%M", time.localtime(match.moved_at))
    asked = counted(sum(view.asked), words.question, words.questions)
    return f"{match.game.title}: {billing(match.game, view)}\n{asked} so far, last played {played}"
