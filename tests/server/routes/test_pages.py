"""Pages that need no browser to check."""

import re
from types import SimpleNamespace

import httpx
import pytest
from starlette.datastructures import URL

from numbersleuth.games.codebreaker import score
from numbersleuth.games.registry import GAMES
from numbersleuth.server import addresses
from numbersleuth.server.site import Settings
from tests.support.api import create
from tests.support.server import Server

HTML = {"Accept": "text/html"}


def invitation(http, **headers):
    host = create(http, mode="versus")
    return host.code, http.get(f"/m/{host.code}", headers={"Cookie": f"sleuth={host.token}", **headers}).text


@pytest.mark.parametrize(
    ("key", "inventor"), [("codebreaker", "Gaskins"), ("where", "Butler"), ("disguises", "Butler")]
)
def test_rules_pages_credit_the_inventor(http, key, inventor):
    assert inventor in http.get(f"/rules/{key}").raise_for_status().text


@pytest.mark.parametrize("key", GAMES)
def test_every_game_is_on_the_home_page_and_can_be_started(http, key):
    assert f'href="/play/{key}"' in http.get("/").text
    assert "Play the computer" in http.get(f"/play/{key}").text


def test_the_api_page_lists_the_routes(http):
    assert "POST /api/matches/{code}/moves" in http.get("/api").text


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/join?code=zz+22", "no game with the code “ZZ22”"),
        ("/join?code=%3F", "letters and digits"),
        ("/x", "no page"),
    ],
)
def test_a_wrong_address_gets_a_page_that_names_the_cause(http, path, cause):
    response = http.get(path, headers=HTML, follow_redirects=True)
    assert response.status_code in (404, 422)
    assert cause in response.text


def test_names_stay_text(http):
    host = create(http, name="<b>Fox</b>")
    assert "&lt;b&gt;Fox" in (page := http.get(f"/m/{host.code}").text)
    assert "<b>Fox" not in page


def test_a_host_on_localhost_is_told_how_to_let_others_join(http):
    _, page = invitation(http)
    assert "--lan" in page
    assert "/j/" not in page


def test_an_invitation_uses_the_address_that_the_host_used(http):
    code, page = invitation(http, Host="sleuth.school.test:8000")
    assert f"http://sleuth.school.test:8000/j/{code}" in page


def test_an_impossibly_long_host_gives_no_invitation(http):
    assert "--lan" in invitation(http, Host="a" * 3000)[1]


def test_an_invitation_uses_the_public_address(tmp_path):
    with (
        Server(tmp_path, "--public-url", "https://sleuth.example/", warm=False) as server,
        httpx.Client(base_url=server.url) as http,
    ):
        code, page = invitation(http)
    assert f"https://sleuth.example/j/{code}" in page


def test_with_lan_an_invitation_from_localhost_uses_the_real_network(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "usb0": "169.254.1.1", "wlan0": "10.1.2.3"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    app = SimpleNamespace(state=SimpleNamespace(site=SimpleNamespace(settings=Settings(port=8000, lan=True))))
    request = SimpleNamespace(app=app, url=URL("http://localhost:8000"))
    assert addresses.base_url(request) == "http://10.1.2.3:8000"


def test_the_home_pages_codebreaker_card_shows_clues_that_some_code_gives(http):
    card = next(
        art
        for art in re.findall(r'<svg viewBox="0 0 240 130".*?</svg>', http.get("/").text, re.S)
        if "smiley" in art
    )
    rows = re.findall(r"((?:<rect.*?</text>\s*){3})((?:<use[^>]*>\s*)*)", card, re.S)
    clues = {
        "".join(re.findall(r">(\d)<", tiles)): (marks.count("smiley"), marks.count("circle"))
        for tiles, marks in rows
    }
    assert len(clues) == 2
    assert any(
        all(score(f"{code:03}", guess) == clue for guess, clue in clues.items()) for code in range(1000)
    )
