import pytest

from tests.paper.reading import pages, words
from tests.support.puzzles import LONG_WINDED, frozen_link, stored


def test_a_puzzles_page_is_the_same_whatever_its_solution(server, http):
    links = frozen_link(server), frozen_link(server, solution="999", steps=[])
    first, second = (http.get(link).text.replace(link.removeprefix("/p/"), "") for link in links)
    assert first == second
    assert 'aria-label="1 5 2"' in first
    assert http.get(f"{links[0]}/solution").json()["steps"][-1]["text"] == "The code is 071."


def test_one_link_makes_a_puzzle(server, http):
    page = http.get("/puzzles/new?game=codebreaker&preset=beginner", follow_redirects=True)
    posed = stored(server, str(page.url))
    assert (posed.preset, posed.puzzle.grade) == ("beginner", "easy")
    assert "/puzzles/new?game=codebreaker&amp;preset=beginner" in page.text


@pytest.mark.parametrize("record", LONG_WINDED, ids=lambda record: record["game"])
def test_an_old_puzzle_has_the_same_deductions_in_short_steps(server, http, record):
    link, old = frozen_link(server, **record), record["steps"]
    assert max(len(step["text"].split()) for step in old) > 35
    stages = set()
    for place, step in enumerate(old):
        if not step["facts"]:
            continue
        hint = http.post(f"{link}/hint", json={"start": place}).json()
        made = {(f["slot"], f["value"], f["holds"]) for short in hint["steps"] for f in short["facts"]}
        assert (hint["place"], made) == (place, set(map(tuple, step["facts"])))
        assert all(len(short["text"].split()) <= 35 for short in hint["steps"])
        stages.update(short["stage"] for short in hint["steps"])
    assert stages >= {"suppose", "clash", "rub out"}


@pytest.mark.parametrize(
    ("game", "preset", "rules"),
    [
        ("where", "small", ["Where are 1 to 4? Rooms can be shared or empty. “Next to” means", "not prime"]),
        ("where", "picture", ["Where is everyone? Rooms", "A stack is two rooms"]),
        ("codebreaker", "beginner", ["3 digits from 1 to 5, which are all different", "in the wrong place"]),
        ("disguises", "small", ["A to F are the digits 0 to 5", "“Not a letter” means"]),
    ],
)
def test_a_puzzle_states_its_own_rules(http, game, preset, rules):
    page = http.get(f"/puzzles/new?game={game}&preset={preset}", follow_redirects=True)
    assert [rule for rule in rules if rule not in " ".join(page.text.split())] == []


def test_marks_that_mean_nothing_are_passed_over(server, http):
    marks = {"x": "yes", "9:9": "no", "0:1": "maybe", "-1:0": "no", "": ""}
    assert http.post(f"{frozen_link(server)}/hint", json={"marks": marks}).json()["place"] == 0


def test_a_sheet_downloads_with_its_options(http):
    options = {"preset": "beginner", "paper": "letter", "count": 3, "seed": 8, "heading": '4B "#x"'}
    response = http.get("/print/codebreaker/puzzles.pdf", params=options)
    assert response.headers["content-type"] == "application/pdf"
    assert 'filename="codebreaker-beginner-puzzles-8-letter.pdf"' in response.headers["content-disposition"]
    *slips, key = pages(response.content)
    assert len(slips) == 2
    assert '4B "#x"' in words(key)


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("/p/nothing", 404, "no puzzle at this link"),
        ("/p/nothing/solution", 404, "no puzzle at this link"),
        ("/puzzles?game=chess", 422, "no game called"),
        ("/puzzles/new", 422, "game"),
        ("/puzzles/new?game=codebreaker&preset=huge", 422, "no preset"),
        ("/puzzles/new?game=codebreaker&grade=mixed", 422, "easy, medium or hard"),
        ("/puzzles/new?game=codebreaker&options=length=9", 422, "from 2 to 6"),
        ("/puzzles?options=colours=6", 422, "no option"),
        ("/daily/chess", 422, "no game called"),
        ("/daily/where/2027-02-29", 422, "has no day 29"),
        ("/daily/where/tomorrow", 422, "year-month-day"),
        ("/p/day1.where.2027-1-4", 404, "no puzzle at this link"),
        ("/print?game=codebreaker&preset=huge", 422, "no preset"),
        ("/print/codebreaker/poster.png", 422, "no sheet"),
        ("/print/codebreaker/puzzles.pdf?count=5000", 422, "from 1 to 120"),
        ("/print/codebreaker/charts.pdf?heading=四", 422, "can’t draw"),
    ],
)
def test_a_bad_address_names_its_cause(http, address, status, cause):
    response = http.get(address)
    assert response.status_code == status
    assert cause in response.json()["message"]


def test_a_puzzle_says_when_some_clues_are_spare(server, http):
    assert "You may not need them all." in http.get(frozen_link(server, spare=True)).text
    assert "need them all" not in http.get(frozen_link(server)).text
