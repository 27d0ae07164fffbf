"""Reading aloud: paperless Codebreaker, the switch that any game has, and the choice of voice."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.codebreaker import score
from tests.support.browser import LAPTOP, PHONE
from tests.support.editions import file_address, on_both
from tests.support.pictured import EAR, heard
from tests.support.playing import (
    answer,
    ask,
    ask_sum,
    button,
    give_clue,
    guess,
    headline,
    houses_face_to_face,
    last_clue,
    moving,
    start,
    wait_for_duty,
)


def listening(devices, size):
    page = devices.new(size)
    page.add_init_script(EAR)
    return page


def hear(page, line):
    page.wait_for_function("line => said.includes(line)", arg=line)


def switch(page, name, on):
    page.get_by_label("Menu").click()
    page.get_by_label(name, exact=True).set_checked(on)
    page.get_by_label("Menu").click()


@on_both
def test_any_game_is_read_aloud_once_asked_and_never_when_muted(devices):
    page = listening(devices, PHONE)
    start(page, "codebreaker", "On your own")
    guess(page, "123")
    assert heard(page) == ""
    expect(button(page, "Say it again")).to_be_hidden()
    switch(page, "Read things aloud", True)
    assert heard(page).startswith("1, 2, 3. ")

    start(page, "disguises", "On your own")
    ask_sum(page, "A-B")
    assert re.fullmatch(r"A minus B is ([A-J]|not a letter)\.", heard(page))
    switch(page, "Sounds", False)
    ask_sum(page, "A/B")
    assert heard(page) == ""
    expect(button(page, "Say it again")).to_be_hidden()


@on_both
def test_turning_the_voice_off_elsewhere_leaves_it_on_in_the_picture_house(devices):
    page = listening(devices, LAPTOP)
    start(page, "codebreaker", "Play the computer")
    switch(page, "Read things aloud", True)
    hear(page, f"{headline(page).text_content()}.")
    switch(page, "Read things aloud", False)
    start(page, "where", "On your own", preset="picture")
    hear(page, "Who will you look for in the other house? Tap someone above the roof.")
    switch(page, "Read things aloud", False)
    page.reload()
    expect(page.locator("main")).to_have_attribute("data-next", "who")
    assert heard(page) == ""
    button(page, "Say it again").click()
    assert "Tap someone" in heard(page)


def test_what_is_said_follows_answer_for_me(devices):
    fox, owl = houses_face_to_face(devices)
    owl.evaluate(f"() => {{ {EAR} }}")
    switch(owl, "Read things aloud", True)
    ask(fox, "is 1 in the bottom right")
    hear(owl, "Fox asks: is 1 in the bottom right")
    answer(owl, True)
    owl.get_by_label("Menu").click()
    moving(owl, button(owl.locator(".menu"), "Answer for me").click)
    assert "asked" not in heard(owl)  # Owl gave that answer, and needn't be told it
    ask(fox, "is 2 in the bottom left")
    ask(fox, "is 3 in the top left")
    hear(owl, "Your turn.")
    assert heard(owl) == "After 2 other questions, Fox asked: is 3 in the top left No. Your turn."


SNAPSHOT = """async (site) => {
  const { send, here } = await import(site);
  return (await send(`${here}/live`)).text();
}"""


def start_paperless(page, way):
    page.goto("/")
    page.get_by_role("link", name="Paperless").click()
    button(page, way).click()


@on_both
def test_paperless_with_the_computer_as_codemaker(devices):
    page = listening(devices, PHONE)
    start_paperless(page, "We guess its code")
    codes, tried = [f"{number:03}" for number in range(1000)], []
    while wait_for_duty(page, "ask") == "ask":
        if tried:
            expect(page.locator(".row")).to_have_count(1)
            sent = page.evaluate(SNAPSHOT, file_address(page, "/js/site.js"))
            assert [code for code in tried if " ".join(code) in sent] == tried[-1:]
        tried.append(codes[len(codes) // 2])
        guess(page, tried[-1])
        codes = [code for code in codes if score(code, tried[-1]) == last_clue(page)]
        line = f"{', '.join(tried[-1])}. {str(score(codes[0], tried[-1])).capitalize()}."
        hear(page, line)
        if len(tried) == 1 and len(codes) > 1:
            button(page, "Say it again").click()
            assert page.evaluate("said") == [line, line]
    expect(page.locator(".row")).to_have_count(len(tried))


@on_both
def test_paperless_with_the_computer_as_codebreaker(devices):
    page = listening(devices, PHONE)
    start_paperless(page, "It guesses our code")
    button(page, "We’ve got one").click()
    guesses = 0
    while wait_for_duty(page, "answer") == "answer":
        tried = page.locator("[data-panel=log] .asked").text_content().strip()
        hear(page, f"Totbot guesses {', '.join(tried)}.")
        give_clue(page, *score("007", tried))
        guesses += 1
    expect(headline(page)).to_have_text("Totbot worked it out!")
    expect(page.locator("[data-panel=log] .row")).to_have_count(guesses)


CHOSEN_VOICE = """async ([voices, language]) => {
  let chosen = null;
  Object.defineProperty(navigator, "language", { value: language });
  window.SpeechSynthesisUtterance = class {};
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ voice }) => (chosen = voice.name);
  (await import("/static/js/speech.js")).say(["Hello"]);
  return chosen;
}"""


def voice(name, lang, uri=None, default=False, local=True):
    return {"name": name, "lang": lang, "voiceURI": uri or name, "default": default, "localService": local}


# Voices as other devices might list them.
SAFARI = [
    voice("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert", default=True),
    voice("Bulles", "en-US", "com.apple.speech.synthesis.voice.Bubbles", default=True),
    voice("Oma", "en-GB", "com.apple.eloquence.en-GB.Grandma", default=True),
    voice("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen", default=True),
    voice("Daniel", "en-GB", "com.apple.speech.synthesis.voice.daniel", default=True),
    voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha", default=True),
]
CHROME_ON_A_MAC = [
    voice("Anna", "de-DE", default=True),
    voice("Bad News", "en-US"),
    voice("Eddy (English (United Kingdom))", "en-GB"),
    voice("Google UK English Female", "en-GB", local=False),
    voice("Samantha", "en-US"),
]


@pytest.mark.parametrize(
    ("voices", "language", "chosen"),
    [
        (SAFARI, "en-US", "Samantha"),
        (SAFARI, "de-DE", "Daniel"),
        (SAFARI[:3], "en-US", None),
        (CHROME_ON_A_MAC, "de-DE", "Samantha"),
        ([voice("Hazel", "en-GB"), voice("Zira", "en-US", default=True)], "en-GB", "Zira"),
    ],
)
def test_the_voice_is_a_plain_one_on_the_device(devices, voices, language, chosen):
    page = devices.new(PHONE)
    page.goto("/rules/where/pictures")
    assert page.evaluate(CHOSEN_VOICE, [voices, language]) == chosen
