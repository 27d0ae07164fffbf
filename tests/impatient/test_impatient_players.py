"""Every game, in every way to play. See docs/testing.md."""

from functools import partial

import pytest

from tests.impatient.lesson import ClassRun, LessonRun
from tests.impatient.matches import MatchRun, PuzzleRun, ReviewRun, StudyRun

SMALL = {"where": "small", "codebreaker": "beginner", "disguises": "small"}
CLASS_GAMES = {"where": "halves", "codebreaker": "crack", "disguises": "race"}
WAYS = {
    "computer": "Play the computer",
    "two-devices": "Two devices",
    "one-device": "One device",
    "solo": "On your own",
    "paper": "Secret on paper",
}
ON_SEVERAL_DEVICES = ("Two devices", "A group, own devices")


def match(game, way, preset, devices=2, **settings):
    """`settings` are the start page's, by field name."""
    settings = {"preset": preset, "level": "hard", **settings}
    return partial(MatchRun, game=game, way=way, devices=devices, settings=settings)


RUNS = {
    "group": match("codebreaker", "A group, own devices", "beginner", devices=3),
    "group-one-screen": match("codebreaker", "A group, one screen", "beginner"),
    "paperless": match("codebreaker", "On your own", "classic", **{"options.paperless": "true"}),
    "paperless-pair": match("codebreaker", "Two devices", "classic", **{"options.paperless": "true"}),
    "picture-house": match("where", "Play the computer", "picture"),
}
for game, preset in SMALL.items():
    RUNS |= {f"{game}-{name}": match(game, way, preset) for name, way in WAYS.items()}
    RUNS[f"{game}-puzzle"] = partial(PuzzleRun, game=game, preset=preset)
    RUNS[f"{game}-review"] = partial(ReviewRun, game=game, preset=preset)
    RUNS[f"{game}-study"] = partial(StudyRun, game=game, preset=preset)
    RUNS[f"{game}-lesson"] = partial(LessonRun, game=game, preset=preset, class_game=CLASS_GAMES[game])

POCKET_RUNS = {name: run for name, run in RUNS.items() if run.keywords.get("way") not in ON_SEVERAL_DEVICES}
for game in SMALL:
    POCKET_RUNS[f"{game}-lesson"] = partial(ClassRun, **RUNS[f"{game}-lesson"].keywords)
EDITIONS = {"server": RUNS, "pocket": POCKET_RUNS}

# Opening browsers is most of a short run's cost, so it has each way to play in only one game.
SHORT = [
    "where-two-devices",
    "disguises-computer",
    "codebreaker-one-device",
    "disguises-paper",
    "group",
    "group-one-screen",
    "paperless",
    "picture-house",
    "where-puzzle",
    "codebreaker-review",
    "where-lesson",
]
POCKET_SHORT = ["where-computer", "codebreaker-one-device", "disguises-puzzle", "where-lesson"]


def pytest_generate_tests(metafunc):
    option = metafunc.config.getoption
    chosen = EDITIONS if option("long") else {"server": SHORT, "pocket": POCKET_SHORT}
    metafunc.parametrize(("edition", "name"), [(each, name) for each in chosen for name in chosen[each]])
    metafunc.parametrize("seed", option("seeds").split(","))


def test_a_run(devices, http, records, edition, name, seed, request, tmp_path):
    option = request.config.getoption
    steps = option("steps") or (80 if option("long") else 15)
    run = EDITIONS[edition][name](devices, http, records, f"{name} {seed}", tmp_path)
    run.play(steps)
    print(*(f"{number:4}. {step}" for number, step in enumerate(run.steps, start=1)), sep="\n")
    if run.faults:
        again = f"./test '{request.node.nodeid}' --long --seeds={seed} --steps={steps}"
        pytest.fail(f"{run.report()}\nThe seed was {seed}. To play it again: {again}", pytrace=False)
