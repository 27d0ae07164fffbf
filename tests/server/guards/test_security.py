import pytest
from websockets.exceptions import InvalidStatus

from numbersleuth.play import keys
from tests.support import api
from tests.support.lessons import Lesson, refusal
from tests.support.server import Server
from tests.support.sockets import open_socket, pushed

GUESS = {"id": "1", "move": {"type": "guess", "code": "456"}}
STRANGERS = ["http://elsewhere.example", "null", "", "http://127.0.0.1", "{own}.elsewhere.example", "{own}0"]


def policy(response):
    parts = (part.split() for part in response.headers["content-security-policy"].split(";"))
    return {name: values for name, *values in parts}


@pytest.mark.parametrize("origin", STRANGERS)
def test_another_site_can_neither_post_nor_listen_with_a_players_cookie(server, http, origin):
    seat = api.create(http)
    headers = {
        "Cookie": f"sleuth={seat.token}",
        "X-Sleuth-Page": "1",
        "Origin": origin.format(own=server.url),
    }
    moves, live = f"/api/matches/{seat.code}/moves", f"/m/{seat.code}/live"
    assert refusal(http.post(moves, json=GUESS, headers=headers)) == (403, "wrong_origin")
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server, live, headers)

    headers["Origin"] = server.url
    assert http.post(moves, json=GUESS, headers=headers).status_code == 200
    with open_socket(server, live, headers) as socket:
        assert pushed(socket)["data"]["seat"] == 0


def test_a_cookie_counts_on_the_api_only_with_a_header_that_no_other_site_may_send(http):
    seat = api.create(http)
    moves = f"/api/matches/{seat.code}/moves"
    assert refusal(http.post(moves, json=GUESS, headers={"Cookie": f"sleuth={seat.token}"})) == (
        401,
        "no_seat",
    )
    asking = {"Origin": "http://elsewhere.example", "Access-Control-Request-Method": "POST"}
    assert "access-control-allow-origin" not in http.options(moves, headers=asking).headers


@pytest.mark.parametrize("path", ["/", "/nowhere", "/healthz", "/static/favicon.svg", "/r/%00"])
def test_every_response_allows_only_our_own_files_and_socket(server, http, path):
    allowed = policy(http.get(path))
    assert allowed.pop("connect-src") == ["'self'", f"ws://127.0.0.1:{server.port}"]
    assert allowed["default-src"] == allowed["frame-ancestors"] == ["'none'"]
    assert {source for sources in allowed.values() for source in sources} == {"'self'", "'none'"}


def test_a_host_header_cannot_add_to_the_policy(http):
    assert policy(http.get("/healthz", headers={"Host": "a; script-src *"}))["connect-src"] == ["'self'"]


def test_the_cookie_is_secure_exactly_when_a_proxy_says_that_the_page_is(server, http):
    plain = http.get("/").headers["set-cookie"].lower().split("; ")
    assert ("httponly" in plain, "samesite=lax" in plain, "secure" in plain) == (True, True, False)
    proxied = {"Host": "sleuth.example", "X-Forwarded-Proto": "https"}
    response = http.get("/", headers=proxied)
    assert "secure" in response.headers["set-cookie"].lower().split("; ")
    assert policy(response)["connect-src"] == ["'self'", "wss://sleuth.example"]
    downgraded = proxied | {"Origin": "http://sleuth.example"}
    assert refusal(http.post("/api/matches", json={}, headers=downgraded)) == (403, "wrong_origin")


def test_a_public_address_is_trusted_however_it_was_written(tmp_path):
    options = "--public-url", "HTTPS://Sleuth.Example:443/"
    with Server(tmp_path, *options, warm=False) as server, server.client() as http:
        origin = {"Origin": "https://sleuth.example"}
        assert http.post("/api/matches", json={"game": "codebreaker"}, headers=origin).status_code == 201
        assert "Secure" in http.get("/", headers={"Host": "sleuth.example"}).headers["set-cookie"]


def test_tokens_and_private_links_never_reach_the_log_even_with_a_traceback(tmp_path):
    broken = "from numbersleuth.store import notebooks\nnotebooks.read = None"
    with Server(tmp_path, warm=False, prelude=broken) as server, server.client() as http:
        seat, lesson, stranger = api.create(http), Lesson(http), keys.new_token()
        http.get(lesson.desk).raise_for_status()
        http.get(f"/desk/{stranger}")
        with pytest.raises(InvalidStatus):
            open_socket(server, f"{lesson.desk}/live", {"Origin": "null"})
        with pytest.raises(InvalidStatus):
            open_socket(server, f"/m/{seat.code}/live", {"Cookie": f"sleuth={seat.token}"})
        assert refusal(http.get(f"/api/matches/{seat.code}/notes", headers=seat.headers)) == (
            500,
            "our_fault",
        )
    log = server.log.read_text()
    assert "Traceback" in log
    assert [secret for secret in (seat.token, lesson.key, stranger) if secret in log] == []
