"""The study board's addresses: what they show, what they refuse, and that links keep their meaning."""

import html
import json
import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from numbersleuth.games.core.state import Exchange
from numbersleuth.games.registry import GAMES
from numbersleuth.games.where.asked import Asked
from numbersleuth.play.study import links
from numbersleuth.play.study.study import MOST_CLUES, Study
from tests.games.where import heavy
from tests.support.reviews import OPENINGS, opened, solo, upload
from tests.support.study import LOCK

# Links in format 1, with what each showed. Never change them: they may have been shared.
FROZEN = json.loads((Path(__file__).parents[2] / "fixtures" / "study-links-format-1.json").read_text("utf-8"))


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())


class Board:
    def __init__(self, http, key, query=""):
        self.http, self.path = http, f"/study/{key}"
        page = http.get(self.path + query).raise_for_status().text
        self.at = json.loads(re.search("data-position='([^']+)'", page)[1])["at"]

    def ask(self, route, **fields):
        return self.http.post(f"{self.path}/{route}", json={"at": self.at, **fields})

    def change(self, kind, **fields):
        reply = self.ask("changes", change={"type": kind, **fields}).raise_for_status().json()
        self.at, self.brief = reply["at"], reply["brief"]
        return {name: words(markup) for name, (_, markup) in reply["regions"].items()}

    def refusal(self, kind, **fields):
        reply = self.ask("changes", change={"type": kind, **fields})
        assert reply.status_code == 422
        return reply.json()["message"]


def test_a_lock_is_opened_and_becomes_a_puzzle_of_the_clues_that_are_on(http):
    board = Board(http, "codebreaker")
    unsolved = http.get(f"{board.path}/puzzle?at={board.at}")
    assert (unsolved.status_code, "1,000 codes fit" in unsolved.text) == (409, True)
    shown = board.change("paste", text=f"042=0,0 {LOCK}")
    assert "Clues 1 and" in shown["clues"]
    shown = board.change("switch", clue=1)
    assert (shown["tally"], shown["worlds"]) == ("1 code left", "The only code that fits 0 4 2")
    link = http.get(f"{board.path}/puzzle?at={board.at}").headers["location"]
    assert "fits all 5 clues. You may not need them all." in words(http.get(link).text)
    assert http.post(f"{link}/check", json={"answer": "042"}).json()["right"]
    assert http.post(f"{link}/check", json={"answer": "999"}).json()["clue"] == 1
    assert "042" in http.get(f"{link}/solution").json()["steps"][-1]["text"]


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        ("codebreaker", "682=1,0\n\n61=0,1", "Line 3: .*3 digits"),
        ("codebreaker", "682=2,1", "Line 1: "),
        ("codebreaker", "# only a heading", "no clues in that"),
        ("codebreaker", "682=1,0 " * (MOST_CLUES + 1), f"holds {MOST_CLUES} clues"),
        ("disguises", "A+B=C\nA+Z=C", "Line 2: .*“Z” is not a letter"),
        ("where", "is 3 upstairs? yes\nis 1 above 2? no", "Line 2: .*could mean"),
        ("where", "is 3 upstairs? yes\n" * (MOST_CLUES + 1), "too much to paste"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_paste_is_refused_whole_with_its_cause(http, key, text, message):
    assert re.search(message, Board(http, key).refusal("paste", text=text))


def test_a_typed_clue_is_read_back_and_stays_text(http):
    board = Board(http, "where")
    assert (
        "is 3 upstairs Read as: Is 3 in the top row?"
        in board.change("paste", text="is 3 upstairs=yes")["clues"]
    )
    read = http.post(f"{board.path}/readings?at={board.brief}", json={"text": "what about 5"}).json()
    assert read["readings"][0]["text"] == "Is 5 in the top row?"
    move = read["readings"][0]["move"] | {"text": "<b>'bold\""}
    assert "<b>'" not in board.ask("odds", question=move).json()["html"]
    assert "<b>'bold\"" in board.change("tell", question=move, answer={"answer": False})["clues"]
    assert "can’t read clue 3" in board.refusal(
        "tell", question=move | {"meaning": None}, answer={"answer": True}
    )
    assert "no clue 9" in board.refusal("remove", clue=9)


def test_clues_keep_their_words_under_other_rules_or_else_are_named(http):
    board = Board(http, "where")
    board.change("paste", text="is 1 in the bottom left? yes\nis 7 upstairs? no")
    board.change("switch", clue=2)
    assert "Clue 2 doesn’t fit those rules" in board.ask("rules", preset="small").json()["message"]
    page = words(http.get(board.ask("rules", preset="small", options={"numbers": 7}).json()["path"]).text)
    assert f"{4**6:,} houses left" in page
    assert "Is 1 in the bottom left? Yes" in page
    assert "256 houses left" in words(
        http.get(board.ask("rules", preset="small", keeping=False).json()["path"]).text
    )


def test_too_much_work_is_refused_however_it_comes(http):
    game, board = GAMES["where"], Board(http, "where")
    move = game.question_move(Asked.of(heavy.foursomes()))
    assert "too long" in board.refusal("tell", question=move, answer={"answer": True})
    assert board.ask("odds", question=move).json()["error"] == "too_hard"
    study = Study(game.setup()).adding(Exchange(0, Asked.of(each), True) for each in heavy.middling(60))
    reply = http.get(links.path(study))
    assert reply.status_code == 422
    assert re.search(r"Clue \d+: .*on top of the clues before it", reply.text)


@pytest.mark.parametrize("link", FROZEN, ids=lambda link: link["path"][:20])
def test_old_links_keep_their_meaning(http, link):
    page = words(http.get(link["path"]).text)
    assert [part for part in link["shows"] if part not in page] == []


def packed(content):
    return "1." + urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_a_damaged_link_says_so(http):
    whole = Board(http, "codebreaker").at
    rules = {"game": "codebreaker", "preset": "classic", "rules": {"length": 3}, "clues": []}
    damaged = [whole[:-3], whole[2:], "1.", "é", Board(http, "where").at, packed(b"[]"), packed(b" " * 10**6)]
    for at in *damaged, packed(json.dumps(rules).encode()), packed(b"[" * 10**5):
        reply = http.get("/study/codebreaker", params={"at": at})
        assert (reply.status_code, "Was it cut short?" in reply.text) == (422, True), at
    assert "A newer Number Sleuth" in http.get(f"/study/codebreaker?at=2{whole[1:]}").text


@pytest.mark.parametrize("key", GAMES)
def test_a_review_leads_to_the_board_before_or_after_a_move(http, key):
    table = opened(key)
    link = f"/r/{upload(http, table)}/study?move={table.state.history[0].seq}"
    assert "Study any game." in http.get(link, follow_redirects=True).text
    after = http.get(f"{link}&after=true", follow_redirects=True).text
    assert f"{OPENINGS[key][3]:,} {GAMES[key].words.worlds} left" in words(after)


def test_a_review_with_too_many_clues_sends_those_that_ruled_something_out(http):
    table = solo("codebreaker", "999", *["123"] * MOST_CLUES, "456")
    link = f"/r/{upload(http, table)}/study?move={table.state.history[-1].seq}&after=true"
    page = http.get(link, follow_redirects=True).text
    assert ("64 codes left" in words(page), page.count("Change clue")) == (True, 2)
