"""Matches on each kind of database, with several processes' worth of connections racing."""

from collections import Counter
from functools import partial
from itertools import cycle

import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.play import keys
from numbersleuth.play.matches import runner
from numbersleuth.play.matches.runner import Player
from numbersleuth.play.paths import stages
from numbersleuth.play.refusals import NotFound
from numbersleuth.store import matches, notebooks
from numbersleuth.store.expiry import expire
from numbersleuth.store.matches import Matches
from numbersleuth.store.tables import metadata
from tests.support import stored
from tests.support.crowd import Pair
from tests.support.waiting import together

CODEBREAKER = GAMES["codebreaker"]


@pytest.fixture
def servers(connect):
    return [Matches(connect()), Matches(connect())]


def person(token, **settings):
    return Player(holders=[keys.digest(token)], **settings)


def versus(server, *players):
    return stored.create(server, CODEBREAKER.setup(mode="versus"), players).code


def guess(server, code, move_id, digits):
    return server.move(code, "fox", None, move_id, {"type": "guess", "code": digits})


def race(servers, jobs):
    """How many succeeded, and how many met each refusal."""
    results = together(*(partial(job, server) for job, server in zip(jobs, cycle(servers))))
    return Counter(result.code if isinstance(result, Exception) else "done" for result in results)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_another_process_replays_a_match_to_the_same_state(servers, game):
    with servers[0].database.writing() as connection:
        pair = Pair(game, port=0, seed=1).store(servers[0], connection, moves=15)
    assert servers[1].get(pair.code).state == pair.state
    seat, move = pair.next_move()
    servers[0].move(pair.code, pair.devices[seat].token, None, "next", move)
    pair.made(seat, move)
    assert servers[1].get(pair.code).state == pair.state


def test_of_racing_moves_exactly_one_is_made(servers):
    for _ in range(5):
        code = versus(servers[0], person("fox", dealt=True), person("owl", dealt=True))
        jobs = [partial(guess, code=code, move_id=str(n), digits=f"00{n}") for n in range(8)]
        assert race(servers, jobs) == {"done": 1, "not_your_turn": 7}
        assert [len(server.get(code).state.history) for server in servers] == [1, 1]


def test_a_move_that_races_its_own_retries_is_made_once_and_never_refused(servers):
    for _ in range(5):
        code = versus(servers[0], person("fox", dealt=True), person("owl", dealt=True))
        assert race(servers, [partial(guess, code=code, move_id="tap", digits="007")] * 8) == {"done": 8}
        assert [asked.question for asked in servers[1].get(code).state.history] == ["007"]


def test_of_racing_joiners_one_gets_the_seat(servers):
    code = versus(servers[0], person("fox"))
    jobs = [partial(Matches.seat, code=code, token=str(n), name=None) for n in range(8)]
    assert race(servers, jobs) == {"done": 1, "match_full": 7}


def test_racing_rematches_are_one_match(servers):
    code = versus(servers[0], person("fox"), person("owl"))
    servers[0].move(code, "fox", None, "out", {"type": "resign"})
    asking = [partial(server.rematch, code, token) for server in servers for token in ("fox", "owl")]
    assert len(set(together(*asking))) == 1


def test_team_mates_writing_notes_at_once_keep_every_cell(servers):
    code = versus(servers[0], person("fox"))
    cells = {f"idea:{n}": f"Is {n} in the “top” row? 🦊" for n in range(8)}
    write = partial(notebooks.write, code=code, token="fox", seat=None)
    assert race(servers, [partial(write, cells={c: v, "both": v}) for c, v in cells.items()]) == {"done": 8}
    with servers[1].database.reading() as connection:
        notes = notebooks.read(connection, servers[1].get(code), 0)
    assert notes.pop("both") in cells.values()
    assert notes == cells


def computer_to_guess(server):
    return stored.create(
        server, CODEBREAKER.setup(mode="stump"), [person("fox", dealt=True), Player(level="easy")]
    ).code


def test_each_computer_turn_is_leased_to_one_process(servers):
    codes = [computer_to_guess(servers[0]) for _ in range(6)]
    leases = together(*(partial(server.lease_computer_turns, 2) for server in servers * 3))
    leases.append(servers[0].lease_computer_turns(6))
    assert sorted(code for lease in leases for code in lease) == sorted(codes)


def test_a_lease_that_runs_out_is_taken_over_and_the_turn_is_made_once(servers, monkeypatch):
    monkeypatch.setattr(matches, "LEASE_SECONDS", 0)
    code = computer_to_guess(servers[0])
    assert [server.lease_computer_turns(1) for server in servers] == [[code], [code]]
    assert servers[0].lease_computer_turns(1, besides=[code]) == []
    asked, move = servers[0].get(code), {"type": "guess", "code": "123"}
    assert race(servers, [partial(Matches.computer_move, asked=asked, move=move)] * 2) == {"done": 2}
    assert len(servers[1].get(code).state.history) == 1


def test_tokens_are_stored_only_as_hashes(servers):
    token = keys.new_token()
    servers[0].seat(versus(servers[0], person("fox")), token, "Owl")
    with servers[0].database.reading() as connection:
        kept = str([connection.execute(table.select()).all() for table in metadata.sorted_tables])
    assert keys.digest(token) in kept
    assert token not in kept


def test_expiry_takes_a_match_with_its_moves_and_seats(servers):
    old, new = (versus(servers[0], person("fox")) for _ in range(2))
    expire(servers[1].database, since=servers[0].get(new).moved_at)
    with pytest.raises(NotFound):
        servers[0].get(old)
    with servers[0].database.reading() as connection:
        left = [
            len(connection.execute(metadata.tables[name].select()).all()) for name in ("moves", "holders")
        ]
    assert left == [1, 1]


def test_words_that_need_reading_are_turned_back_without_the_write_lock(servers, monkeypatch):
    players = [person("fox"), Player(level="easy")]
    code = stored.create(servers[0], GAMES["where"].setup(), players).code
    monkeypatch.setattr(servers[0].database, "writing", lambda: pytest.fail("It took the lock."))
    with pytest.raises(matches.Unread):
        servers[0].move(code, "fox", None, "first", {"type": "ask", "text": "is 3 upstairs"})


def test_a_stage_is_stored_with_its_match_and_left_out_of_a_devices_list(servers):
    first, second = servers
    stage = first.add(stages.begin("codebreaker", "circles", None, keys.digest("fox")))
    ordinary = first.add(runner.as_ordered(keys.digest("fox"), "codebreaker"))
    assert second.get(stage.code).state.setup.stage == "circles"
    assert [match.code for match, _ in second.held_by("fox", 5)] == [ordinary.code]
