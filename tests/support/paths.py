"""A learner who does just what a stage's hints say."""

from dataclasses import dataclass, field
from random import Random

from numbersleuth.games.registry import find_coach
from numbersleuth.play import hints, jobs
from numbersleuth.play.matches import runner
from numbersleuth.play.matches.match import Match
from numbersleuth.play.paths import stages, tutor


@dataclass
class Learner:
    match: Match
    rng: Random
    noted: set = field(default_factory=set)

    @classmethod
    def at(cls, game, stage, seed=0):
        rng = Random(seed)
        return cls(stages.begin(game, stage, "Fox", "device", rng), rng)

    @property
    def secret(self):
        return self.match.state.secrets[1]

    @property
    def verdict(self):
        return tutor.judge(self.match.view(0), frozenset(self.noted))

    def move_for(self, text):
        return self.match.game.typed_question(self.match.state.rules, text)

    def ask(self, *texts):
        for text in texts:
            self.play(self.move_for(text))
        return self.verdict

    def play(self, move):
        self.match = runner.send(self.match, 0, move, now=0)
        while (seat := self.match.computer_to_move) is not None:
            self.match = runner.play(self.match, seat, jobs.computer_move(self.match.view(seat), self.rng))
        return self.verdict

    def step(self):
        game, view = self.match.game, self.match.view(0)
        if view.duty == "hide":
            return self.play(game.hide_move(game.random_secret(view.rules, self.rng)))
        if view.duty == "answer":
            answer = game.truth(view.rules, view.secret, view.pending.question)
            return self.play(game.answer_move(view.pending.seq, answer))
        hint = hints.find_hint(view, frozenset(self.noted))
        if hint.deduction.facts:
            self.noted |= {*hint.deduction.facts}
            return self.verdict
        assert self.verdict.goal != "mark", "The page has no way to ask here."
        if hint.suggestion is not None:
            return self.play(game.question_move(hint.suggestion))
        return self.play(find_coach(game.key).move(view, "expert", self.rng))

    def finish(self):
        verdict = self.verdict
        for _ in range(120):
            if verdict.goal in ("done", "missed"):
                return verdict
            verdict = self.step()
        raise AssertionError(f"The hints go round in circles: {verdict}")
