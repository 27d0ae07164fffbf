"""The pack of ready-made sheets, with a picture of each."""

from concurrent.futures import Executor

from ...games.registry import GAMES
from ...paper import press
from ...paper.catalogue import PAPERS
from ..routes.sheets import file_name, ready_made
from .packs import Pack

PREVIEW_PPI = 36
SEED = 1  # printed on a class set, so that a server can make the same one with worked solutions


def pack(workers: Executor) -> Pack:
    made = {}
    for key, game in GAMES.items():
        for sheet in ready_made(game):
            made[f"/print/{key}/{sheet.name}.png"] = workers.submit(
                press.preview, press.order(key, sheet.name), PREVIEW_PPI
            )
            for preset in sheet.presets:
                for paper in PAPERS:
                    order = press.order(
                        key, sheet.name, preset, paper, seed=SEED if sheet.has_puzzles else None
                    )
                    made[f"/print/{file_name(key, preset, sheet.name, paper)}"] = workers.submit(
                        press.pdf, order
                    )
    return Pack.of("sheets", {name: job.result() for name, job in made.items()})
