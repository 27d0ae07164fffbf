"""What a match earns, and the file of players."""

import json
from pathlib import Path

import pytest

from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.registry import GAMES
from numbersleuth.play import players
from numbersleuth.play.matches import runner

TEXT = (Path(__file__).parents[1] / "fixtures/players/1.json").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_first_format_opens_whole_however_an_editor_saved_it(encoding):
    edited = TEXT.replace("\\u00eb", "ë").replace("\n", "\r\n")
    assert players.read(edited.encode(encoding)) == json.loads(TEXT)["players"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (TEXT, " ", "This file is empty."),
        ("numbersleuth-players", "numbersleuth-match", "not a file of players"),
        ('"version": 1', '"version": 2', "a newer Number Sleuth"),
        (TEXT[-30:], "", "Its end is missing."),
        ('"koala",', '"koala"', "Line 10 can’t be read."),
        ('"players": [', '"players": [], "x": [', "list of players is missing"),
        ('"Tiger"', '" "', "Player 2, who starts on line 16, is not right. A name needs"),
        (
            '"where cross-off": 2',
            '"where cross-off": 4',
            "“where cross-off” must be from 1 to 3",
        ),
        ('{ "where medium": true }', "[]", "“beaten” must be an object"),
        ('"turns": 6', '"turns": "6"', "“turns” must be a whole number"),
    ],
    ids=range(10),
)
def test_a_damaged_file_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(Malformed) as refusal:
        players.read(TEXT.replace(old, new).encode())
    assert cause in refusal.value.message


def won(mode, options=None):
    """A small house, found with one No."""
    game = GAMES["where"]
    setup = game.setup("small", mode, "automatic", options)
    match = runner.begin(
        setup, [runner.Player("Fox", dealt=True, secret="0000"), runner.Player(level="hard", secret="0123")]
    )
    match = runner.play(match, 0, game.typed_question(match.state.rules, "is 1 downstairs"))
    if mode == "versus":
        match = runner.play(match, 1, game.typed_question(match.state.rules, "is 1 downstairs"))
    match = runner.play(match, 0, {"type": "claim", "house": "0123"})
    return [players.feats(game, match.view(seat), seat) for seat in (0, 1)]


def test_a_best_needs_a_presets_rules_and_a_beaten_rival_a_race():
    best = {"bests": ["where small", {"turns": 2, "words": "1 No"}]}
    assert won("solo") == [best, {}]
    assert won("versus") == [best | {"beaten": ["where hard", True]}, {}]
    assert won("solo", {"squares": 4}) == [{}, {}]
