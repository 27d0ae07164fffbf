"""A teacher and teams: as clients of the lessons API, and on its pages."""

import json
from dataclasses import dataclass
from random import Random

import httpx

from numbersleuth.games.registry import GAMES
from tests.support.api import Seat
from tests.support.playing import button


def post(http, code, token, route, body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return http.post(f"/api/lessons/{code}/{route}", json=body, headers=headers)


def accepted(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response):
    return response.status_code, response.json()["error"]


@dataclass
class Team:
    http: httpx.Client
    lesson: str
    id: int
    name: str
    team_code: str
    token: str

    @property
    def cookie(self):
        """Headers with which a page takes this for the team's browser."""
        return {"Cookie": f"sleuth={self.token}"}

    def look(self):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.http.get(f"/api/lessons/{self.lesson}/team", headers=headers)

    @property
    def match(self):
        return accepted(self.look())["match"]

    @property
    def seat(self):
        return Seat(self.http, self.match, self.token)

    @property
    def rival(self):
        view = self.seat.view()
        return view["seats"][1 - view["seat"]]["name"]

    @property
    def prompt(self):
        return accepted(self.look())["prompt"]

    def send(self, route, **body):
        return post(self.http, self.lesson, self.token, f"team/{route}", body)

    def again(self, **body):
        return self.send("again", **body)

    def propose(self, **move):
        return self.send("proposal", move=move)

    def vote(self, choice):
        return self.send("vote", ballot=self.prompt["ballot"], choice=choice)

    def explain(self, clues, sentence=""):
        return self.send("explanation", round=self.prompt["round"], clues=clues, sentence=sentence)


class Lesson:
    def __init__(self, http, game="codebreaker", preset="classic", *, ready=None):
        self.http = http
        path, body = ("/ready", {"ready": ready}) if ready else ("", {"game": game, "preset": preset})
        made = accepted(http.post(f"/api/lessons{path}", json=body))
        self.code, self.key, self.projector_key = made["code"], made["key"], made.get("projector_key")
        self.plan = {"game": game, "preset": preset}
        self.desk = f"/desk/{self.key}"
        # In the pocket edition, one page is both.
        self.projector = f"/projector/{self.projector_key}" if self.projector_key else self.desk

    def send(self, route, **body):
        return post(self.http, self.code, self.key, route, body)

    def do(self, route, **body):
        return accepted(self.send(route, **body))

    def start(self, **settings):
        self.do("rounds", **{**self.plan, "answers": "automatic", **settings})

    def view(self):
        headers = {"Authorization": f"Bearer {self.key}"}
        return accepted(self.http.get(f"/api/lessons/{self.code}", headers=headers))

    def knock(self, route, **body):
        """As a device with no token."""
        return post(self.http, self.code, None, route, body)

    def join(self, name=None):
        return self._team(self.knock("teams", name=name))

    def add_device(self, team_code):
        return self._team(self.knock("devices", team_code=team_code))

    def claim(self, team):
        return self._team(self.knock("claims", team=team.id))

    def support(self, team, **support):
        self.do(f"teams/{team.id}/support", **support)

    def _team(self, response):
        told = accepted(response)
        return Team(self.http, self.code, told["id"], told["name"], told["team_code"], told["token"])

    def pair(self, *names, **settings):
        """Two teams in a new round, the first to ask first."""
        first, second = map(self.join, names or ("Fox", "Owl"))
        self.start(pairing="hand", **settings)
        self.do(f"teams/{first.id}/rival", rival=second.id)
        return first, second

    def region(self, page, name):
        return accepted(self.http.get(f"{page}/live"))["regions"][name][1]

    def rate(self):
        while self.do("ratings")["left"]:
            pass


def hide(team, secret=None):
    """Hide this secret, or one drawn from the team's name."""
    seat = team.seat
    view = seat.view()
    game = GAMES[view["game"]]
    own_rules = view["rules"] | (view["handicap"] if view["seat"] == 0 else {})
    secret = secret or game.random_secret(game.parse_rules(own_rules), Random(team.name))
    accepted(seat.send(game.hide_move(secret)))
    return secret


def ask_anything(seat, rng):
    view = seat.view()
    game = GAMES[view["game"]]
    return accepted(seat.send(game.question_move(game.random_question(game.parse_rules(view["rules"]), rng))))


def open_desk(desk, game, preset):
    """Start a lesson on a page, which becomes its desk."""
    desk.goto(f"/teach?game={game}")
    desk.get_by_label("Size of game").select_option(preset)
    button(desk, "Open the lesson").click()
    desk.wait_for_url("**/desk/*")


def open_lesson(desk, game, preset):
    """The same on a server. Gives the join code and the projector's link."""
    open_desk(desk, game, preset)
    projector = desk.get_by_role("link", name="Open the projector").get_attribute("href")
    return desk.locator(".desk-links .join-code").inner_text(), projector


def join_lesson(page, code, name=""):
    page.goto(f"/l/{code}")
    if name:
        page.get_by_label("Team name").fill(name)
    button(page, "Join as a new team").click()


def join_team(page, code, team_code):
    page.goto(f"/l/{code}")
    page.get_by_text("My team has joined already").click()
    page.get_by_label("Team code").fill(team_code)
    button(page, "Join my team").click()


def choose_game(dialog, game, preset):
    dialog.get_by_label("Game").select_option(json.dumps({"game": game, "preset": preset}))


def start_round(desk, game, preset, pairing="Automatically"):
    desk.locator("[data-opens=round]").click()
    dialog = desk.locator("#round")
    choose_game(dialog, game, preset)
    dialog.get_by_label(pairing).check()
    button(dialog, "Start the round").click()
    dialog.wait_for(state="hidden")


def class_setting(desk, name):
    """One of the switches or buttons that are folded away under Settings."""
    fold = desk.locator(".class-settings")
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    return fold.locator("button").filter(has_text=name)


def team_dialog(desk, name):
    desk.locator("[data-team]").filter(has=desk.get_by_text(name, exact=True)).click()
    return desk.locator("#team")


def tap_twice(page, control):
    """For a button that asks first. The taps are far enough apart not to be one double tap."""
    control.click()
    page.wait_for_timeout(600)
    page.locator("[data-confirming]:visible").click()
