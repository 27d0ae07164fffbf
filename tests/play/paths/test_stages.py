"""Every stage can be done, and is judged by what the clues really show."""

import re
from dataclasses import replace

import pytest

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.stages import Mark
from numbersleuth.games.core.refusals import Refusal
from numbersleuth.games.registry import GAMES
from numbersleuth.games.where import House
from numbersleuth.play import hints
from numbersleuth.play.matches import runner
from numbersleuth.play.paths import stages, tutor
from numbersleuth.play.reviews import saved
from tests.support.paths import Learner

EVERY = [(key, stage) for key, game in GAMES.items() for stage in stages.path_of(game)]
every_stage = pytest.mark.parametrize(("game", "stage"), EVERY, ids=[f"{g}-{s.key}" for g, s in EVERY])


def claim(learner, house):
    return learner.match.game.claim_move(House.parse(house, learner.match.state.rules.board))


@every_stage
def test_following_the_hints_earns_three_stars(game, stage):
    for seed in range(6 if stage.challenge else 3):
        learner = Learner.at(game, stage.key, seed)
        assert learner.verdict.goal in ("mark", "ask", "win")
        verdict = learner.finish()
        assert (verdict.goal, verdict.say) == ("done", stage.learnt)
        lost = stage.rival and learner.match.state.winner == 1
        assert verdict.stars == (2 if lost else 3)


@every_stage
def test_a_stage_is_a_sentence_or_two_and_says_the_same_to_everyone(game, stage):
    for words in (stage.learnt, *(task.say for task in stage.tasks)):
        assert len(words.replace("**", "")) <= 115
        assert len(re.findall(r"[.?!]( |$)", words)) <= 3
    first, second = (Learner.at(game, stage.key, seed).match.view(0).clues for seed in (1, 2))
    assert (first == second) == (not stage.puzzle)
    assert [GAMES[game].say_question(row.question) for row in first] == list(stage.given) or stage.puzzle
    assert not any(GAMES[game].own_words(row.question) for row in first), "A read-back would take up room."
    assert not any(isinstance(task, Mark) for task in stage.tasks[1:]), "Marks are for the given clues."


@pytest.mark.parametrize("game", GAMES)
def test_a_path_ends_in_challenges(game):
    path = stages.path_of(GAMES[game])
    assert len({stage.key for stage in path}) == len(path) >= 10
    assert [stage.challenge for stage in path[-3:]] == [False, True, True]


def test_each_go_has_a_new_secret():
    assert len({Learner.at("where", "cross-off", seed).secret for seed in range(8)}) > 3


def test_crossing_everything_off_is_not_crossing_off():
    learner = Learner.at("where", "cross-off")
    right = {Fact(1, "0", False), Fact(1, "1", False), Fact(2, "0", False)}
    learner.noted = right | {Fact(2, "3", False)}
    verdict = learner.verdict
    assert (verdict.goal, verdict.slip) == ("mark", True)
    assert verdict.say.startswith("3 could still be in the bottom right.")
    learner.noted = {Fact(1, "0", False)}
    assert learner.verdict.aside == "2 marks to make"
    learner.noted = right
    assert learner.verdict.stars == 3


def test_a_lucky_ring_is_not_a_find():
    learner = Learner.at("where", "find-one")
    learner.ask("is 1 upstairs")
    learner.noted = {Fact(0, learner.secret[0], True)}
    assert "don’t prove that ring" in learner.verdict.say
    assert learner.ask("is 1 on the left").stars == 3


def test_a_question_counts_only_with_the_idea_and_something_to_find_out():
    learner = Learner.at("where", "turn-round")
    assert learner.ask("is 3 in the top left").say.startswith("Not quite. Make a Yes likely")
    assert learner.ask("is 1 outside the top right").say.startswith("That told you nothing new.")
    verdict = learner.ask("is 2 anywhere but the bottom right")
    assert (verdict.stars, verdict.aside) == (2, "You took 3 questions. Take 2 for three stars.")


def test_a_question_about_another_number_is_not_the_task():
    assert Learner.at("where", "rows").ask("is 2 upstairs").say.startswith("Not quite.")


