import pytest

from numbersleuth.games.core.options import options_text, read_options
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.registry import GAMES

WHERE, CODEBREAKER = GAMES["where"], GAMES["codebreaker"]


@pytest.mark.parametrize(
    "texts",
    [
        ["length=4", "repeats=false"],
        [" Length = 4 ", "REPEATS=No"],
        ["ｌｅｎｇｔｈ＝４", "repeats=“off”"],
        ["length=4", "", "repeats=0", "length=04"],
        "length=4,repeats=False",
        "length = 4; repeats = n,",
        "length=4 repeats=false",
    ],
)
def test_options_are_read_as_people_type_them(texts):
    options = read_options(CODEBREAKER, texts)
    assert options == {"length": 4, "repeats": False}
    assert options["repeats"] is False


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (CODEBREAKER, "length", "Can’t read the option “length”. Write NAME=VALUE, such as length=3."),
        (CODEBREAKER, "length=", "Can’t read the option “length=”"),
        (CODEBREAKER, "=4", "Can’t read the option “=4”"),
        (CODEBREAKER, "colours=6", "Codebreaker has no option “colours”. It has length, lowest,"),
        (CODEBREAKER, "length=4.5", "“length” must be a whole number, not “4.5”."),
        (CODEBREAKER, "length=4,5", "“length” must be a whole number, not “4,5”."),
        (CODEBREAKER, "length=none", "“length” must be a whole number, not “none”."),
        (CODEBREAKER, "repeats=maybe", "“repeats” must be true or false, not “maybe”."),
        (CODEBREAKER, "length=4,length=5", "“length” is given two different values."),
        (WHERE, "cap=lots", "“cap” must be a whole number or none, not “lots”."),
    ],
)
def test_a_bad_option_names_its_cause(game, text, message):
    with pytest.raises(Malformed) as refusal:
        read_options(game, [text])
    assert refusal.value.message.startswith(message)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_preset_can_be_written_as_options_on_any_other(game):
    for start in game.presets:
        for wanted in game.presets.values():
            setup = game.setup(start, options=wanted.rules)
            text = options_text(game, setup)
            assert game.setup(start, options=read_options(game, text)) == setup
            assert bool(text) == (wanted != game.presets[start])
            assert (game.described(setup) == wanted) == (not text)


def test_rules_that_are_no_presets_are_described():
    setup = WHERE.setup("small", options=read_options(WHERE, "numbers=5,squares=2,cap=none"))
    described = WHERE.described(setup)
    assert (described.title, described.summary) == ("Custom rules", "1 to 5 in 4 rooms, at most 2 to a room")
