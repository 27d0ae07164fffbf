"""Each of the impatient player's checks notices a fault that is planted for it."""

import pytest

from tests.impatient import careful, run, screens
from tests.impatient.device import Stuck
from tests.impatient.matches import MatchRun
from tests.support.editions import on_both

COVER = """const cover = document.body.appendChild(document.createElement("div"));
    Object.assign(cover.style, { position: "fixed", inset: "0 0 90%", zIndex: 99 });"""
WIPE = """document.querySelector("house-placer > input").dataset.draft = "";"""


@pytest.fixture
def begun(devices, http, records, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "SETTLING", 0)
    playing = MatchRun(devices, http, records, "planted", tmp_path)
    playing.begin("where", "Play the computer", 1, {"preset": "small"})
    return playing


def plant(playing, script):
    fox = playing.devices[0]
    playing.do(fox, "meets a fault", fox.page.evaluate, f"() => {{ {script} }}", edits=False)
    return playing.report()


@on_both
def test_faults_that_play_can_outlast(begun, tmp_path):
    fox = begun.devices[0]
    begun.do(fox, "places the numbers", screens.put_secret, fox, "form.hide", "0123")
    assert not begun.faults
    assert "has lost “0123”" in plant(begun, WIPE)
    assert "console error: oops" in plant(begun, "console.error('oops')")
    assert "“Menu” can’t be hit" in plant(begun, COVER)
    assert str(next(tmp_path.glob("*.png"))) in begun.report()


@on_both
def test_faults_that_stop_play(begun, monkeypatch):
    fox = begun.devices[0]
    careful.move(begun, fox, to_win=False)
    for script, complaint in {
        "document.querySelector('.asking').remove()": "it must ask, and has no control for that",
        "document.querySelector('main').dataset.seq = 0": "the page shows move 0",
        "document.body.innerHTML += '<dialog id=trap><button>'; trap.showModal()": "can’t be closed",
    }.items():
        fox.reload()
        begun.wait_for(fox, to_catch_up=True)
        with monkeypatch.context() as patch:
            patch.setattr(run, "PATIENCE", 0)
            with pytest.raises(Stuck, match=complaint):
                plant(begun, script)
