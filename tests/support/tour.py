"""A walk through every screen. Each tour yields a screen's name and its main action, while it is on show."""

import re
from random import Random

from numbersleuth.games.registry import GAMES
from tests.support import api
from tests.support.daily import daily_puzzles
from tests.support.editions import in_pocket
from tests.support.lessons import Lesson, hide, join_lesson, open_desk, team_dialog
from tests.support.playing import (
    ask_sum,
    button,
    cell,
    disguise_of,
    final_guess,
    give_clue,
    guess,
    moving,
    so_far,
    start,
    start_stage,
    take_device,
    tap_board,
    type_question,
    wait_for_duty,
)
from tests.support.puzzles import from_menu
from tests.support.reviews import played_out, upload
from tests.support.steps import each_step
from tests.support.study import study_tour
from tests.support.waiting import eventually


def front_pages(page, http):
    page.goto("/")
    yield "home", button(page, re.compile("Play now")).first
    page.get_by_role("radio", name="Quix").check()
    yield "home-with-rival", button(page, re.compile("Play now")).first
    page.goto("/play/codebreaker")
    yield "start", button(page, re.compile("Play the computer"))
    page.get_by_text("Settings").click()
    yield "settings", None
    pages = (*GAMES, "where/questions", "where/pictures", "codebreaker/paperless")
    about = "/pocket" if in_pocket(page) else "/api"
    for path in (*(f"/rules/{name}" for name in pages), about, "/open", "/print", "/puzzles"):
        page.goto(path)
        yield path[1:].replace("/", "-"), None
    page.goto("/j/ZZ22")
    yield "unknown-code", None if in_pocket(page) else button(page, "Join")
    start(page, "codebreaker", "One device", name="Fox", others="Owl")
    yield "cover", page.get_by_role("link", name="I’m Fox")
    take_device(page, "Fox")
    page.goto("/")
    yield "home-with-games", button(page, re.compile("Play now")).first


def on_the_board(page, main_action):
    for name, numbers, places, then in (
        ("tapped", "1", ("0",), "[data-turn]"),
        ("kind", "", ("01" if page.locator(".columns-2").count() else "012",), "[data-idea=kind]"),
        ("pair", "12", (), "[data-pick='next to']"),
        ("link", "12", (), "[data-pencil=link]"),
        ("tag", "1", ("0",), "[data-number='1'], [data-pencil=tag]"),
    ):
        tap_board(page, numbers, *places)
        for selector in then.split(", "):
            page.locator(f".play {selector}").click()
        so_far(page).wait_for()
        yield name, main_action
        button(page, "Rub out").click()
    for name, text in (
        ("read-back", "any room empty"),
        ("passed-over", "is nearly every room empty"),
        ("declined", "is the top row a wombat"),
    ):
        type_question(page, text)
        yield name, main_action
    button(page, "Rub out").click()


def against_a_friend(page, http, key, preset):
    """Up to a turn well into the match. Returns the way to end it."""
    game, rng = GAMES[key], Random(3)
    rules = game.rules(preset)
    code = start(page, key, "Two devices", name="Fox", preset=preset)
    yield "hide", button(page, "Hide it")
    fox = api.own_seat(page, http)
    secrets = [game.random_secret(rules, rng) for _ in range(2)]
    fox.send(game.hide_move(secrets[0]))
    page.wait_for_selector("main[data-phase=wait]")
    yield "invite", page.locator(".invitation .join-code")
    seats = fox, api.join(http, code, "Owl")
    view = seats[1].send(game.hide_move(secrets[1])).json()

    def play_until(duty, fewest):
        nonlocal view, question
        while (owed := [seat["owes"] for seat in view["seats"]])[0] != duty or len(view["history"]) < fewest:
            seat = 0 if owed[0] else 1
            if owed[seat] == "ask":
                move = game.question_move(question := game.random_question(rules, rng))
            else:
                move = game.answer_move(
                    view["history"][-1]["seq"], game.truth(rules, secrets[seat], question)
                )
            view = seats[seat].send(move).raise_for_status().json()
        page.wait_for_selector(f"main[data-seq='{view['seq']}']")

    question = None
    play_until("answer", 5)
    yield "answer", page.locator(".answering form button:visible").last
    play_until("ask", 6)
    return lambda: seats[1].play("resign")


