import html
import json
import re

import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.present.review.plot import Plot
from tests.support.api import create, join
from tests.support.reviews import (
    OPENINGS,
    group_rounds,
    muddled_houses,
    opened,
    paper_code,
    retry,
    solo,
    upload,
)
from tests.support.table import Table


def review(http, table, **query):
    return html.unescape(http.get(f"/r/{upload(http, table)}", params=query).raise_for_status().text)


def steps(page):
    return json.loads(re.search("data-steps='(.*?)'", page)[1])


def test_the_scale_is_logarithmic_and_its_labels_have_room():
    plot = Plot(moves=31, worlds=1000)
    assert plot.points([1000, 100, 1, 0]) == [(0, 0), (3.23, 33.33), (6.45, 100)]
    assert (list(plot.across), plot.down) == ([0, 5, 10, 15, 20, 25, 30], [1, 10, 100, 1000])
    assert Plot(4, 1296).down == [1, 10, 100, 1296]


@pytest.mark.parametrize("key", GAMES)
def test_the_first_screen_has_the_counts_in_words_and_the_ratings_come_later(http, key):
    table, left = opened(key), OPENINGS[key][3]
    page = review(http, table)
    assert f"<td>{left:,}</td>" in page
    assert f"to {left:,} in 2 {table.game.words.questions}." in page
    ratings = f"/api/reviews/{upload(http, table)}/ratings"
    first, repeat = (http.get(f"{ratings}/{row.seq}").json() for row in table.state.history)
    assert first["choice"] != "known"
    assert repeat["choice"] == "known"
    assert repeat["better"]


def test_a_no_that_was_likely_is_shown_turned_round(http):
    table = Table("where").hide("01234501", "01234501")
    table.ask(0, "Is 8 in the top left?")
    table.play(0, "resign")
    rating = http.get(f"/api/reviews/{upload(http, table)}/ratings/{table.last.seq}").json()
    assert "1 in 6" in " ".join(rating["remarks"])
    assert "Is 8 outside the top left?" in " ".join([*rating["remarks"], rating["better"]])


def opens_at(page):
    return int(re.search(r'<match-replay [^>]*data-move="(\d+)"', page)[1])


def test_it_opens_on_the_turning_point_unless_the_link_names_a_move(http):
    table = solo("codebreaker", "789", "111", "123", "456", "000")
    page, seqs = review(http, table), [row.seq for row in table.state.history]
    assert opens_at(page) == seqs[2]
    said = "None of Seat 0’s guesses ruled out a bigger share. It cut 343 codes down to 64."
    assert [step["turning"] for step in steps(page)] == [None, None, said, None, None]
    assert opens_at(review(http, table, move=seqs[0])) == seqs[0]


def test_each_player_is_shown_the_turning_point_of_their_own_search(http):
    fox = create(http, game="codebreaker", mode="versus", answers="automatic")
    owl = join(http, fox.code, "Owl")
    fox.play("hide", code="123"), owl.play("hide", code="456")
    fox.play("guess", code="789"), owl.play("guess", code="789")
    view = fox.play("resign")
    for seat, row in zip((fox, owl), view["history"], strict=True):
        page = http.get(f"/r/{view['review']}", headers={"Cookie": f"sleuth={seat.token}"}).text
        assert opens_at(page) == row["seq"]


def test_questions_that_cannot_be_reasoned_from_are_explained_and_not_rated(http):
    table = muddled_houses()
    page = review(http, table)
    assert "1 unchecked question is left out" in page
    reasons = [step["unrated"] for step in steps(page)]
    assert reasons[0] is None
    assert all(words in why for words, why in zip(("check", "sent back", "ended"), reasons[1:4], strict=True))
    refused = http.get(f"/api/reviews/{upload(http, table)}/ratings/{table.state.history[1].seq}")
    assert (refused.status_code, refused.json()["error"]) == (409, "not_rated")


def test_contradictory_clues_stop_the_line_and_a_correction_mends_it(http):
    table, mended = (paper_code(("123", 0, 0), ("321", 1, 0)) for _ in range(2))
    table.play(0, "resign")
    page = review(http, table)
    assert "After guess 2, no code fitted every clue" in page
    assert "still a secret" in page
    assert [(step["tries"], bool(step["possible"])) for step in steps(page)][1:] == [
        (False, True),
        (False, False),
    ]
    refused = http.post(f"/api/reviews/{upload(http, table)}/tries", json={"before": table.last.seq})
    assert refused.json()["error"] == "secret_unknown"

    mended.play(0, "correct", to=mended.last.seq, exact=0, misplaced=0)
    mended.play(0, "resign")
    assert "A corrected clue counts" in review(http, mended)
    assert steps(review(http, mended))[-1]["left"] == "343 codes were left"


