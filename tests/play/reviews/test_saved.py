import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import func, select

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core import referee
from numbersleuth.games.core.refusals import Illegal, Malformed
from numbersleuth.games.registry import GAMES, find_coach
from numbersleuth.play.matches.runner import Player
from numbersleuth.play.reviews import saved
from numbersleuth.store import tables
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support.reviews import SMALL, as_saved, group_rounds, muddled_houses, paper_code, played_out, solo
from tests.support.stored import create
from tests.support.table import Table

FROZEN = Path(__file__).parents[2] / "fixtures" / "saved"


@pytest.fixture(scope="module")
def matches(tmp_path_factory):
    database = Database(f"sqlite:///{tmp_path_factory.mktemp('saved') / 'test.db'}")
    yield Matches(database)
    database.close()


def stored(matches):
    with matches.database.reading() as connection:
        counts = (select(func.count()).select_from(table) for table in (tables.matches, tables.moves))
        return [connection.scalar(count) for count in counts]


def load_bytes(matches, data):
    return matches.add(saved.read(data))


def save(matches, match):
    return saved.save(match, matches.log(match))


def load(matches, content):
    return load_bytes(matches, json.dumps(content).encode())


def corrected():
    table = paper_code(("123", 0, 0), ("321", 1, 0))
    table.play(1, "challenge", clues=[row.seq for row in table.state.history])
    table.play(0, "correct", to=table.last.seq, exact=0, misplaced=0)
    table.play(0, "halt")
    return table


def comings_and_goings():
    """The group goes on without its codemaker, who comes back for the next code."""
    table = Table("codebreaker", mode="group", answers="players", levels=[None] * 3).hide("123")
    table.ask(1, "132")
    table.play(1, "drop", seat=0)
    table.ask(2, "123")
    table.play(0, "return")
    table.play(2, "hide", code="456")
    table.play(0, "stop")
    return table


def second_thoughts():
    """A code goes on paper twice, a clue is corrected to a crack, and the computer takes over the seeking."""
    table = Table("codebreaker", answers="players", levels=(None, "easy"))
    table.play(1, "hide", code="007")
    for move in ("hide", "unhide", "hide"):
        table.play(0, move, paper=True)
    table.ask(0, "123")
    table.ask(1, "456")
    table.play(0, "clue", to=table.last.seq, exact=0, misplaced=0)
    table.play(0, "correct", to=table.last.seq, exact=3, misplaced=0)
    table.play(0, "handover", name="Robot", level="medium")
    table.ask(0, "007")
    table.play(0, "rename", name="Zoë")
    return table


def insisted():
    table = Table("where", "small", answers="players").hide("0123", "0011")
    table.ask(0, "Is 1 in the top left?")
    table.play(1, "answer", to=table.last.seq, answer=False, insist=True)
    table.play(0, "resign")
    return table


@pytest.mark.parametrize(
    "make",
    [
        *(pytest.param(lambda key=key: played_out(key, SMALL[key]), id=key) for key in GAMES),
        *(group_rounds, muddled_houses, corrected, insisted, comings_and_goings, second_thoughts),
    ],
)
def test_a_match_comes_back_as_it_was(matches, make):
    table = make()
    first = load(matches, as_saved(table))
    text = save(matches, first)
    again = load_bytes(matches, text.encode())
    assert json.loads(text) == as_saved(table)
    assert Matches(matches.database).reviewed(again.review_id).state == table.state
    assert again.review_id != first.review_id


def test_a_sealed_match_stays_sealed(matches):
    assert load(matches, as_saved(solo("codebreaker", "007")) | {"sealed": True}).state.setup.sealed


def test_a_match_that_ran_into_the_limit_on_moves_loads(matches, monkeypatch):
    monkeypatch.setattr(referee, "MOVE_LIMIT", 4)
    table = solo("codebreaker", "007", "123")
    assert load(matches, as_saved(table)).state == table.state


def test_a_running_match_cannot_be_saved(matches):
    match = create(matches, GAMES["codebreaker"].setup(), [Player("Fox"), Player(level="easy")])
    with pytest.raises(Illegal, match="finished"):
        save(matches, match)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_that_has_been_through_notepad_loads(matches, encoding):
    table = Table("codebreaker").hide("007", "123")
    table.play(0, "rename", name="Zoë 🦊")
    table.play(1, "resign")
    text = save(matches, load(matches, as_saved(table)))
    assert load_bytes(matches, text.replace("\n", "\r\n").encode(encoding)).state == table.state


