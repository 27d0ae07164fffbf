"""A match played straight through the rules, with no storage."""

from numbersleuth.games.core import referee
from numbersleuth.games.registry import find_game


class Table:
    def __init__(
        self, game, preset="classic", mode="versus", answers="automatic", levels=(None, None), **options
    ):
        self.game = find_game(game)
        self.setup = self.game.setup(preset, mode, answers, options)
        self.state = self.game.start(self.setup)
        self.log = []
        for level in levels:
            self.join(level)

    def join(self, level=None):
        seat = len(self.state.seats)
        self.play(seat, "join", name=f"Seat {seat}", level=level)

    def play(self, seat, kind, /, **fields):
        return self.send(seat, {"type": kind, **fields})

    def send(self, seat, move):
        step = seat, referee.check(self.game, self.state, seat, move)
        while step:
            self.state = referee.apply(self.game, self.state, *step)
            self.log.append(step)
            step = referee.automatic_move(self.game, self.state)
        return self.state

    def hide(self, *secrets):
        for seat, secret in enumerate(secrets):
            self.send(seat, self.game.hide_move(secret))
        return self

    def ask(self, seat, text):
        return self.send(seat, self.game.typed_question(self.state.rules, text))

    def view(self, seat=None):
        return referee.view(self.game, self.state, seat)

    @property
    def duties(self):
        return self.view().duties

    @property
    def last(self):
        return self.state.history[-1]
