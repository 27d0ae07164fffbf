"""A tour of the daily puzzle and of folded custom rules."""

from tests.support.playing import button
from tests.support.puzzles import from_menu


def daily_puzzles(page, http):
    page.goto("/daily/where/2027-01-04")
    yield "daily", button(page, "Answer")
    page.goto("/daily/disguises")
    from_menu(page, "Show the solution")
    button(page, "Copy my result").wait_for()
    yield "daily-result", button(page, "How to work it out")
    page.get_by_role("link", name="Other days").click()
    today = page.get_by_role("link", name="Today’s puzzle")
    today.get_by_text("Seen").wait_for()
    yield "daily-picker", today
    page.get_by_text("Your own rules").click()
    yield "daily-calendar", today