def test_a_wrong_claim_is_said_and_costs_a_star():
    learner = Learner.at("where", "claim")
    assert learner.play(claim(learner, "130")).say.startswith("One of those was wrong.")
    verdict = learner.play(claim(learner, "133"))
    assert (verdict.stars, verdict.aside) == (2, "Part of that was a guess. Be sure first, for three stars.")


def test_an_idea_is_not_asked_for_once_nothing_is_left_to_find_out():
    learner = Learner.at("codebreaker", "change-one")
    others = ("145", "254", "345", "453", "541")
    assert learner.ask(*others).say == "Just one code fits your clues now. Which is it?"
    assert learner.ask(learner.secret).stars


def test_the_letter_to_ring_is_whichever_turns_out_to_be_1():
    letters = set()
    for seed in range(6):
        learner = Learner.at("disguises", "hunt", seed)
        learner.finish()
        assert learner.noted == {Fact(learner.secret.index("1"), "1", True)}
        letters |= learner.noted
    assert len(letters) > 1


def test_a_stage_that_can_no_longer_be_done_says_so():
    learner = Learner.at("where", "sums")
    learner.ask("is 1 upstairs", "is 1 on the left")
    assert learner.verdict.goal == "missed"


def test_a_wrong_final_guess_misses():
    learner = Learner.at("disguises", "final-guess")
    assert learner.play({"type": "guess", "digits": "4321"}).goal == "missed"


def test_naming_a_number_is_warned_of_and_then_misses():
    learner = Learner.at("where", "no-names")
    for text in (
        "is the sum of the top left 3",
        "are there 2 numbers upstairs",
        "any primes on top",
    ):
        assert tutor.objection(learner.match, 0, learner.move_for(text)) is None
        assert learner.ask(text).goal == "win"
    fresh = Learner.at("where", "no-names")
    assert "don’t prove" in tutor.objection(fresh.match, 0, claim(fresh, fresh.secret))
    assert fresh.play(claim(fresh, fresh.secret)).goal == "missed"
    for text in ("is 3 upstairs", "is there a prime next to 1"):
        assert "picks out one number" in tutor.objection(learner.match, 0, learner.move_for(text))
    assert learner.ask("is 3 upstairs").goal == "missed"


def test_six_questions_are_too_few_to_try_one_number_at_a_time():
    ends = []
    for seed in range(6):
        learner = Learner.at("where", "six-questions", seed)
        ends.append(learner.ask(*(f"is {number} in the top left" for number in range(1, 7))).goal)
    assert set(ends) == {"missed"}


def test_a_claim_is_no_way_round_a_limit():
    learner = Learner.at("where", "six-questions")
    learner.ask(*["is 1 in the top left"] * 5)
    assert learner.verdict.aside == "1 question left"
    assert learner.play(claim(learner, learner.secret)).goal == "missed"


def test_a_hint_never_breaks_a_ban():
    learner = Learner.at("where", "no-names")
    hint = hints.hint(learner.match.view(0), frozenset(), automatic_notes=False)
    assert tutor.objection(learner.match, 0, hint["suggestion"]) is None


def test_a_stage_is_an_ordinary_match_in_a_file_a_rematch_or_a_path_without_it():
    learner = Learner.at("codebreaker", "move-round")
    learner.finish()
    match = learner.match
    assert saved.read(saved.save(match, match.unsaved).encode()).state.history == match.state.history
    assert runner.rematch(match, {0: ["device"]}).state.setup.stage is None
    assert stages.stage_of(replace(match.state.setup, stage="retired")) is None


@pytest.mark.parametrize(("game", "stage"), [("where", "nowhere"), ("chess", "claim"), ("where", "")])
def test_an_unknown_stage_is_refused(game, stage):
    with pytest.raises(Refusal, match="There is no"):
        stages.begin(game, stage, None, "device")


def test_ringing_everything_is_no_way_through_a_marking_task():
    learner = Learner.at("where", "sums")
    learner.noted |= {Fact(slot, "0", True) for slot in range(3)}
    assert (learner.verdict.goal, learner.verdict.slip) == ("mark", True)
    learner.noted.remove(Fact(0, "0", True))
    assert learner.verdict.goal == "ask"
