"""Reading a hint, a proof or a worked solution on the screen."""

from playwright.sync_api import expect


def step_count(page):
    return page.locator("[data-step=count]:visible")


def step_text(page):
    return page.locator("[data-step=text]:visible")


def each_step(page):
    """The words of each step from the one on show to the last, while it is on show."""
    at, last = map(int, step_count(page).inner_text().split(" of "))
    for number in range(at, last + 1):
        expect(step_count(page)).to_have_text(f"{number} of {last}")
        yield " ".join(step_text(page).inner_text().split())
        page.locator("[data-step=next]").press("ArrowRight")


def read_steps(page):
    return list(each_step(page))
