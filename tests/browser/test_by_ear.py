"""The picture house and paperless Codebreaker, which are both read aloud."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.codebreaker import score
from tests.support.browser import LAPTOP, PHONE
from tests.support.playing import (
    answer,
    ask,
    button,
    claim,
    give_clue,
    guess,
    headline,
    hide_house,
    join,
    last_clue,
    moving,
    start,
    wait_for_duty,
)

# Headless Chromium has no voices, so this notes what it is asked to say.
EAR = "window.said = []; speechSynthesis.speak = ({ text }) => text && said.push(text);"


def listening(devices, size):
    page = devices.new(size)
    page.add_init_script(EAR)
    return page


def hear(page, line):
    page.wait_for_function("line => said.includes(line)", arg=line)


def test_the_picture_house_is_played_in_pictures_and_read_aloud(devices):
    fox, owl = listening(devices, PHONE), listening(devices, LAPTOP)
    join(owl, start(fox, "where", "Two devices", name="Fox", preset="picture"), "Owl")
    hide_house(fox, "04150242")
    hide_house(owl, "31234503")
    wait_for_duty(fox, "ask")
    button(fox, "Build").click()
    for choice in ("the cat", "the bedroom"):
        expect(button(fox.locator("#builder"), choice).locator("img")).to_be_visible()
        button(fox.locator("#builder"), choice).click()
    hear(fox, "Is the cat in the bedroom?")
    moving(fox, button(fox, "Ask").click)
    hear(owl, "Fox asks: Is the cat in the bedroom?")
    expect(owl.locator(".answering img")).to_have_count(2)
    answer(owl, True)
    hear(fox, "Yes! Ask again.")
    for text in ("is the cat upstairs", "is grandma in the kitchen with a pet"):
        ask(fox, text)
        answer(owl, True)
    claim(fox, "31234503")
    expect(headline(fox)).to_have_text("You win!")
    assert not re.search(r"\d", fox.locator("[data-panel=log] .asked").last.text_content())


def start_paperless(page, way):
    page.goto("/")
    page.get_by_role("link", name="Paperless").click()
    button(page, way).click()


def test_paperless_with_the_computer_as_codemaker(devices):
    page = listening(devices, PHONE)
    start_paperless(page, "We guess its code")
    codes, tried = [f"{number:03}" for number in range(1000)], []
    while wait_for_duty(page, "ask") == "ask":
        if tried:
            expect(page.locator(".row")).to_have_count(1)
            sent = page.evaluate("fetch(location.pathname + '/live').then(reply => reply.text())")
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
    page.goto("/")
    assert page.evaluate(CHOSEN_VOICE, [voices, language]) == chosen
