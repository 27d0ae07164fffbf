import pytest

from numbersleuth.games.codebreaker.notation import read_clue
from numbersleuth.games.core.refusals import Malformed

ONE_AND_TWO = (
    "1,2|(1, 2)|[1,2]|1 2|1-2|1/2|١،٢|１，２|1A2B|1a 2b|2B1A|A1B2|１Ａ２Ｂ|1 A and 2 B|1B2C|2c, 1b|B:1 C:2"
    "|1B2W|1S2B|1H2B|1s2c|+1-2|+1 −2|-2 +1|+1,-2|+--|1 bull 2 cows|one bull and two cows.|2 cows, a bull"
    "|bulls: 1, cows: 2|1 black peg 2 white pegs|1 strike 2 balls|1 exact 2 misplaced|1 smiley and 2 circles"
    "|:) o o|🙂⚪⚪|☺️○○|●○○"
)
NO_CLUES = "|1|-|--|1-|,1|-1,0|1,-2|+1,2|-1-2|1A2A|1A2C|1B2B|1A2|1A2B3C|1,2,3|1 bull 2|1 bull 2 balls|1 red"
WAYS = {
    (1, 2): ONE_AND_TWO,
    (0, 1): "-1|- 1|−1|–1|(-1)|+0-1|1C|1W|0A1B|1 cow|no bulls, one cow|a circle|o",
    (1, 0): "+1|1A|1s|1 bull|1B0C|+|:-)",
    (0, 0): "0,0|none|No match.|n|0A0B|0B|+0 -0|no smileys and no circles",
}


@pytest.mark.parametrize(
    ("text", "clue"), [(t, clue) for clue, ways in WAYS.items() for t in ways.split("|")]
)
def test_a_clue_is_read_in_every_usual_notation(text, clue):
    assert read_clue(text) == clue


@pytest.mark.parametrize("text", NO_CLUES.split("|"))
def test_anything_else_is_no_clue(text):
    assert read_clue(text) is None


def test_a_lone_b_is_never_guessed_at():
    with pytest.raises(Malformed, match="could mean 2 smileys or 2 circles"):
        read_clue("2b")
