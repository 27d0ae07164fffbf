import re
from itertools import pairwise

import pytest

from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.registry import GAMES, find_coach
from numbersleuth.paper import press
from numbersleuth.paper.catalogue import sheets_of
from tests.paper.ink import collisions
from tests.paper.reading import MM, pages, paints, runs, words

SIZES = {"a4": (210, 297), "letter": (216, 279)}
SHEETS = [
    (game.key, sheet.name, preset, paper)
    for game in GAMES.values()
    for sheet in sheets_of(game)
    for preset in sheet.presets
    for paper in SIZES
]
WIDEST_HEADING = "W" * press.HEADING_LIMIT
STANDS = [("where", "stand", "MINE", "THEIRS"), ("disguises", "stand", "MINE", "THEIRS")]
STANDS += [("where", "picture-house", "Who is hiding where?", "MINE")]


def printed(*what, **options):
    return pages(press.pdf(press.order(*what, **options)))


def check_page(page, paper, game):
    width, height = SIZES[paper]
    assert (round(page.mediabox.width / MM), round(page.mediabox.height / MM)) == (width, height)
    text = runs(page)
    assert not [run for run in text if not (6 < run.x < width - 6 and 6 < run.y < height - 6)]
    assert any(GAMES[game].credit in run.text for run in text)
    assert not collisions(page)
    for font in page["/Resources"]["/Font"].values():
        assert re.search("Fredoka|SourceSans", font["/BaseFont"])


def black_and_white(page):
    return all(set(paint) in ({0}, {1}) for paint in paints(page))


@pytest.mark.parametrize(
    ("game", "sheet", "preset", "paper"), [one for one in SHEETS if "puzzles" not in one]
)
def test_a_sheet_fits_its_paper_credits_the_inventor_and_photocopies(game, sheet, preset, paper):
    sheets = printed(game, sheet, preset, paper, heading=WIDEST_HEADING)
    counts = {"picture": 2, "lesson": 6 if sheet in ("lesson-2", "lesson-6") else 4}  # two have a puzzle
    assert len(sheets) == counts.get(sheet.split("-")[0], 1)
    for page in sheets:
        check_page(page, paper, game)
        assert black_and_white(page) != sheet.endswith("colour")


@pytest.mark.parametrize(("game", "sheet", "preset", "paper"), [one for one in SHEETS if "puzzles" in one])
def test_a_class_set_fits_under_a_heading_that_wraps(game, sheet, preset, paper):
    options = {"count": 1, "grade": "easy", "seed": 7, "worked": True}
    for page in printed(game, sheet, preset, paper, heading=WIDEST_HEADING, **options):
        check_page(page, paper, game)


def test_a_heading_that_cannot_wrap_stays_clear_of_the_name():
    assert not collisions(printed("codebreaker", heading="Ǆ" * press.HEADING_LIMIT)[0])


@pytest.mark.parametrize(
    "heading", ["कक्षा चार", "الصف الرابع", "Year 4 کلاس", "ﻻ", "বাংলা", "ห้องสี่", "4학년", "🦊"]
)
def test_a_heading_that_would_be_drawn_wrongly_is_refused(heading):
    with pytest.raises(Malformed, match="can’t draw that heading"):
        printed("codebreaker", heading=heading)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_preset_has_a_game_sheet_puzzles_and_a_guide(game):
    for preset in game.presets:
        first, *others = [sheet.name for sheet in sheets_of(game) if preset in sheet.presets]
        assert {"puzzles", "guide"} <= set(others)
        assert press.order(game.key, preset=preset).sheet.name == first


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize(("game", "sheet", "on_lid", "on_table"), STANDS)
def test_a_folded_stand_reads_the_right_way_up_from_both_sides(game, sheet, on_lid, on_table, paper):
    text = runs(printed(game, sheet, None, paper)[0])
    valley, ridge, heel = sorted(run.y for run in text if run.text.startswith("fold "))
    assert ridge - valley == pytest.approx(heel - ridge, abs=0.5), "the tent's two sides are equal"
    # Paper runs down the far side of the ridge, so only what lies there is turned round.
    for run in text:
        if min(abs(run.y - fold) for fold in (valley, ridge, heel)) > 2:
            assert run.upside_down == (ridge < run.y < heel), run
    assert valley < next(run.y for run in text if run.text == on_lid) < ridge
    assert next(run.y for run in text if run.text == on_table) < valley
    facing_them = [run.text for run in text if run.upside_down]
    assert GAMES[game].title in facing_them
    assert "Hide" in facing_them
    assert "MINE" not in facing_them


