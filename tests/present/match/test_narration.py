"""How a result is measured against the best play."""

import re
from pathlib import Path

import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.present.match.narration import Narration
from tests.support.reviews import solo
from tests.support.table import Table

FIGURES = (Path(__file__).parents[3] / "docs/figures.md").read_text(encoding="utf-8")


def standard(table, you=0):
    return Narration(table.game, table.view(you), you).standard


@pytest.mark.parametrize(
    ("secret", "rules", "said"),
    [
        ("123", {}, "Perfect play averages 5.2 guesses."),
        ("123", {"paperless": True}, "Perfect play averages 5.2 guesses."),
        ("1234", {"highest": 6, "lowest": 1, "length": 4}, "Perfect play averages 4.3 guesses."),
        ("1234", {"preset": "advanced-4"}, "The best computer averages 5.6 guesses."),
        ("123", {"highest": 7}, ""),
    ],
)
def test_the_figure_is_for_the_rules_that_were_played_and_perfect_only_if_proved(secret, rules, said):
    assert standard(solo("codebreaker", secret, secret, **rules)) == said


def test_a_final_guess_counts_as_it_does_in_the_summary():
    table = Table("disguises").hide("0123456789", "0123456789")
    table.play(0, "guess", digits="0123456789")
    told = Narration(table.game, table.view(0), 0)
    assert (told.summary, told.standard) == (
        "You took 1 question.",
        "The best computer averages 9.0 questions.",
    )


def house_found(**options):
    """After one No to a question and one to a claim. The other side gets Noes too."""
    table = Table("where", **options).hide("01234501", "01234501")
    for seat, house in ((0, None), (1, None), (0, "11234501"), (1, None), (0, "01234501")):
        if house:
            table.play(seat, "claim", house=house)
        else:
            table.send(seat, table.game.read(table.state.rules, "is 1 downstairs")["readings"][0]["move"])
    return table


def test_a_house_is_measured_in_noes_which_a_cap_would_change():
    best = f"the best computer gets {GAMES['where'].pars['classic'].mean:.1f} on average."
    assert standard(house_found()) == f"You got 2 Noes, and {best}"
    assert standard(house_found(), you=1) == f"Seat 0 got 2 Noes, and {best}"
    assert standard(house_found(cap=3)) == ""


def test_nothing_is_said_unless_a_person_found_the_secret():
    assert standard(solo("codebreaker", "123", "456")) == ""
    table = Table("codebreaker", mode="stump", levels=(None, "easy")).hide("123")
    assert table.ask(1, "123").finished
    assert standard(table) == ""


def cell(section, row, column):
    """The number that starts a cell of the first such row in a section of the figures."""
    line = re.search(rf"^\| {row} \|.*", FIGURES.split(f"\n## {section}\n")[1], re.MULTILINE)[0]
    return float(line.split("|")[column + 1].split()[0])


def test_the_pars_that_are_measured_by_sampling_are_the_published_figures():
    where, codebreaker, disguises = (GAMES[key].pars for key in ("where", "codebreaker", "disguises"))
    for preset, par in where.items():
        row = "`expert`" if preset == "classic" else f"`expert`, on `{preset}`"
        assert par.mean == cell("Which Number Where", row, 2)
    assert codebreaker["advanced-6"].mean == cell("Codebreaker", "`advanced-6`", 4)
    for preset, column in (("classic", 1), ("small", 3)):
        assert disguises[preset].mean == pytest.approx(cell("Digit Disguises", "`expert`", column) + 1)