def test_a_group_is_reviewed_round_by_round(http):
    table = group_rounds()
    assert "The group went from 1,000 codes to 1 in 2 guesses" in review(http, table)
    assert "to 343 in 1 guess." in review(http, table, round=2)
    assert "to 343 in 1 guess." in review(http, table, move=table.last.seq, show="projector")
    assert http.get(f"/r/{upload(http, table)}?round=3").json()["error"] == "unknown_round"


@pytest.mark.parametrize("query", [{}, {"show": "projector"}])
def test_a_match_with_no_moves_says_so(http, query):
    table = Table("where", levels=(None,))
    table.play(0, "resign")
    assert "ended before its first question" in review(http, table, **query)


def test_players_words_stay_text(http):
    table = Table("where", "small", answers="players").hide("0123", "0011")
    table.play(0, "rename", name="<b>'Fox")
    table.play(0, "ask", text="<b>Well?", meaning=None)
    table.play(0, "resign")
    page = http.get(f"/r/{upload(http, table)}").text
    assert "&lt;b&gt;Well?" in page
    assert "<b>" not in page


def test_only_a_finished_match_has_a_review_and_its_code_does_not_open_it(http):
    seat = create(http)
    assert seat.view()["review"] is None
    link = seat.play("resign")["review"]
    assert http.get(f"/r/{link}").status_code == 200
    for path in (f"/r/{seat.code}", f"/api/reviews/{seat.code}/file", f"/api/reviews/{link}/ratings/1"):
        assert http.get(path).status_code == 404


@pytest.mark.parametrize("key", GAMES)
def test_trying_from_a_move_keeps_the_secret_and_the_earlier_clues(http, key):
    table = opened(key)
    seat = retry(http, table)
    view = seat.view()
    assert (view["mode"], view["your_turn"], view["secrets"]) == ("solo", True, [None, None])
    (row,), asked = view["history"], table.state.history[0]
    assert (
        row.items()
        >= (table.game.question_fields(asked.question) | table.game.answer_fields(asked.answer)).items()
    )
    assert seat.play("resign")["secrets"][1] == OPENINGS[key][0]


def test_trying_works_for_an_earlier_round_a_paper_secret_and_paperless_play(http):
    paperless = solo("codebreaker", "123", "456", "789", "123", paperless=True)
    for table, before, clues in (
        (group_rounds(), 1, ["145"]),
        (paper_code(("231", 0, 3), ("123", 3, 0)), 1, ["231"]),
        (paperless, 2, ["456", "789"]),
    ):
        seat = retry(http, table, before)
        assert [row["guess"] for row in seat.view()["history"]] == clues
        assert seat.play("guess", code="123")["winner"] == 0


def test_a_try_never_starts_out_finished(http):
    """With the unchecked No left out, all four confirmations fall in one turn."""
    table = Table("where", "small").hide("0123", "0000")
    for number in (1, 2, 3):
        table.ask(0, f"Is {number} in the top left?")
    for seat in (0, 1):
        table.play(seat, "ask", text="Is it raining?", meaning=None)
        table.play(1 - seat, "answer", to=table.last.seq, answer=False)
    table.ask(0, "Is 4 in the top left?")
    table.ask(0, "Is 1 in the top left?")
    table.play(1, "resign")
    view = retry(http, table).view()
    assert (view["finished"], len(view["history"])) == (False, 3)


def test_a_saved_file_downloads_and_a_bad_one_is_refused(http):
    download = http.get(f"/api/reviews/{upload(http, opened('codebreaker'))}/file")
    assert re.fullmatch(r'attachment; filename="[\w-]+\.json"', download.headers["content-disposition"])
    assert http.post("/api/reviews/load", content=download.text.encode("utf-16")).status_code == 201
    refused = http.post("/api/reviews/load", content=download.content[:-30])
    assert (refused.status_code, refused.json()["error"]) == (422, "damaged_file")
