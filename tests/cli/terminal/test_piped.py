import os
import re
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from numbersleuth.cli import main
from numbersleuth.cli.terminal import boards
from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.codebreaker import score
from numbersleuth.games.registry import GAMES
from numbersleuth.play import jobs
from numbersleuth.play.matches.notes import noted_facts
from numbersleuth.store import notebooks
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.games.where.heavy import typed_ratios

TWO = "--mode two --name Fox --name Owl"


def notes_of(match):
    with closing(Database()) as database, database.reading() as connection:
        return noted_facts(notebooks.read(connection, match, 0), 0)


def test_real_pipes_in_ascii_with_bytes_that_are_not_text():
    done = subprocess.run(
        [sys.executable, "-m", "numbersleuth", "play", "codebreaker", *TWO.split()],
        input=b"007\n123\n\xff\xfe\n132\n007\n123\n",
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        timeout=180,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    shown = " ".join(done.stdout.decode("ascii").split())
    assert "1 3 2 :) o o 1 smiley and 2 circles" in shown
    assert "Owl wins!" in shown
    assert "\x1b" not in shown


def test_the_end_of_input_saves_the_game_for_this_terminal_alone(piped, latest, data, capsys):
    shown = piped(f"codebreaker {TWO}", ["007", "123", "456"])
    code = latest().code
    assert "007" not in shown.replace(code, "")
    assert shown.endswith(f"numbersleuth play --resume {code}")
    assert stat.S_IMODE((data / "terminal-token").stat().st_mode) == 0o600
    assert f"{code} Codebreaker: Classic, Fox against Owl" in piped("--resume")
    assert "no unfinished games" in piped("where --resume")
    assert "It’s a draw!" in piped(f"codebreaker --resume {code.lower()}", ["111", "123", "007"])
    assert "no unfinished games" in piped("--resume")
    (data / "terminal-token").unlink()
    assert main(["play", "--resume", code]) == 2
    assert "not started in this terminal" in capsys.readouterr().err


def test_another_database_is_named_in_the_way_to_resume(piped, data):
    url = f"sqlite:///{data}/other.db"
    assert piped(f"codebreaker --database {url}").endswith(f"--database {url}")
    assert "no unfinished games" in piped("--resume")
    assert "Codebreaker" in piped(f"--resume --database {url}")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "Say which game"),
        ("chess", "no game called"),
        ("where --preset huge", "no preset"),
        ("where --level silly", "easy, medium, hard or expert"),
        ("where --mode two --level easy", "no --level"),
        ("where --paperless", "no option “paperless”"),
        ("where --name A --name B", "--mode two"),
        ("where XX2345", "add --resume"),
        ("--resume XX2345", "no game with the code"),
        ("--resume --level easy", "keeps its settings"),
    ],
)
def test_bad_options_get_one_plain_message(piped, capsys, options, cause):
    assert main(["play", *options.split()]) == 2
    output = capsys.readouterr()
    assert cause in output.err
    assert (output.out, output.err.count("\n")) == ("", 1)


@pytest.mark.parametrize(
    ("game", "line", "cause"),
    [
        ("codebreaker", "12", "needs 3 digits"),
        ("codebreaker --preset beginner", "223", "2 is repeated"),
        ("codebreaker", "note banana", "can’t read that note"),
        ("codebreaker --paperless", "hint", "in your head"),
        ("disguises", "a times a", "uses A twice"),
        ("disguises --preset small", "A÷J", "not a letter in this game"),
        ("disguises --preset small", "guess 001234", "0 is used for A and B"),
        ("where", "claim abz", "not a room"),
        ("where --preset small", "claim aaaaa", "5 rooms, and you need 4"),
        ("where", "what is your favourite colour", "You could ask"),
    ],
)
def test_bad_input_names_its_cause_and_costs_no_turn(piped, latest, game, line, cause):
    assert cause in piped(f"{game} --mode solo", [line])
    assert latest().state.history == ()


