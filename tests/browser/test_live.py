"""A page keeps up by its socket's changes, and sits out a refusal that will pass."""

import pytest
from playwright.sync_api import expect

from tests.support.editions import file_address, on_both
from tests.support.playing import button, guess, start, wait_for_duty


@on_both
def test_another_tab_follows_marks_and_guesses_by_changes_alone(devices):
    first = devices.new()
    start(first, "codebreaker", "On your own", preset="advanced-6")
    second = devices.new_tab(first)
    second.route("**/m/*/live*", lambda poll: None)  # never answered
    second.goto(first.url)
    first.bring_to_front()
    for digits in ("123456", "654321"):
        guess(first, digits)
    button(first, "4 in any place: not marked").click()
    expect(button(second, "4 as the second digit: crossed off")).to_be_visible()
    button(first, "Undo").click()
    expect(button(second, "4 as the second digit: not marked")).to_be_visible()
    table = file_address(second, "/js/table.js")
    asked = second.evaluate("script => import(script).then(({ table }) => table.data.asked)", table)
    assert asked == ["123456", "654321"]


def test_a_question_typed_steadily_is_read_back_word_by_word(devices):
    page = devices.new()
    start(page, "where", "On your own")
    wait_for_duty(page, "ask")
    read = []
    page.on("request", lambda sent: "/readings" in sent.url and read.append(sent.post_data_json["text"]))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    for key in "is 3 up":
        page.get_by_label("Your question").press_sequentially(key)
        page.clock.run_for(300)
    page.clock.run_for(300)
    expect(page.locator(".read-back")).to_contain_text("Is 3 in the top row?")
    assert read == ["is ", "is 3", "is 3 ", "is 3 up"]


@pytest.mark.parametrize(
    ("status", "error"), [(429, "too_many_guesses"), (500, "our_fault"), (502, "Bad gateway")]
)
def test_a_passing_refusal_is_waited_out_without_a_reload(devices, status, error):
    page, loads = devices.new(), []
    page.route_web_socket("**/live*", lambda socket: socket.close())
    start(page, "codebreaker", "On your own")
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.route("**/live*", lambda poll: poll.fulfill(status=status, json={"error": error, "message": "No."}))
    expect(page.locator(".offline")).to_be_visible()
    page.unroute("**/live*")
    expect(page.locator(".offline")).to_be_hidden()
    assert loads == []
    devices.forgive(str(status))
