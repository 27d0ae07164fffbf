"""One body of test code for the server and the pocket edition. tests/browser/conftest.py has the fixtures."""

import json
from contextlib import contextmanager

import pytest

from numbersleuth.play import keys
from numbersleuth.play.puzzles import posed
from numbersleuth.pocket.storage import lessons
from numbersleuth.pocket.storage import matches as pocket_matches
from numbersleuth.pocket.storage.shelf import FORMAT, Shelf
from numbersleuth.pocket.table import STATIC
from numbersleuth.store import puzzles
from numbersleuth.store.matches import Matches
from tests.support.browser import LAPTOP, PHONE
from tests.support.playing import hide_house, join, start, take_device, wait_for_duty
from tests.support.pocket import PocketPage
from tests.support.waiting import eventually

on_both = pytest.mark.parametrize("edition", ["server", "pocket"])
pocket_every_time = pytest.mark.pocket_every_time
# Each start of the pocket edition's Python costs seconds, and its layout is the server's.
on_both_by_size = pytest.mark.parametrize(
    ("edition", "size"),
    [("server", PHONE), ("server", LAPTOP), ("pocket", PHONE)],
    ids=["server-phone", "server-laptop", "pocket-phone"],
)

_IN_STORE = """async ([name, text]) => {
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const database = await done(indexedDB.open("number-sleuth"));
    const store = database.transaction("records", text ? "readwrite" : "readonly").objectStore("records");
    database.close();
    const all = await done(store.index("revision").getAll());
    if (!text) return Object.fromEntries(all.map((row) => [row.name, row.text]));
    store.put({ name, text, revision: (all.at(-1)?.revision ?? 0) + 1 });
    await done(store.transaction);
}"""


def in_pocket(page):
    return isinstance(page, PocketPage)


def file_address(page, path):
    """Where the page has one of its scripts or pictures from."""
    return (
        page.tab.evaluate("name => files.link(name)", STATIC + path) if in_pocket(page) else f"/static{path}"
    )


def about_to_ask(devices, own, other, **settings):
    """Fox's phone, in Which Number Where. Owl has another device, or shares it in the pocket edition."""
    fox = devices.new(PHONE)
    if in_pocket(fox):
        start(fox, "where", "One device", name="Fox", others="Owl", **settings)
        for name, house in ("Fox", own), ("Owl", other):
            fox.wait_for_selector(".cover")
            take_device(fox, name)
            hide_house(fox, house)
        fox.wait_for_selector(".cover")
        take_device(fox, "Fox")
    else:
        join(owl := devices.new(), start(fox, "where", "Two devices", name="Fox", **settings), "Owl")
        hide_house(fox, own), hide_house(owl, other)
    wait_for_duty(fox, "ask")
    return fox


def _every_record(page):
    return page.tab.evaluate(_IN_STORE, [])


@contextmanager
def saving_notes(page, seat=None):
    """On leaving, wait until a change to the notes has been stored."""
    if not in_pocket(page):
        with page.expect_response("**/notes*" if seat is None else f"**/notes?seat={seat}"):
            yield
        return

    def notes():
        kept = _every_record(page).items()
        own = "" if seat is None else f" {seat}"
        return [text for name, text in kept if name.startswith("notes ") and name.endswith(own)]

    page.at_rest()
    before = notes()
    yield
    eventually(lambda: notes() != before, 45)


def _puzzle_id(link):
    return link.split("/p/")[1]


class ServerRecords(Matches):
    """What the server has stored, to hold its pages against."""

    def puzzle(self, link):
        return puzzles.load(self.database, _puzzle_id(link))

    def keep_puzzle(self, record):
        return f"/p/{puzzles.keep(self.database, record)}"


class _LiveShelf(Shelf):
    def __init__(self, devices):
        self._devices = devices
        self._texts = {}

    def text(self, name):
        if page := self._devices.open_page():  # with every tab closed, nothing changes
            self._texts = _every_record(page)
        return self._texts.get(name)


class PocketRecords:
    """The same, from the first device's IndexedDB, replayed by the pocket edition's own storage code."""

    def __init__(self, devices):
        self._devices = devices
        self._shelf = _LiveShelf(devices)
        self._matches = pocket_matches.Matches(self._shelf)
        self.get = self._matches.get

    def visit(self, code, token):
        stored = self._matches.stored(code)
        return stored.match, stored.held

    def has_seat(self, code, token):
        return bool(self._matches.stored(code).held)

    def puzzle(self, link):
        return posed(self._shelf.read(f"puzzle {_puzzle_id(link)}")["puzzle"])

    def lesson(self, code):
        return lessons.find(self._shelf, self._matches, code)

    def keep_puzzle(self, record):
        puzzle_id, text = keys.new_link_id(), json.dumps({"format": FORMAT, "puzzle": record})
        self._devices.page_on_site().tab.evaluate(_IN_STORE, [f"puzzle {puzzle_id}", text])
        return f"/p/{puzzle_id}"
