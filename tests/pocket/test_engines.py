"""A whole game, with a hint and a reload, in the other engines: from the site, and from the file."""

from tests.support.firefox import firefox
from tests.support.webkit import webkit


def room_of(fox, number):
    def is_in(place):
        fox.text("[data-duty=ask]")
        asked = int(fox.until(f"{fox.page}.querySelectorAll('[data-panel=log] .row').length + 1"))
        fox.click("[data-duty=ask] question-box input")
        fox.type(f"is {number} {place}")
        fox.text("question-box:not(.reading) .read-back strong")
        fox.click("question-box .primary")
        return fox.text(f"[data-panel=log] .row:nth-child({asked}) .verdict") == "Yes"

    return 2 * is_in("downstairs") + is_in("on the right")


def pytest_generate_tests(metafunc):
    """Each engine and each form once, or with --both-editions every pair."""
    pairs = [(firefox, "file"), (webkit, "site"), (firefox, "site"), (webkit, "file")]
    metafunc.parametrize(
        ("engine", "form"), pairs if metafunc.config.getoption("both_editions") else pairs[:2]
    )


def test_a_game(engine, form, host, tmp_path):
    address = host.url if form == "site" else (host.folder / "number-sleuth.html").as_uri()
    with engine(tmp_path) as fox:
        fox.page = "document.getElementById('page')?.contentDocument?"
        fox.goto(f"{address}#/play/where?preset=small")
        fox.click("""[data-start*='"solo"']""")
        house = [room_of(fox, number) for number in (1, 2)]
        fox.click("[data-hint]")
        assert fox.text(".helping [data-step=text]")
        fox.value_of("(document.getElementById('page').id = '', location.reload())")
        house += [room_of(fox, number) for number in (3, 4)]
        fox.click("[data-duty=ask] [data-naming=on]")
        for slot, room in enumerate(house):
            fox.click(f"[data-cell='{slot}:{room}']:enabled")
        fox.click(".naming .primary")
        assert fox.text(".result .headline") == "You solved it!"
        assert fox.value_of("document.querySelector('.notice').hidden") is True
        fox.click(".brand")
        assert fox.text(".offline-ready:not([hidden])") == "Works offline"