@pytest.mark.parametrize("word", ["solve", "claim"])
def test_the_little_picture_house_is_played_in_a_childs_words(piped, latest, word):
    lines = [
        "help",
        "is the cat on the left",
        "y",
        "hint",
        "note cat upstairs",
        f"{word} bedroom garage kitchen",
        "y",
    ]
    shown = piped("where --preset picture-small --mode solo", lines)
    assert latest().state.history[1].question.text == "Is Grandma in the bedroom?"
    assert not re.search("column|claim|Grandpa", shown.replace(f"> {word}", ""), re.IGNORECASE)


def test_a_repeated_question_and_a_final_guess_can_be_taken_back(piped, latest):
    shown = piped("disguises --preset small --mode solo", ["a*b", "B x A", "n", "012345", ""])
    assert "tried that already" in shown
    assert "You only get one. If" in shown
    assert len(latest().state.history) == 1


@pytest.mark.parametrize(
    "clue", [["1", "2"], ["١", "2 cows"], ["12"], ["1 2"], ["1A2B"], ["+1-2"], ["1 bull 2 cows"], [":) o o"]]
)
def test_a_wrong_clue_gets_a_look_again(piped, latest, clue):
    shown = piped(f"codebreaker {TWO} --answers players", ["007", "123", "132", "2 1", "none", *clue])
    assert "can’t be 2 smileys and 1 circle" in shown
    assert "Look again." in shown
    assert [row.answer for row in latest().state.history] == [(1, 2)]


def test_minus_one_is_a_circle_and_a_doubtful_clue_is_asked_for_again(piped, latest):
    shown = piped("codebreaker --mode two --answers players", ["007", "123", "451", "1B", "0", "+1", "-1"])
    assert "could mean 1 smiley or 1 circle" in shown
    assert "Look again" not in shown
    assert [row.answer for row in latest().state.history] == [(0, 1)]


def test_a_repeat_is_noticed_in_any_scripts_digits(piped, latest):
    shown = piped(f"codebreaker {TWO}", ["007", "456", "١٢٣", "999", "١٢٣", "n", "１ ２ ３", "n"])
    assert shown.count("tried that already") == 2
    assert len(latest().state.history) == 2


def test_a_slip_about_a_paper_secret_is_challenged_and_put_right(piped, latest):
    def lines():
        yield from ("paper", "none")  # three of five digits always share one with the code
        while not (state := latest().state).finished:
            row = state.history[0] if state.disputed else state.pending
            if state.disputed:
                yield "1"
            yield "{} {}".format(*score("542", row.question))

    shown = piped("codebreaker --preset beginner --mode stump", lines())
    assert all(words in shown for words in ("can’t be true", "(corrected)", "Quix worked it out!"))
    assert latest().state.history[-1].question == "542"


def test_questions_are_read_back_turned_round_or_put_unchecked(piped, latest):
    odd = "is [bold]3[/bold] \x1b[31mhappy :smile:"
    lines = ["abcd", "dcba", "is 1 in the top left", "t", "", odd, "y", "rephrase", "aloud", "no"]
    shown = piped(f"where --preset small {TWO}", lines)
    assert "Fox’s question: is [bold]3[/bold] [31mhappy :smile:" in shown
    outcomes = [(row.answer, row.standing) for row in latest().state.history]
    assert outcomes == [(True, "checked"), (None, "withdrawn"), (False, "unchecked")]


def test_another_reading_can_be_chosen(piped, latest):
    game = GAMES["where"]
    text = "is 1 above 2"
    second = game.read(game.rules(), text)["readings"][1]["text"]
    piped("where --mode solo", [text, "2", ""])
    assert str(latest().state.history[0].question.meaning) == second


def test_a_follow_up_leans_on_the_question_before(piped, latest):
    assert "Is 5 in the top row?" in piped("where --mode solo", ["is 3 upstairs", "", "what about 5?", ""])
    assert latest().state.history[1].question.text == "Is 5 in the top row?"


