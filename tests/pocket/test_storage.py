"""Nothing is lost to a second tab or a closed one, and storage that fails says so."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from numbersleuth.pocket.storage.shelf import FORMAT
from tests.pocket.finishing import begin, finish, rows
from tests.support.playing import cell, guess, headline, hide_code, start, tap_digits
from tests.support.pocket import PocketPage

FIXTURES = Path(__file__).parents[1] / "fixtures"
PLANT = """async ({ records, local }) => {
    const opened = await new Promise(resolve => {
        indexedDB.open("number-sleuth").onsuccess = ({ target }) => resolve(target.result);
    });
    const saving = opened.transaction("records", "readwrite");
    for (const record of records) saving.objectStore("records").put(record);
    await new Promise(resolve => saving.oncomplete = resolve);
    Object.assign(localStorage, local);
}"""


def second_tab(page, host, path):
    other = PocketPage(page.context.new_page(), host.url)
    other.goto(path)
    return other


def warning(page):
    return page.tab.get_by_role("alert")


def test_two_tabs_follow_each_other_and_neither_writes_over_the_other(pockets, host):
    first = pockets.new()
    code = start(first, "codebreaker", "On your own", preset="advanced-6")
    second = second_tab(first, host, f"/m/{code}")
    guess(first, "123456")
    expect(rows(second)).to_have_count(1)
    # Both at the same moment, and more quickly than either can hear of the other.
    write = """async ([code, tab, at]) => {
        await new Promise(resolve => setTimeout(resolve, at - Date.now()));
        const { send } = frameElement.site;
        const post = (route, body) =>
            send(`/api/matches/${code}/${route}`, { method: "POST", body: JSON.stringify(body) });
        for (let n = 0; n < 10; n++) {
            await post("notes", { cells: { [`mark:0:${tab}:${n}`]: "no" } });
            await post("moves", { id: `${tab} ${n}`, move: { type: "guess", code: `${tab}${n}0000` } });
        }
    }"""
    at = first.evaluate("Date.now() + 1500")
    for tab, page in enumerate((first, second)):
        page.evaluate(f"given => void ({write})(given)", [code, tab, at])
    for page in (first, second):
        expect(rows(page)).to_have_count(21)
    second.close()
    first.reload()
    expect(rows(first)).to_have_count(21)
    expect(first.locator(".notes-row:not(.everywhere) [data-mark=no]")).to_have_count(20)


def test_a_closed_tab_keeps_the_game_the_notes_and_the_half_made_guess(pockets, host):
    page = pockets.new()
    start(page, "codebreaker", "Play the computer", preset="advanced-6", answers="automatic")
    hide_code(page, "112233")
    guess(page, "123456")
    cell(page, "0:9").click()
    tap_digits(page, "04")
    page.at_rest()
    page.close()  # perhaps in the middle of the computer's turn
    again = second_tab(page, host, "/")
    again.locator(".resume a").click()
    expect(headline(again)).to_have_text("Your turn")
    expect(rows(again)).to_have_count(1)
    expect(again.locator("[data-panel=mine] .row")).to_have_count(1)
    expect(cell(again, "0:9")).to_have_attribute("data-mark", "no")
    expect(again.get_by_label("Your guess")).to_have_value("04")


def test_blocked_storage_is_named_and_play_goes_on(pockets):
    page = pockets.new()
    page.context.add_init_script("""for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError") } });
    }""")
    page.goto("/")
    expect(warning(page)).to_contain_text("won’t save games")
    page.tab.get_by_role("button", name="OK").click()
    begin(page, "codebreaker")
    finish(page, "codebreaker")
    expect(warning(page)).to_be_hidden()
    page.goto("/")
    expect(page.locator(".resume a")).to_contain_text("You solved it!")


def test_full_storage_is_named_and_what_was_played_meanwhile_is_saved_later(pockets, host):
    page = pockets.new()
    devtools, origin = page.context.new_cdp_session(page.tab), {"origin": host.url.split("/maths")[0]}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    start(page, "codebreaker", "On your own", preset="advanced-6")
    guess(page, "123456")
    expect(warning(page)).to_contain_text("full")
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    guess(page, "654321")
    expect(warning(page)).to_be_hidden()
    page.reload()
    expect(rows(page)).to_have_count(2)
    pockets.forgive("Quota")


def test_todays_format_has_been_frozen():
    assert (FIXTURES / "pocket" / f"{FORMAT}.json").exists()


@pytest.mark.parametrize("frozen", sorted((FIXTURES / "pocket").glob("*.json")), ids=lambda path: path.stem)
def test_what_an_earlier_release_stored_opens_whole(pockets, frozen):
    """Never change the fixtures: add new ones. `shown` has what each page showed when they were made."""
    page, stored = pockets.new(), json.loads(frozen.read_text("utf-8"))
    page.goto("/")
    page.tab.evaluate(PLANT, stored)
    page.reload()
    for path, parts in stored["shown"].items():
        page.goto(path)
        for selector, texts in parts.items():
            expect(page.locator(selector)).to_contain_text(texts)
            expect(page.locator(selector)).to_have_count(len(texts))
    page.goto(stored["unfinished"])
    guess(page, stored["its secret"])
    expect(headline(page)).to_have_text("You solved it!")


def test_a_later_releases_game_is_refused_and_left_as_it_is(pockets):
    page = pockets.new()
    page.goto("/")
    later = {"name": "match CD2345", "text": json.dumps({"format": FORMAT + 1}), "revision": 1}
    page.tab.evaluate(PLANT, {"records": [later], "local": {}})
    page.goto("/m/CD2345")
    expect(page.locator("main")).to_contain_text("A newer Number Sleuth saved this")
    begin(page, "codebreaker")
    page.goto("/m/CD2345")
    expect(page.locator("main")).to_contain_text("A newer Number Sleuth saved this")


def saved_from(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Save to a file").click()
    return download.value.path().read_bytes()


def test_saved_games_go_from_the_pocket_to_a_server_and_back(pockets, http):
    page = pockets.new()
    begin(page, "where")
    finish(page, "where")
    page.get_by_role("link", name="Look back").click()
    files = [saved_from(page), *(path.read_bytes() for path in sorted((FIXTURES / "saved").glob("*.json")))]
    for file in files:
        review = http.post("/api/reviews/load", content=file).raise_for_status().json()["review"]
        served = http.get(f"/api/reviews/{review}/file").content
        page.goto("/open")
        page.get_by_label("Choose a file").set_input_files(
            {"name": "a.json", "mimeType": "", "buffer": served}
        )
        assert saved_from(page) == served