def against_the_computer(page, http, key, preset):
    game, rng = GAMES[key], Random(3)
    rules = game.rules(preset)
    start(page, key, "Play the computer", name="Fox", preset=preset, answers="players")
    yield "hide", button(page, "Hide it")
    fox = api.own_seat(page, http)
    moving(page, lambda: fox.send(game.hide_move(game.random_secret(rules, rng))))
    while wait_for_duty(page, "ask", "answer") == "ask":
        moving(page, lambda: fox.send(game.question_move(game.random_question(rules, rng))))
    yield "answer", page.locator(".answering form button:visible").last
    page.get_by_label("Menu").click()
    moving(page, button(page.locator(".menu"), "Answer for me").click)
    page.keyboard.press("Escape")
    wait_for_duty(page, "ask")
    return lambda: fox.play("resign")


def a_match(page, http, key, preset):
    end = yield from (against_the_computer if in_pocket(page) else against_a_friend)(page, http, key, preset)
    api.own_seat(page, http).post(
        "notes", {"cells": {"mark:0:0:1": "no", "mark:0:1:2": "yes", "mark:0:2:3": "no"}}
    )
    page.wait_for_selector("[data-mark=yes]", state="attached")
    main_action = page.locator(".asking .entry :is(.primary, input):visible").last
    yield "ask", main_action
    for part in ("log", "jot", "mine"):
        page.locator(f"[data-unfold={part}]").dispatch_event("click")
        yield f"unfolded-{part}", None
    page.locator("[data-unfold=mine]").dispatch_event("click")
    if page.locator("[data-naming=on]").count():
        page.locator("[data-naming=on]").click()
        yield "naming", main_action
        page.locator("[data-naming=off]").click()
    if key == "where":
        yield from on_the_board(page, main_action)
    button(page, "Hint").click()
    page.wait_for_selector(".helping")
    yield "hint", page.locator("[data-step=next]")
    page.keyboard.press("Escape")
    page.get_by_label("Menu").click()
    yield "menu", None
    page.get_by_label("Menu").click()
    end()
    wait_for_duty(page)
    yield "result", button(page, "Play again")


def other_ways(page, http):
    start(page, "codebreaker", "Secret on paper", preset="advanced-6", level="hard")
    yield "paper", button(page, "It’s on paper")
    button(page, "It’s on paper").click()
    wait_for_duty(page, "answer")
    yield "long-clue", button(page, "Give the clue")
    while wait_for_duty(page, "answer", "correct") == "answer":
        give_clue(page, 0, 0)
    yield "dispute", page.locator(".dispute summary").first
    page.goto("/rules/codebreaker/paperless")
    button(page, "We guess its code").click()
    guess(page, "112")
    yield "paperless", button(page, "Guess")
    start(page, "codebreaker", "A group, one screen", name="Fox", others="Owl, Hare, Newt")
    page.get_by_label("Menu").click()
    button(page, "Add or drop players").click()
    button(page, "Drop Hare").click()
    button(page, "Bring back Hare").wait_for()
    yield "roster", button(page, "Add")


def joining(page, http):
    page.goto(f"/j/{api.create(http, mode='versus').code}")
    yield "join", button(page, "Join the game")
    host = api.create(http, mode="group", name="Fox", answers="automatic", preset="advanced-6")
    page.goto(f"/j/{host.code}")
    button(page, "Join the game").click()
    page.wait_for_selector("main[data-phase=wait]")
    for _ in range(10):
        api.join(http, host.code)
    host.play("hide", code="112233")
    guess(page, "123123")
    yield "group", button(page, "Guess")
    page.context.clear_cookies()
    page.reload()
    yield "watching", None


def afterwards(page, http):
    for key, game in GAMES.items():
        preset = "small" if "small" in game.presets else "classic"
        review = upload(http, played_out(key, preset))
        page.goto(f"/r/{review}", wait_until="networkidle")
        yield f"review-{key}", None
        page.locator(".known .mark:enabled").first.click()
        page.wait_for_selector(".helping")
        yield f"proof-{key}", None
    page.goto(f"/r/{review}?show=projector", wait_until="networkidle")
    yield "review-large", None


