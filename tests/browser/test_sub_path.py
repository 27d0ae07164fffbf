"""A server that is hosted under a path."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Devices
from tests.support.playing import button, guess, headline, hide_code
from tests.support.server import Server

ROOT = "/Maths/sleuth"


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("hosted"), warm=False)
    server.options = "--public-url", f"{server.url}{ROOT}/"
    with server:
        yield server


@pytest.fixture
def visitors(browser, hosted):
    """The server would answer outside its path too, but a school's proxy would not."""
    made, asked = Devices(browser, hosted.url), []

    def new():
        page = made.new()
        page.context.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
        page.goto(ROOT)
        return page

    yield new
    made.close()
    assert [url for url in asked if not url.startswith((hosted.url + ROOT, "blob:"))] == []
    assert made.errors == []


def link(page, name):
    return page.get_by_role("link", name=name)


def test_two_devices_play_and_look_back(visitors, hosted):
    fox, owl = visitors(), visitors()
    link(fox, "More ways to play Codebreaker").click()
    button(fox, re.compile("Two devices")).click()
    expect(fox.locator(".address")).to_have_text(hosted.url.removeprefix("http://") + ROOT)
    code = fox.url.split("/m/")[1]
    expect(fox.get_by_label("Invitation link")).to_have_value(f"{hosted.url}{ROOT}/j/{code}")
    owl.get_by_label("Join code").fill(code)
    button(owl, "Join").click()
    button(owl, "Join the game").click()
    for page in (fox, owl):
        hide_code(page, "123")
    for page, other in ((fox, owl), (owl, fox)):
        guess(page, "123")
        button(other.locator(".answering"), "Answer for me from now on").click()
    expect(headline(fox)).to_have_text("It’s a draw!")
    link(fox, "Look back").click()
    expect(fox.locator(".verdicts")).to_be_visible()
    assert [cookie["path"] for cookie in fox.context.cookies()] == [ROOT]


def test_a_lesson_a_puzzle_and_a_sheet(visitors):
    desk, team = visitors(), visitors()
    link(desk, "Run a lesson").click()
    button(desk, "Open the lesson").click()
    team.goto(desk.get_by_label("Invitation link").first.input_value())
    button(team, "Join as a new team").click()
    expect(desk.locator("[data-team]")).to_have_count(1)
    team.locator(".brand").click()
    link(team, "Solve a puzzle").click()
    button(team, re.compile("Easy")).click()
    button(team, "Hint").click()
    expect(team.locator(".helping")).to_be_visible()
    link(team, "Back to your lesson").click()
    expect(team.locator(".lobby")).to_be_visible()
    desk.locator(".brand").click()
    link(desk, "Print sheets").click()
    with desk.expect_download():
        button(desk, "Download").first.click()


@pytest.mark.parametrize("passed_on", [ROOT, ""], ids=["passed-on", "taken-off"])
def test_every_link_and_redirect_stays_under_the_path(hosted, passed_on):
    with hosted.client() as http:
        seen, waiting = set(), {f"{ROOT}/"}
        while waiting:
            seen.add(path := waiting.pop())
            assert path.startswith(f"{ROOT}/")
            page = http.get(passed_on + path.removeprefix(ROOT)).raise_for_status().text
            waiting |= {*re.findall(r'(?:href|src)="(/[^"?]*)"', page)} - seen - {f"{ROOT}/l/"}  # hidden
        assert len(seen) > 40
        assert http.get(f"{passed_on}/join?code=cd2345").headers["location"] == f"{ROOT}/j/CD2345"
        assert http.get(f"{passed_on}/teach/?game=where").headers["location"] == f"{ROOT}/teach?game=where"
        assert http.get(f"{passed_on}/openapi.json").json()["servers"] == [{"url": ROOT}]