GOOD = json.dumps(as_saved(solo("codebreaker", "007", "070", "007")), indent=1)


def changed(old, new):
    assert old in GOOD
    return GOOD.replace(old, new, 1).encode("cp1252")


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        (b"", "not_a_saved_game", "empty"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "not_a_saved_game", "not a saved game"),
        (b'{"moves": []}', "not_a_saved_game", "not a saved game"),
        (b'["numbersleuth-match"]', "not_a_saved_game", "not a saved game"),
        (GOOD[:-40].encode(), "damaged_file", "end is missing"),
        (changed('"game":', '"game"'), "damaged_file", "Line 4"),
        (f"{GOOD}\nThanks!".encode(), "damaged_file", "Line .* can’t be read"),
        (changed("Seat 0", "Zoë"), "damaged_file", "UTF-8"),
        (changed('"version": 4', '"version": 5'), "newer_file", "newer Number Sleuth"),
        (changed('"version": 4', '"version": "1"'), "damaged_file", "version"),
        (changed('"version": 4', '"version": ' + "9" * 5000), "damaged_file", "can’t be read"),
        (changed('"codebreaker"', '"chess"'), "damaged_file", "no game called “chess”"),
        (changed('"length": 3', '"length": 30'), "damaged_file", "“length” must be from 2 to 6"),
        (changed('"moves"', '"mov"'), "damaged_file", "moves is missing"),
        (changed('"code": "007"', '"code": 7'), "damaged_file", "Move 3, on line 35, .* text"),
        (changed('"hide"', '"HIDE"'), "damaged_file", "Move 3, on line 35, .* “HIDE” is not a move"),
        (changed('"exact": 1', '"exact": 0'), "damaged_file", "Move 5, .*clue doesn’t fit the code"),
        (changed('"to": 4', '"to": 3'), "damaged_file", "Move 5"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause_and_stores_nothing(matches, data, code, cause):
    before = stored(matches)
    with pytest.raises(Malformed, match=cause) as refusal:
        load_bytes(matches, data)
    assert (refusal.value.code, stored(matches)) == (code, before)


def lines_of(matches, table):
    return save(matches, load(matches, as_saved(table))).splitlines()


def without(lines, index):
    return [*lines[:index], *lines[index + 1 :]]


def twice(lines, index):
    return [*lines[: index + 1], *lines[index:]]


def swapped(lines, index):
    return [*lines[:index], lines[index + 1], lines[index], *lines[index + 2 :]]


@pytest.mark.parametrize("spoil", [without, twice, swapped])
@pytest.mark.parametrize("key", GAMES)
def test_a_move_that_is_missing_or_out_of_place_is_found_by_its_line(matches, key, spoil):
    lines = lines_of(matches, played_out(key, SMALL[key]))
    asking = [f'"type": "{kind}"' for kind in GAMES[key].asking]
    first = next(index for index, line in enumerate(lines) if any(kind in line for kind in asking))
    for index in range(first, len(lines) - 4):
        with pytest.raises(Malformed) as refusal:
            saved.read("\n".join(spoil(lines, index)).encode())
        message = refusal.value.message
        assert int(re.search(r"line (\d+)", message)[1]) - 1 in (index, index + 1), message
        assert "file" in message
        assert not re.search(r"Wait|[Yy]ou|Fox|Owl", message)


@pytest.mark.parametrize("indent", [None, 1, "\t"])
def test_a_line_is_found_however_the_file_is_laid_out(indent):
    content = {"note": ['"moves": [', {"moves": [1, 2]}]} | as_saved(solo("codebreaker", "007", "070", "007"))
    content["moves"][4] = "here"
    text = json.dumps(content, indent=indent)
    line = text[: text.index('"here"')].count("\n") + 1
    with pytest.raises(Malformed, match=f"Move 5, on line {line},"):
        saved.read(text.encode())


def test_what_is_too_big_to_load_is_not_saved(matches, monkeypatch):
    match = load(matches, as_saved(solo("codebreaker", "007", "070")))
    size = len(save(matches, match).replace("\n", "\r\n"))
    monkeypatch.setattr(saved, "MOST_BYTES", size)
    assert save(matches, match)
    monkeypatch.setattr(saved, "MOST_BYTES", size - 1)
    with pytest.raises(Illegal, match="review’s link"):
        save(matches, match)


def test_each_move_of_a_file_is_applied_once_and_none_by_the_server(matches, monkeypatch):
    table, applied = played_out("where", "small"), []
    apply = referee.apply
    monkeypatch.setattr(referee, "apply", lambda *given: applied.append(1) or apply(*given))
    draft = saved.read(json.dumps(as_saved(table)).encode())
    assert len(applied) == len(table.log)
    assert matches.reviewed(matches.add(draft).review_id).state == table.state
    assert len(applied) == len(table.log)


def test_an_unfinished_file_is_refused(matches):
    with pytest.raises(Malformed, match="stops before its end"):
        load(matches, as_saved(paper_code(("123", 0, 0))))


def places(value, path=()):
    """The path to everything inside some JSON."""
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inside:
        yield (*path, key)
        yield from places(each, (*path, key))


ODD_VALUES = [None, True, -1, 0, 1, 7, 2**40, 0.5, "", "x", "ask", "join", [], [[]], [1], {}, {"type": []}]
SAMPLES = [as_saved(make()) for make in (muddled_houses, corrected, group_rounds, second_thoughts)]
SAMPLES.append(as_saved(solo("disguises", "0123456789", "A+B", "0123456789")))


@settings(max_examples=400)
@given(st.data())
def test_any_one_change_either_loads_whole_or_is_refused(matches, data):
    content = json.loads(json.dumps(data.draw(st.sampled_from(SAMPLES))))
    *path, last = data.draw(st.sampled_from(list(places(content))))
    holder = content
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(st.sampled_from(ODD_VALUES))
    before = stored(matches)
    try:
        match = load(matches, content)
    except Malformed:
        assert stored(matches) == before
    else:
        assert Matches(matches.database).reviewed(match.review_id).state == match.state


# The winner, the secrets, each seat's questions, and the worlds that its first four clues left.
FROZEN_RESULTS = {
    "codebreaker": (0, ("007", "123"), (5, 10), [1, 3]),
    "disguises": (0, ("0123456789", "5820913746"), (8, 7), [588, 1272]),
    "where": (1, ("01234501", "52203114"), (21, 28), [118_800, 5460]),
    "picture-house": (0, ("01234501", "52203114"), (29, 10), [173_340, 115_200]),
}


@pytest.mark.parametrize("name", sorted({*GAMES, *FROZEN_RESULTS}))
def test_files_from_the_first_release_open_with_the_same_result(matches, name):
    """If this fails, mend the code. People have files like these."""
    match = load_bytes(matches, (FROZEN / f"{name}.json").read_bytes())
    view = match.view(None)
    left = [
        find_coach(match.game.key).knowledge(Situation(view.rules, match.view(seat).clues[:4])).remaining
        for seat in (0, 1)
    ]
    assert (view.winner, view.secrets, view.asked, left) == FROZEN_RESULTS[name]
    assert [seat.name for seat in view.seats] == ["Fox", "Zoë"]


# The winner, and each seat's name, whether it is there, and the codes that it cracked.
FROZEN_SEATS = {
    "version-2-group": (2, [("Seat 0", True, 0), ("Seat 1", True, 0), ("Seat 2", True, 1)]),
    "version-3-delegated": (0, [("Seat 0", True, 1), ("Seat 1", True, 1)]),
    "version-4-handicap": (1, [("Ten", True, 1), ("Six", True, 1)]),
    "version-2-paper": (1, [("Zoë", True, 1), ("Seat 1", True, 1)]),
}


@pytest.mark.parametrize("name", FROZEN_SEATS)
def test_files_of_later_versions_open_with_the_same_result(matches, name):
    state = load_bytes(matches, (FROZEN / f"{name}.json").read_bytes()).state
    assert (state.winner, [(s.name, s.present, s.solved) for s in state.seats]) == FROZEN_SEATS[name]


def test_the_example_in_the_docs_loads(matches):
    page = (Path(__file__).parents[3] / "docs" / "coaching.md").read_text(encoding="utf-8")
    assert load_bytes(matches, page.split("```json")[1].split("```")[0].encode()).state.winner == 0
