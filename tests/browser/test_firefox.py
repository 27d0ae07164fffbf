"""One whole match in a second browser engine."""

from tests.support import api
from tests.support.firefox import firefox


def test_which_number_where_in_firefox(server, http, tmp_path):
    owl = api.create(http, "where", mode="versus", name="Owl")
    owl.play("hide", house="01234501")
    with firefox(tmp_path) as fox:
        fox.goto(f"{server.url}/j/{owl.code}")
        fox.click("form .primary")
        fox.click("[data-duty=hide] [data-room='0']")
        for room in "1234501":
            fox.click(f".hide [data-room='{room}']")
        fox.click(".hide .primary")
        fox.text("[data-phase=play]")
        owl.play("ask", text="is 1 downstairs")
        fox.click(".answering .no")
        fox.click("[data-duty=ask] question-box input")
        fox.type("is ur 8 outside the top left")
        assert fox.text("question-box:not(.reading) .read-back strong") == "Is 8 outside the top left?"
        fox.click("question-box .primary")
        fox.text("[data-panel=log] .awaited")
        owl.play("answer", to=owl.view()["history"][-1]["seq"], answer=True)
        assert fox.text("[data-panel=log] .verdict") == "Yes"
        (tmp_path / "in-play.png").write_bytes(fox.screenshot())
        fox.click("[data-duty=ask] [data-opens=claim]")
        for room in "01234501":
            fox.click(f"#claim [data-room='{room}']")
        fox.click("#claim .primary")
        assert fox.text(".result .headline") == "You win!"
        assert fox.errors == []
