"""Any game's smallest preset by brute force, from its rules alone, to hold the coaching policy against."""

from functools import cache
from itertools import product
from random import Random

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.refusals import Refusal
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.registry import find_coach, find_game
from tests.support.reviews import SMALL


@cache
class SmallGame:
    def __init__(self, key):
        self.game, self.coach = find_game(key), find_coach(key)
        self.rules = self.game.rules(SMALL[key])
        self.grid = self.game.grid(self.rules)
        self.secrets = list(self._every_secret())
        self.truth = cache(lambda secret, question: self.game.truth(self.rules, secret, question))

    def _every_secret(self):
        for symbols in product(self.grid.values, repeat=len(self.grid.slots)):
            try:
                yield self.game.parse_secret(self.rules, "".join(symbols))
            except Refusal:
                continue

    def situation(self, count, seed):
        """So many true clues about one secret."""
        rng = Random(seed)
        secret = rng.choice(self.secrets)
        asked = (self.game.random_question(self.rules, rng) for _ in range(count))
        return Situation(
            self.rules, tuple(Exchange(n, q, self.truth(secret, q)) for n, q in enumerate(asked, 1))
        )

    def muddled(self, seed):
        """The first question is asked again at the end, and gets another answer."""
        situation = self.situation(3, seed)
        first = situation.clues[0]
        other = next(a for s in self.secrets if (a := self.truth(s, first.question)) != first.answer)
        return situation.with_clues([*situation.clues, Exchange(4, first.question, other)])

    def fitting(self, clues):
        return [s for s in self.secrets if all(self.truth(s, clue.question) == clue.answer for clue in clues)]

    def proves(self, clues, facts):
        return all((s[f.slot] == f.value) == f.holds for s in self.fitting(clues) for f in facts)
