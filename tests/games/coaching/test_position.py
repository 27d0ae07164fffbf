"""What a position takes, refuses and says."""

import re
import subprocess
import sys
from fractions import Fraction
from itertools import islice
from xml.etree import ElementTree

import pytest

from numbersleuth.games import codebreaker, disguises, where
from numbersleuth.games.coaching import drawing
from numbersleuth.games.registry import GAMES, find_position
from tests.games.where.heavy import crafted_averages, middling

LOCK = "682=1,0\n614=0,1\n206=0,2\n738=0,0\n780=0,1"
WRITTEN = {
    ("codebreaker", LOCK): [
        "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1",
        "682 1A0B, 614 0A1B; 206 0A2B | 738 0A0B and 780 0A1B",
        "[6][8][2] 1 0\n(614) 0,1\n206○○ 738 none 780⚪",
        "682 1 0 614 0 1 206 0 2 738 0 0 780 0 1",
        "6 8 2 = 1,0 6 1 4 = 0,1\r\n\r\n2 0 6 0 2\r\n7-3-8: none\r\n780 -1\r\n",
        '\ufeff# a lock\n1. 682 -> (1, 0)\n2) 614\t0\t1\n• 206 - 2 cows\nClue 4: 738,0,0\n#5 780,"0,1"',
        "６８２＝１，０ ٦١٤=٠،١\n206 oo\n738 → no match\n780-0A1B",
        "682: One number is correct and well placed\n614 - One number is correct, but wrongly placed.\n"
        "206 Two digits are right but both are in the wrong place\n738 Nothing is correct\n"
        "7 8 0 one correct digit, wrong position",
    ],
    ("codebreaker", "682=1,2"): ["682: One is correct and well placed, and two are correct but misplaced"],
    ("where", "Is the top left empty? Yes"): [
        "are there no numbers in the top left? yes",
        "top left has nothing in it yes",
    ],
    ("disguises", "A+B=C\nA*D=none"): [
        "A+B=C A*D=none",
        "a + b = c, a × d = not a letter.",
        "1. What is A plus B? C\n2. A x D is not a letter",
        "A+B C A*D none",
        "A+B: C; A times D -> no letter",
        "add A and B = C and A*D=NONE",
    ],
    ("disguises", "A/B=C\n0123456789=wrong"): [
        "A : B = C 0123456789 wrong",
        "A÷B=C\nA=0 B=1 C=2 D=3 E=4 F=5 G=6 H=7 I=8 J=9: no",
    ],
    ("where", "Is 3 in the top row? Yes\nIs 5 in the top row? No"): [
        "is 3 upstairs=yes\nis 5 upstairs = NO",
        "Is 3 upstairs? Yes.\nWhat about 5? No!",
        "1. is 3 upstairs - y\n2. and 5?n",
        'Q1: is 3 upstairs yes\n"is 5 upstairs",FALSE',
        "- is 3 upstairs？ ✔️\n- is 5 upstairs\t(no)",
        "Q: Is 3 upstairs? A: Yes\n100. is 5 upstairs, yes or no? Answer: no",
        "3 is upstairs -> true\nis 5 upstairs＝no",
    ],
    ("where", "Is the sum of the top row exactly 10? No"): ["is the sum of the top row = 10 = no"],
}


