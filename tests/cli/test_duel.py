"""`numbersleuth duel`."""

import json
import re

import pytest

from numbersleuth.cli import main
from numbersleuth.games import where


def duel(capsys, words):
    assert main(["duel", *words.split()]) == 0
    return capsys.readouterr().out


def test_a_played_out_log_follows_the_rules_and_reads_back(capsys):
    games = json.loads(duel(capsys, "where expert medium --games 2 --seed 4 --play-out --json"))["games"]
    assert [game["log"][0]["seat"] for game in games] == [0, 1]
    for game in games:
        assert list(game) == ["houses", "winner", "log"]
        houses, finished, claims = list(map(where.House.parse, game["houses"])), [], [0, 0]
        seat = game["log"][0]["seat"]
        for entry in game["log"]:
            assert list(entry) == ["seat", "text", "answer", "claim"]
            assert entry["seat"] == seat
            assert where.understand(entry["text"])[0].answer(houses[1 - seat]) is entry["answer"]
            claims[seat] += entry["claim"]
            if claims[seat] == 8:
                finished.append(seat)
            if claims[seat] == 8 or not (entry["answer"] or finished):
                seat = 1 - seat
        assert finished == [game["winner"], 1 - game["winner"]]


def test_playing_out_only_adds_to_the_same_games(capsys):
    words = "where hard easy --games 3 --seed 5 --preset small --json"
    short, again, long = (json.loads(duel(capsys, words + more)) for more in ("", "", " --play-out"))
    assert short == again
    for stopped, played_out in zip(short["games"], long["games"], strict=True):
        assert {entry["seat"] for entry in stopped["log"] if entry["claim"]} == {stopped["winner"]}
        assert {**played_out, "log": played_out["log"][: len(stopped["log"])]} == stopped


def test_the_table_agrees_with_the_log(capsys):
    words = "where expert hard --games 1 --seed 6 --preset small --play-out"
    (game,) = json.loads(duel(capsys, f"{words} --json"))["games"]
    text = duel(capsys, words)
    answers = [entry["answer"] for entry in game["log"] if entry["seat"] == 1 and not entry["claim"]]
    row = [line.split() for line in text.splitlines() if line.split()[:2] == ["1", "hard"]][-1]
    assert list(map(float, row[-2:])) == [len(answers), answers.count(False)]
    assert all(entry["text"] in text for entry in game["log"])


@pytest.mark.parametrize(("game", "preset"), [("codebreaker", "beginner"), ("disguises", "small")])
def test_the_other_games_can_be_duelled(capsys, game, preset):
    words = f"{game} medium easy --games 2 --seed 1 --preset {preset} --play-out"
    games = json.loads(duel(capsys, f"{words} --json"))["games"]
    assert [{entry["seat"] for entry in game["log"]} for game in games] == [{0, 1}] * 2
    assert "Wins" in duel(capsys, words)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess easy easy", "chess"),
        ("where easy wizard", "wizard"),
        ("where easy easy --games 0", "--games"),
        ("where easy easy --preset huge", "huge"),
    ],
)
def test_bad_input_is_one_plain_message(capsys, words, cause):
    assert main(["duel", *words.split()]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


def test_options_change_the_rules(capsys):
    words = "codebreaker easy hard --games 2 --seed 1 --option length=2 --option highest=3"
    assert duel(capsys, words).startswith("Codebreaker, classic with length=2,highest=3: 2 games")
    codes = [code for game in json.loads(duel(capsys, f"{words} --json"))["games"] for code in game["codes"]]
    assert re.fullmatch("[0-3]{2}( [0-3]{2}){3}", " ".join(codes))