def puzzles(page, http):
    for key in GAMES:
        page.goto(f"/puzzles/new?game={key}&grade=hard")
        yield f"puzzle-{key}", button(page, "Answer")
        button(page, "Answer").click()
        yield f"puzzle-answer-{key}", button(page, "Check it")
        from_menu(page, "Show the solution")
        page.wait_for_selector("[data-outcome]")
        yield f"puzzle-solution-{key}", button(page, "How to work it out")
        button(page, "How to work it out").click()
        next(_ for _ in each_step(page) if page.locator(".helping[data-stage=clash]").count())
        yield f"puzzle-steps-{key}", page.locator("[data-step=next]")


def learning(page, http):
    page.goto("/")
    button(page, "Play now: Which Number Where").click()
    yield "offer", button(page, "Show me how")
    button(page, "Show me how").click()
    tap_board(page, "1", "0")
    so_far(page).wait_for()
    yield "stage-first", button(page, "Ask")
    start_stage(page, "where", "cross-off")
    for name in ("1:0", "1:1", "2:0"):
        cell(page, name).click()
    page.wait_for_selector("[data-goal=done]")
    yield "stage-done", button(page, "Next")
    start_stage(page, "where", "six-questions")
    page.wait_for_selector(".tutor .remark")
    yield "stage-challenge", button(page, "Claim")
    start_stage(page, "disguises", "race")
    yield "stage-hide", button(page, "Hide it")
    start_stage(page, "codebreaker", "one-guess")
    yield "stage-code", button(page, "Guess")
    start_stage(page, "disguises", "final-guess")
    final_guess(page, disguise_of(page))
    page.wait_for_selector("[data-goal=done]")
    yield "stage-won", button(page, "Next")
    page.goto("/learn/where")
    yield "path", button(page, "Start")
    page.goto("/players")
    button(page, "New player").click()
    yield "players", page.get_by_role("link", name="Done")


def a_lesson(page, http):
    page.goto("/teach")
    yield "teach", page.locator("[data-ready]").first
    lesson, rng = Lesson(http, "where"), Random(5)
    page.goto(f"/l/{lesson.code}")
    yield "team-join", page.locator("main .primary").first
    join_lesson(page, lesson.code, "Fox")
    page.get_by_role("heading", name="Fox").wait_for()
    yield "team-waiting", None
    teams = [lesson.join() for _ in range(29)]
    for name, path in (("desk-before", lesson.desk), ("projector-join", lesson.projector)):
        page.goto(path)
        yield name, None
    page.goto("/teach")  # the projector would reload itself at each change of scene
    lesson.start()
    for team in teams:
        hide(team)
    for _ in range(3):
        for seat in (team.seat for team in teams[1::2]):
            if seat.view()["your_turn"]:
                place = rng.choice(["upstairs", "on its own", "not in a corner"])
                seat.play("ask", text=f"is {rng.randint(1, 8)} {place}")
    teams[4].seat.play("resign")
    for text in ("Is 3 in the bottom right?", "Is 3 anywhere but the bottom right?"):
        lesson.do("spotlights", text=text)
    lesson.do("projector", revealed=True)
    page.goto(lesson.desk)
    yield "desk", button(page, "Pause everyone")
    team_dialog(page, "Fox")
    yield "desk-team", None
    for name in ("questions", "summary"):
        page.goto(f"{lesson.desk}/{name}")
        yield f"desk-{name}", None
    page.goto(f"/l/{lesson.code}")
    button(page, "Team ideas").click()
    yield "ideas", None
    page.goto(lesson.projector)
    yield "projector-spotlight", None
    for key in GAMES:
        lesson.do("class-games", game=key, way="halves")
        page.wait_for_selector(f"main.game-{key}[data-duty]")
        yield f"projector-{key}", None


def a_ready_lesson(page, http):
    lesson = Lesson(http, ready="change-one-thing")
    join_lesson(page, lesson.code, "Fox")
    page.get_by_text("You are team").wait_for()
    teams = [lesson.join() for _ in range(9)]
    own = f"/l/{lesson.code}"

    def do(route, **body):
        page.goto("/teach")  # any other page would follow the lesson by itself
        lesson.do(route, **body)

    def at(path, ready=None):
        page.goto(path)
        return page.locator(ready or ".bar .primary")

    do("step", step=2)
    for number, team in enumerate(teams):
        team.propose(type="guess", code=f"1{number // 2}7").raise_for_status()
    yield "propose", at(own, ".asking .primary")
    yield "desk-proposals", at(lesson.desk)
    do("next")
    yield "vote", at(own, ".ballot button >> nth=0")
    do("next")
    page.goto(lesson.projector)
    yield "projector-voted", None
    do("step", step=4)
    yield "class-puzzle", at(own, ".asking .primary")
    do("step", step=5)
    for team in teams:
        team.explain([1, 3], "Only the middle digit changed, and we got one more smiley.").raise_for_status()
    do(
        "explanations/show",
        clues=[1, 3],
        sentence="Only the middle digit changed, and we got one more smiley.",
    )
    yield "explain", at(own, ".picks label >> nth=0")
    yield "desk-explanations", at(lesson.desk)
    do("next")
    page.goto(lesson.projector)
    yield "projector-explain", None
    do("meetings")
    page.goto(f"{lesson.desk}/summary")
    yield "summary-days", None
    yield "welcome-back", at(own, ".returning button >> nth=0")