def test_enter_alone_does_not_ask_a_question_with_words_left_out(piped, latest):
    assert "I left out these words: bogus" in piped(
        "where --mode solo", ["is it bogus that 3 is upstairs", ""]
    )
    assert latest().state.history == ()
    piped("where --mode solo", ["is it bogus that 3 is upstairs", "", "y"])
    assert latest().state.history[0].question.text == "Is 3 in the top row?"


def test_an_answer_can_be_insisted_on_after_a_look_again(piped, latest):
    lines = ["abcd", "dcba", "is 1 on top", "", "yes", "", "yes", "y"]
    assert "Look again" in piped(f"where --preset small {TWO} --answers players", lines)
    assert [(row.answer, row.standing) for row in latest().state.history] == [(True, "unchecked")]


def test_a_claim_comes_from_the_notes_in_the_order_chosen(piped, latest):
    notes = ["note 1 in d", "note 2 bottom", "note 2 not right", "note 3 is in the top right", "note 4 b"]
    piped(f"where --preset small {TWO}", ["abcd", "dcba", *notes, "claim", "", "3 4"])
    asked = [(row.question.meaning.placement(), row.answer) for row in latest().state.history]
    assert asked == [((3, 1), True), ((4, 1), False)]


def test_notes_are_saved_and_rubbed_out(piped, latest):
    piped("codebreaker", ["note no 7", "note first not 1 or 2", "rub 2nd"])
    crossed = [(0, "7"), (2, "7"), (0, "1"), (0, "2")]
    assert notes_of(latest()) == {Fact(slot, value, False) for slot, value in crossed}


def test_crossing_off_a_tick_reopens_the_rest_of_its_slot(piped, latest):
    piped("codebreaker", ["note 2nd is 4", "note 2nd not 4"])
    assert notes_of(latest()) == {Fact(1, "4", False)}


def test_a_hint_comes_in_three_steps_and_can_be_noted(piped, latest):
    shown = piped(f"codebreaker {TWO}", ["007", "456", "123", "999", "hint", "hint", "hint", "y"])
    assert shown.index("Hint 1 of 3") < shown.index("Look closely") < shown.index("Hint 3 of 3")
    assert Fact(0, "1", False) in notes_of(latest())


def test_there_is_no_hint_for_a_code_that_has_been_cracked(piped):
    shown = piped("codebreaker --mode two --answers players", ["007", "456", "456", "3 0", "999", "hint"])
    assert "You have cracked the code already" in shown
    assert "Hint 1" not in shown


def test_a_hint_says_when_a_question_is_left_out(piped):
    shown = piped("where --mode solo", [typed_ratios(3), "", "hint"])
    assert "The computer has left out 1 question" in shown


def test_a_computer_turn_that_another_process_takes_first_is_made_once(piped, latest, monkeypatch):
    think = jobs.computer_move

    def outrun(view):
        with closing(Database()) as other:
            Matches(other).computer_move(latest(), {"type": "guess", "code": "555"})
        return think(view)

    monkeypatch.setattr(jobs, "computer_move", outrun)
    shown = piped("codebreaker --mode stump --level easy", ["123"])
    assert [row.question for row in latest().state.history] == ["555"]
    assert "Bimble’s guess: 5 5 5" in shown


@pytest.mark.parametrize("own_board", [True, False])
@pytest.mark.parametrize("key", GAMES)
def test_every_game_plays_with_or_without_a_board_of_its_own(piped, latest, monkeypatch, key, own_board):
    game = GAMES[key]
    if not own_board:
        monkeypatch.setattr(boards, "find_spec", lambda module: None)

    def lines():
        yield from ("", "", "help", "rules", "note", "secret")
        yield {"codebreaker": "123", "where": "is 1 on top", "disguises": "a+b"}[key]
        if game.open_to_doubt:
            yield ""
        state = latest().state
        yield game.say_answer(game.truth(state.rules, state.secrets[1], state.pending.question))
        yield from ("chart", "give up", "y")

    shown = piped(f"{key} {TWO} --answers players", lines())
    assert latest().state.history[0].usable
    assert all(
        words in shown for words in ("gave up.", *(f"{n}’s {game.words.secret}" for n in ("Fox", "Owl")))
    )


