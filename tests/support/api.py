"""A client of the JSON API, as an outside program would write one."""

import uuid
from dataclasses import dataclass

import httpx


@dataclass
class Seat:
    http: httpx.Client
    code: str
    token: str

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def post(self, route, body=None):
        return self.http.post(f"/api/matches/{self.code}/{route}", json=body, headers=self.headers)

    def send(self, move, move_id=None):
        return self.post("moves", {"id": move_id or str(uuid.uuid4()), "move": move})

    def play(self, kind, **fields):
        response = self.send({"type": kind, **fields})
        assert response.status_code == 200, response.text
        return response.json()

    def view(self):
        return self.http.get(f"/api/matches/{self.code}", headers=self.headers).raise_for_status().json()


def own_seat(page, http):
    """The seat that a match's page holds. The pocket edition has no tokens."""
    token = next((cookie["value"] for cookie in page.context.cookies()), None)
    return Seat(http, page.url.split("/m/")[1], token)


def create(http, game="codebreaker", **settings):
    response = http.post("/api/matches", json={"game": game, **settings})
    assert response.status_code == 201, response.text
    return Seat(http, response.json()["code"], response.json()["token"])


def join(http, code, name=None):
    response = http.post(f"/api/matches/{code}/seats", json={"name": name})
    assert response.status_code == 201, response.text
    return Seat(http, code, response.json()["token"])


def codebreaker_pair(http, codes=("123", "007"), **settings):
    """Fox and Owl, with their codes hidden and Fox to guess."""
    fox = create(http, mode="versus", name="Fox", **settings)
    owl = join(http, fox.code, "Owl")
    fox.play("hide", code=codes[0])
    owl.play("hide", code=codes[1])
    return fox, owl