@pytest.mark.parametrize(("game", "lines", "text"), [(*key, t) for key, ts in WRITTEN.items() for t in ts])
def test_clues_are_read_as_people_write_them(game, lines, text):
    assert str(find_position(game)().read(text)) == lines


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("codebreaker", "682=1,0\n\n61=0,1", "Line 3: 61=0,1: A code needs 3 digits"),
        ("codebreaker", "682=1,0 614=2,1 206=0,2", "Line 1: 614=2,1: A clue can’t be 2 smileys and 1 circle"),
        ("codebreaker", "682=1,0 614", "Line 1: “614” is not a clue"),
        ("codebreaker", "682 1B", "could mean 1 smiley or 1 circle"),
        ("codebreaker", "682 - 1", "is not a clue"),
        ("codebreaker", "682-1", "is not a clue"),
        ("codebreaker", "682 one number is correct", "doesn’t say where"),
        ("codebreaker", "6821 0", "is not a clue"),
        ("codebreaker", "1. 82=1,0", "A code needs 3 digits"),
        ("disguises", "A+B=C\nA+B=C A+K=D", "Line 2: A+K=D: “K” is not a letter in this game"),
        ("disguises", "A+A=B", "uses A twice"),
        ("disguises", "A+B=7", "Keep the number secret"),
        ("disguises", "A+B+C=D", "just two letters"),
        ("disguises", "A+B=C+D", "is not a clue"),
        ("disguises", "A+B=C D*E", "“D*E” is not a clue"),
        ("disguises", "A-B=yes", "Answer with a letter"),
        ("disguises", "0123=wrong", "need 10 digits"),
        ("where", "is 3 upstairs", "Line 1: “is 3 upstairs” is not a clue"),
        ("where", "is 3 upstairs, yes or no", "is not a clue"),
        ("where", "3 is upstairs, is that true", "is not a clue"),
        ("where", "3 is upstairs, no?", "is not a clue"),
        ("where", "yes", "is not a clue"),
        ("where", "is 3 upstairs=yes is 4 upstairs=no", "more than one answer"),
        ("where", "is 3 upstairs, no, is 4 upstairs, yes", "more than one answer"),
        ("where", "is 3 upstairs? yes no", "more than one answer"),
        ("where", "what about 5? No", "Line 1: “what about 5?”: I can’t tell what you want to know"),
        ("where", "is 9 upstairs=yes", "9 is not in this game"),
        (
            "where",
            "is 1 above 2=yes",
            "could mean “Is 1 directly above 2?” or “Is 1 in a higher row than 2?”",
        ),
        ("where", "is it bogus that 3 is upstairs=yes", "can’t use “bogus”"),
    ],
)
def test_a_doubtful_line_is_refused_with_its_cause(game, text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        find_position(game)().read(text)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: where.Position("huge"), "no preset “huge”"),
        (lambda: where.Position(rooms=4), "no option “rooms”"),
        (lambda: where.Position().tell("is 3 upstairs", "maybe"), "True or False, not 'maybe'"),
        (lambda: where.Position().tell("is 3 upstairs", None), "True or False, not None"),
        (lambda: where.Position().tell(where.understand("is 3 upstairs"), True), "not list"),
        (lambda: where.Position("small").odds(where.understand("is 3 upstairs")[0]), "another size"),
        (lambda: where.Position().chance("is 1 above 2"), "could mean"),
        (lambda: where.Position().odds(crafted_averages()), "would take too long"),
        (lambda: codebreaker.Position().tell(123, (0, 0)), "must be a string"),
        (lambda: codebreaker.Position().tell("123", 1), "(smileys, circles)"),
        (lambda: codebreaker.Position().tell("123", (2, 1)), "nowhere else to go"),
        (lambda: codebreaker.Position().read(["123=0,0"]), "must be a string"),
        (lambda: codebreaker.Position().read("123=0,0 321=1,0").best_question(), "123=0,0 and 321=1,0"),
        (lambda: codebreaker.Position().read("111=0,1").chance("123"), "No code would give"),
        (lambda: codebreaker.Position().good_questions(-1), "0 or more"),
        (lambda: disguises.Position().chance("A+B"), "must be a letter"),
        (lambda: disguises.Position("starter").tell("A+B", "A"), "no digits from 1 to 4 work like that"),
    ],
)
def test_bad_arguments_name_their_cause(call, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        call()


def test_the_classic_games_are_counted_exactly():
    position = where.Position().tell("is 3 upstairs", True)
    assert (position.count, position.chance("is 3 in the top left")) == (839_808, Fraction(1, 3))
    assert position.tell("what about 5?", "no").count == 419_904
    assert codebreaker.Position("classic").tell("123", (0, 0)).count == 343
    assert codebreaker.Position().read(LOCK).solution == "042"
    assert disguises.Position("starter").tell("A+B", "C").count == 4


def test_a_question_read_without_the_limit_on_rooms_is_still_taken():
    question = where.understand("is 3 upstairs")[0]
    assert where.Position(squares=2).chance(question) == Fraction(1, 2)


def test_what_is_certain_is_said_in_the_shorter_way():
    assert where.Position().read("is 3 in the top left? no\nis 5 in the top left? yes").certain() == [
        "3 can’t be in the top left.",
        "5 must be in the top left.",
    ]
    assert disguises.Position("starter").read("A+B=C").certain()[2] == "C must be 3 or 4."


@pytest.mark.parametrize("game", GAMES)
def test_a_position_never_changes_and_its_first_worlds_come_alone(game):
    start = find_position(game)()
    question = start.best_question()
    after = start.tell(question, min(start.odds(question), key=str))
    assert (start.clues, len(after.clues), after.clues[0][0]) == ((), 1, question)
    assert len(set(islice(start.worlds(), 5))) == 5
    with pytest.raises(AttributeError):
        start.situation = after.situation


def test_heavy_clues_share_one_allowance():
    position = where.Position()
    with pytest.raises(ValueError, match="on top of the clues before it"):  # noqa: PT012
        for question in middling(108):
            position = position.tell(question, True)
    assert position.clues


def test_a_house_draws_each_number_in_its_room():
    picture = ElementTree.fromstring(where.House.parse("0013", where.Board(2, 4))._repr_svg_())
    words = [text.text for text in picture.iterfind("{*}text")]
    assert words == ["top left", "1", "2", "top right", "3", "bottom left", "bottom right", "4"]
    assert "the bottom left: empty; the bottom right: 4" in picture.get("aria-label")


def test_a_position_draws_its_notes_and_marks_a_conflict():
    position = codebreaker.Position("beginner").read("123=0,3 231=0,3")
    card = ElementTree.fromstring(position._repr_html_())
    assert [cell.text for cell in card.iterfind(".//*[@title='certain']")] == list("312")
    assert len(card.findall(".//*[@title='ruled out']")) == 12
    card = ElementTree.fromstring(position.read("123=3,0")._repr_html_())
    clues = ["".join(item.itertext()) for item in card.iter("li")]
    assert clues == ["123=0,3 (conflicts)", "231=0,3", "123=3,0 (conflicts)"]


def test_a_drawn_clue_stays_text():
    assert (
        ElementTree.fromstring(drawing.card("", "", [(1, "<b>1 & 2", False)])).find(".//li").text
        == "<b>1 & 2"
    )


def test_the_best_questions_find_the_secret_without_numba():
    script = """if True:
        import sys
        sys.modules["numba"] = None
        from numbersleuth.games import codebreaker, disguises
        hidden = (codebreaker, "042", codebreaker.score), (disguises, "3145627089", disguises.answer)
        for game, secret, answer in hidden:
            position = game.Position()
            while good := position.good_questions():
                position = position.tell(good[0], answer(secret, good[0]))
            print(position.solution)
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["042", "3145627089"]


def test_the_first_three_faulty_lines_are_all_named():
    with pytest.raises(ValueError, match="Line 2") as refusal:
        codebreaker.Position().read("123=0,0\n45=1,0\n456=1,0\n7=0,0\n8=0,0\n9=0,0")
    assert [line.split(":")[0] for line in str(refusal.value).splitlines()] == ["Line 2", "Line 4", "Line 5"]
