"""Screenshots from a real server.

python -m scripts.screenshots                 the README's picture
python -m scripts.screenshots FOLDER [TOUR]   every screen, at four sizes, light and dark
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import sync_playwright

from tests.support.browser import LAPTOP, PHONE, PROJECTOR, Devices, launch
from tests.support.playing import (
    answer,
    ask,
    button,
    cell,
    hide_house,
    join,
    so_far,
    start,
    tap_board,
    wait_for_duty,
)
from tests.support.server import Server
from tests.support.tour import TOURS

PICTURES = Path(__file__).parents[1] / "docs/pictures"


def for_readme(devices: Devices) -> None:
    fox, owl = devices.new(), devices.new()
    join(owl, start(fox, "where", "Two devices", name="Fox"), "Owl")
    hide_house(fox, "04150242")
    hide_house(owl, "01234501")
    for asker, hider, text, yes in (
        (fox, owl, "Is 1 in the top row?", True),
        (fox, owl, "Is 1 outside the top right?", True),
        (fox, owl, "any primes downstairs?", True),
        (fox, owl, "Is the sum of the top row odd?", True),
        (fox, owl, "Is 1 in the top middle?", False),
        (owl, fox, "Is any room empty?", True),
        (owl, fox, "Is 8 in the bottom row?", False),
    ):
        ask(asker, text)
        answer(hider, yes)
    wait_for_duty(fox, "ask")
    for name in ("0:0", "0:0", "0:1", "0:2", "0:3", "0:4", "0:5"):
        cell(fox, name).click()
    tap_board(fox, "", "012")
    for name in ("Tag", "odd", "Done"):
        button(fox.locator("house-board"), name).click()
    tap_board(fox, "", "25")
    for selector in ("[data-idea=sum]", "[data-pick=multiple]", "[data-turn]"):
        fox.locator(selector).click()
        so_far(fox).wait_for()
    fox.screenshot(path=PICTURES / "where.png")


def every_screen(devices: Devices, folder: Path, tours: list[str]) -> None:
    with httpx.Client(base_url=devices.url, timeout=60) as http:
        for tour in tours:
            page = devices.new(secure=False)
            for name, _ in TOURS[tour](page, http):
                for width, height in (PROJECTOR, LAPTOP, PHONE[::-1], PHONE):
                    page.set_viewport_size({"width": width, "height": height})
                    for scheme in ("dark", "light"):
                        page.emulate_media(color_scheme=scheme)
                        page.screenshot(path=folder / f"{width}-{scheme}-{tour}-{name}.png")


def main(folder: str | None = None, *tours: str) -> None:
    with TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as playwright:
        devices = Devices(launch(playwright), server.url)
        if folder:
            every_screen(devices, Path(folder), list(tours or TOURS))
        else:
            for_readme(devices)


if __name__ == "__main__":
    main(*sys.argv[1:])