def one_screen_lesson(page, http):
    """The pocket edition's, where the projector's page has the desk's controls."""
    page.goto("/teach")
    yield "teach", button(page, "Open the lesson")
    open_desk(page, "where", "classic")
    yield "projector-start", button(page, "Play as a whole class")
    button(page, "Play as a whole class").click()
    yield "projector-new-game", None
    lesson = f"/api/lessons/{page.url.split('/desk/')[1]}"
    for key in GAMES:
        order = {"game": key, "preset": "classic", "way": "halves", "level": "easy"}
        http.post(f"{lesson}/class-games", json=order).raise_for_status()
        page.wait_for_selector(f"main.game-{key}[data-duty]")
        yield f"projector-{key}", None
    ask_sum(page, "A+B")
    for text in ("A-B", "C*D"):
        http.post(f"{lesson}/spotlights", json={"text": text}).raise_for_status()
    page.get_by_role("switch", name="Show what each would reveal").click()
    page.wait_for_selector(".beam .left")
    yield "projector-spotlight", None
    page.locator("[data-opens=spotlight]").click()
    yield "projector-spotlight-dialog", None
    page.keyboard.press("Escape")
    http.post(f"{lesson}/class-games", json=order).raise_for_status()  # which ends the last one
    page.wait_for_selector("main.class-game")
    button(page, "Replay").click()
    yield "projector-replays", None
    page.locator("#replays [data-post]").first.click()
    page.wait_for_selector("match-replay")
    yield "projector-replay", None


def upsets(page, http):
    code = start(page, "codebreaker", "Two devices", name="Fox", answers="automatic")
    fox, owl = api.own_seat(page, http), api.join(http, code, "Owl")
    fox.play("hide", code="123"), owl.play("hide", code="456")
    fox.play("guess", code="456"), owl.play("guess", code="999")
    button(page.locator("main"), "Finish now").wait_for()
    yield "assured", button(page.locator("main"), "Finish now")
    lesson = Lesson(http, "where")
    join_lesson(page, lesson.code, "Fox")
    page.get_by_role("heading", name="Fox").wait_for()
    eventually(lambda: lesson.view()["teams"][0]["here"])
    lesson.start()
    wait_for_duty(page, "hide")
    late, _ = lesson.join("Owl"), lesson.join("Ghost")
    late.look()
    button(page, "OK").wait_for()
    yield "news", button(page, "Hide it")
    page.goto("/puzzles")
    page.get_by_role("link", name="Back to your lesson").wait_for()
    yield "strayed", page.get_by_role("link", name="Back to your lesson")
    lesson.do("switches", paused=True)
    button(page, "Leave this team").wait_for()
    yield "paused", button(page, "Leave this team")
    page.goto(lesson.desk)
    yield "desk-ghosts", button(page, "Carry on")
    lesson.do("switches", paused=False)
    page.goto("/ended")
    yield "ended", page.locator("main .primary")


def _match_tour(key, preset):
    return lambda page, http: a_match(page, http, key, preset)


_SHARED = {
    "front": front_pages,
    **{key: _match_tour(key, "classic") for key in GAMES},
    "picture": _match_tour("where", "picture"),
    "ways": other_ways,
    "afterwards": afterwards,
    "puzzles": puzzles,
    "learning": learning,
    "study": study_tour,
    "daily": daily_puzzles,
}
TOURS = _SHARED | {"joining": joining, "lesson": a_lesson, "ready": a_ready_lesson, "upsets": upsets}
POCKET_TOURS = _SHARED | {"lesson": one_screen_lesson}