def test_a_cap_on_questions_is_shown_and_counted_down(piped, custom):
    code = custom("where", "small", cap=2)
    shown = piped(f"--resume {code}", ["abcd", "dcba", "is 4 on top", "", "is 3 on top", "", "rules"])
    assert "A turn has 2 questions at most" in shown
    assert "you ask again" not in shown
    prompts = re.findall(r"(\w+): Question (\d) \((\d) left this turn\)", shown)
    assert prompts[:3] == [("Fox", "1", "2"), ("Fox", "2", "1"), ("Owl", "1", "2")]
    assert shown.count("still your turn") == 1


@pytest.mark.parametrize(
    ("game", "options", "billed"),
    [
        ("codebreaker", {"length": 5}, "Custom rules, Fox"),
        ("codebreaker", {"length": 3}, "Classic, Fox"),
        ("codebreaker", {"paperless": True}, "Classic, paperless, Fox"),
        ("where", {"cap": 2}, "Custom rules, Fox"),
        ("disguises", {"letters": 7}, "Custom rules, Fox"),
    ],
)
def test_only_a_presets_own_rules_go_by_its_name(piped, custom, game, options, billed):
    code = custom(game, "classic", **options)
    assert billed in piped("--resume")
    assert billed in piped(f"--resume {code}")


def test_options_change_the_rules(piped):
    shown = piped(f"disguises --preset starter --option letters=5 {TWO}", ["01234", "12345"])
    assert "The digits 1 to 5 are disguised as the letters A to E" in shown
    assert "0 is not in this game" in shown


def test_a_crack_is_told_at_once_and_a_winner_gives_no_more_clues(piped, latest, monkeypatch):
    guesses = iter(["999", "888", "777", "007"])
    monkeypatch.setattr(jobs, "computer_move", lambda view: {"type": "guess", "code": next(guesses)})

    def lines():
        yield "007"
        yield from (latest().state.secrets[1], "hint", "none")

    shown = piped("codebreaker --level easy", lines())
    told = "You cracked it in 1 guess! Bimble can still make it a draw."
    assert shown.index(told) < shown.index("Bimble’s guess")
    assert "you don’t need a hint" in shown
    assert "You win!" in shown


def test_a_winner_whose_code_is_on_paper_can_stop_and_still_wins(piped, latest, monkeypatch):
    monkeypatch.setattr(jobs, "computer_move", lambda view: {"type": "guess", "code": "999"})

    def lines():
        yield "paper"
        yield from (latest().state.secrets[1], "none", "give up", "y")

    shown = piped("codebreaker --level easy", lines())
    assert shown.count("You cracked it in 1 guess, and won!") == shown.count("End the game now?") == 1
    assert "You win!" in shown


def test_a_crack_is_told_on_both_sides_of_a_hand_over(piped):
    shown = piped(f"codebreaker {TWO}", ["007", "123", "123"])
    foxes, owls = shown.rsplit("Pass the keyboard to Owl", 1)
    assert all("Fox cracked it in 1 guess! Owl can still make it a draw." in side for side in (foxes, owls))


def test_a_hint_knows_how_much_of_a_capped_turn_is_left(piped, custom):
    code = custom("where", "small", cap=2)
    shown = piped(f"--resume {code}", ["abcd", "dcba", *["hint"] * 3]).replace("│ ", "")
    assert "This would not be its last" in shown


@pytest.mark.parametrize("letter", ["H", "h"])
def test_the_answer_h_is_no_call_for_help(piped, latest, letter):
    piped(f"disguises {TWO} --answers players", ["0123456789", "0123456789", "d+e", letter])
    assert [row.answer for row in latest().state.history] == ["H"]