@pytest.mark.parametrize("preset", ["classic", "small"])
def test_the_stand_follows_the_presets_board(preset):
    grid = GAMES["where"].grid(GAMES["where"].rules(preset))
    text = words(*printed("where", "stand", preset))
    named = re.findall("(?:TOP|BOTTOM) (?:LEFT|MIDDLE|RIGHT)", text)
    assert named == [name.removeprefix("the ").upper() for name in grid.value_names] * 2
    assert f"the numbers 1 to {len(grid.slots)} " in text


def test_the_picture_house_has_two_sets_of_pieces():
    pieces = words(printed("where", "picture-house")[1])
    for name in ("Grandma", "Grandpa", "Mum", "Dad", "Girl", "Boy", "Cat", "Dog"):
        assert pieces.count(name) == 2


@pytest.mark.parametrize(
    "heading", ['#panic("x") *b* _i_ $x$ ]', '#read("/press.py") // \\', "Année 4 · Τάξη · Класс", "<b>&amp;"]
)
def test_a_heading_stays_text(heading):
    assert heading in words(*printed("codebreaker", heading=heading))


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("chess",), {}, "no game called “chess”"),
        (
            ("codebreaker", "../where/stand"),
            {},
            "Choose charts, big-chart, puzzles, guide, lesson-1 or lesson-2",
        ),
        (("codebreaker", None, "huge"), {}, "no preset “huge”"),
        (("where", "stand", "picture"), {}, "doesn’t suit the preset “picture”"),
        (("where", None, None, "a3"), {}, "Choose a4 or letter"),
        (("where",), {"heading": "x" * 41}, "40 letters or fewer"),
        (("where",), {"heading": "四年级"}, "can’t draw that heading"),
        (("where",), {"count": 3}, "has no puzzles"),
        (("where", "puzzles"), {"count": 0}, "from 1 to 120"),
        (("where", "puzzles"), {"count": 121}, "from 1 to 120"),
        (("where", "puzzles"), {"grade": "fiendish"}, "easy, medium, hard or mixed"),
    ],
)
def test_a_bad_order_names_its_cause(arguments, options, message):
    with pytest.raises(Malformed, match=message):
        printed(*arguments, **options)


@pytest.mark.parametrize(
    ("game", "preset", "paper"),
    [(key, "classic", "letter") for key in GAMES]
    + [("where", "picture", "a4"), ("where", "picture-small", "letter"), ("where", "small", "letter")],
)
def test_a_class_set_prints_every_clue_and_keeps_the_answers_apart(game, preset, paper):
    wanted = press.order(game, "puzzles", preset, paper, count=3, seed=7, worked=True)
    first, second, key, *working = pages(press.pdf(wanted))
    for page in (first, key, working[0]):
        check_page(page, paper, game)
        assert black_and_white(page)
    assert "Answer key" in words(key)
    found, steps = GAMES[game], squeezed(words(*working))
    slips = re.split("Puzzle [0-9]", words(first, second))[1:]
    for slip, puzzle in zip(
        slips, wanted.puzzles.make(find_coach(found.key), found.rules(preset)), strict=True
    ):
        for clue in puzzle.clues:
            parts = (clue.seq, found.say_question(clue.question), found.say_answer(clue.answer))
            assert re.search("{}{}(=|is)?{}".format(*map(re.escape, map(squeezed, parts))), squeezed(slip))
        for step in puzzle.steps:
            assert squeezed(step.text)[:25] in steps


def test_a_long_list_of_clues_shrinks_to_fit_its_half_page(monkeypatch):
    clues = [{"text": f"Is this question {number}?", "answer": True} for number in range(22)]
    fields = {"clues": clues, "solution": "0123", "grade": "easy", "steps": []}
    monkeypatch.setattr(press, "puzzle_fields", lambda *_: fields)
    text = runs(printed("where", "puzzles", "small", "letter", count=1, grade="easy", seed=1)[0])
    heights = [run.y for run in text if run.text.startswith("Is this")]
    gaps = [above - below for above, below in pairwise(heights)]
    assert gaps == pytest.approx([gaps[0]] * 21, abs=0.01)
    assert heights[-1] > next(run.y for run in text if "invented" in run.text) + 3


def squeezed(text):
    return "".join(str(text).split())


def test_thirty_puzzles_have_a_one_page_key_that_matches_them():
    wanted = press.order("codebreaker", "puzzles", "beginner", "letter", seed=3)
    *slips, key = pages(press.pdf(wanted))
    game = GAMES["codebreaker"]
    solutions = [
        puzzle.solution for puzzle in wanted.puzzles.make(find_coach(game.key), game.rules("beginner"))
    ]
    assert len(slips) == 15
    assert len(set(solutions)) == 30
    assert "".join(f"{number}{code}" for number, code in enumerate(solutions, 1)) in squeezed(words(key))
