"""What people say before and after a question. None of these words may change what is asked."""

from ....question import tree as t
from ....question.negation import negate
from ...compose.composer import Composer
from ...normalise.lattice import ASIDE, TAG_RIGHT
from ...normalise.word_context import END, START
from ...parser.patterns import Grammar

# Who is being spoken to. In the picture house, the family's names mean the family.
_FAMILY = "mum mom mummy mommy mama dad daddy papa grandma granny gran nan nana grandpa grandad granddad"
_CALLS = """
mate dear dearie darling love honey hon sweetie sweetheart pet buddy bud pal friend bro bruh dude man sis
sir madam miss class children everyone teacher computer robot guys team kid kiddo champ son boss fam babe
mr mrs ms professor captain detective opponent yaar ji la lah
"""
_NOISES = """
ok alright righto righty so and but well now then oh um hey hi hello yo oi aha ha haha hahaha hehe lol lmao
omg wow yay ugh argh oops whoops phew hooray cool nice great good fine sure yes please thanks thank cheers
sorry anyway anyways x xx xo tho though btw tbh ngl imo huh gosh goodness blimey brilliant lovely awesome
perfect excellent interesting ah bet knock
"""
_TALK = """
i me my we us our you it this that 's am was be do does did have has got will would can could may might must
shall let the a about with by of at here just also again still really maybe perhaps surely probably
definitely obviously clearly assert statement hypothesis conjecture theory prediction kind enough truth q
question questions turn go goes guess guesses guessing answer try trying ask asking asked check checking
confirm confirming verify clarify tell say saying said think thinking reckon suppose believe feel feeling
hunch suspect wonder wondering wondered enquire inquire establish determine ascertain deduce conclude infer
trouble permitted allowed possibly grateful know see want wanted like need going gone hope hoping curious
predict claim claiming assume presume imagine expect next last final finally first firstly lastly another
new quick quickly easy simple tricky hard clever big silly little fun long start starting begin ready time
win winning wins lock locking locked elimination process deduction logic therefore thus hence means mean
leaves leave follows case shot dark wild lucky luck fingers crossed moment second sec hang hold wait look
listen come on moving move back round better kindly excuse pardon actually basically honestly seriously get
got take idea done sneaky careful gotcha close stuck way out up bit something different change
court submit conclusion obliged suspected test verification calling previous truthful child telling yet
agree partner forgot chart shows forces wager grand pretty gg ez return wonders asks
safe play playing wish possible chance says thinks reckons wants decided remember rightly
"""
# Too useful to drop one by one, but harmless in a remark that is set apart.
_IDLE = """
fair wee little old cheeky is are there board grid house sheet paper to for in one right no not too very
much more all as if from than them they he she his her give stop never only or nearly almost
put write sit show use hand mind matter care which keep stay go went make made could should been were being
had says thinks reckons thought told tell mine its their him these those what who why how when any some
pick choose find place set leave does fair fine wrong cheating lie lying sure so either rest work door
"""
_BAG = frozenset(f"{_CALLS} {_NOISES} {_TALK}".split())
_CHAT_COST = 1.2  # dearer than any other reading of a word


def harmless_words(theme: str) -> frozenset[str]:
    """The known words that a separate remark may use, and still be passed over."""
    family = _FAMILY.split() if theme == "numbers" else []
    return _BAG.union(family, _IDLE.split())


def add(g: Grammar, c: Composer) -> None:
    _calls_and_noises(g, c)
    _hesitating(g)
    _politeness(g)
    _announcing_a_question(g)
    _announcing_a_guess(g)
    _checking_tags(g)
    _closing_remarks(g)
    _sentences(g)


def _calls_and_noises(g: Grammar, c: Composer) -> None:
    family = _FAMILY.split() if c.board.theme == "numbers" else []
    calls = [word for word in _CALLS.split() if word != "pet" or family] + family
    g.phrase("CALL", "/".join(calls), "my dear/friend/love")
    g.phrase("NOISE", "/".join(_NOISES.split()), "thank you")
    g.phrase("CHAT", "CALL | NOISE", "/".join(_TALK.split()), cost=_CHAT_COST)
    g.phrase("CHAT", "./,/:/;/-", ASIDE)
    g.phrase(
        "CHAT",
        "aunty/auntie/uncle | year/table/group/team/class Numeral",
        "come on you two/three/lot | Numeral seconds/minutes",
        cost=0.5,
    )
    g.phrase("TAG", TAG_RIGHT, ASIDE, "./,/:/;/-")
    g.phrase("TAG", "CALL | NOISE", cost=0.2)
    g.phrase("TAG", "you two/three/lot | o | ma/ye/meh/leh/lor/ne", cost=0.3)


def _hesitating(g: Grammar) -> None:
    g.phrase("CHAT", "how [do] i/you say | how to say | do not tell me | we/you are | there we/you go")
    g.phrase(
        "CHAT",
        "all right | right then/so/now/ok/,/. | no ,/. | oh no | not sure [but] | never mind",
        "no wait | no way ,/. | i mean",
        cost=0.3,
    )
    g.phrase("CHAT", "right you are", cost=0.5)
    g.phrase("CHAT", "nearly/almost there/done/got/ready/sure/certain", cost=_CHAT_COST)
    g.phrase("CHAT", "right", cost=2)
    g.phrase("CHAT", "nah/no | is/are ,/./:/-", cost=2.2)


def _politeness(g: Grammar) -> None:
    g.phrase("CHAT", "so kind as to | [is there] any/a chance/possibility")
    g.phrase(
        "CHAT",
        "(unless | correct me if) i am [very much] mistaken/wrong | if i am not mistaken/wrong",
        "if you never mind [my/me asking] | i hope you never mind [my/me asking]",
        "would you mind telling CALL/me if/whether | could/can you tell CALL if/whether",
        cost=0.5,
    )
    g.phrase("TAG", "if you please | if i may [ask]", cost=0.2)
    g.phrase(
        "TAG",
        "tell me | (can/could/will/would you) tell me | if you never mind | with a cherry on top",
        "just checking/asking/wondering/curious",
        cost=0.3,
    )


def _announcing_a_question(g: Grammar) -> None:
    g.phrase(
        "ENQUIRE",
        "tell/enquire/inquire/determine/know/ask/asking/wonder~/see/check~/confirm/verify",
        "me/us/say/curious/is/out",
    )
    g.phrase(
        "CHAT",
        "last/final/next/this/that/easy/quick/first/another/tricky/hard/good/nice/big/new/clever/simple one",
        "(want/wanted/like/need/going/have/got/time/just/wish/ready/trying) to",
        "to start/begin/finish/check/confirm | to start/begin with | to be/make sure/clear/safe",
        "ENQUIRE if/whether | whether | whether or not | what i want to know is | is it | is that",
    )
    g.phrase(
        "CHAT",
        "one more/last/final [question/thing/time/go/try/guess] | first of all",
        "question/q/guess/turn [number] Numeral ,/:/.",
        "yes or no | true or false | how/what about | what if | guess what | you know what | tell you what",
        cost=0.3,
    )
    g.phrase(
        "CHAT",
        "last but not least | for finish | how 's about | [to] double check~ | i have a doubt",
        "i want to no if/whether | does it so happen that | say yes if | thumbs up if",
        "[working/counting/starting] from the left/top ,",
        cost=0.5,
    )
    g.phrase("CHAT", "question [number] Numeral", cost=2)
    g.phrase("CHAT", "well i never | can/could you ask [it] if/whether", cost=0.5)


def _announcing_a_guess(g: Grammar) -> None:
    g.phrase(
        "SAYING",
        "i/we [will/would/am] [going to] (say/think/guess/reckon/bet/choose/pick/saying/guessing"
        " | go/going for/with) [that]",
    )
    g.phrase(
        "CHAT",
        "for/to the/my/our win/game/record/money | for my/our | lock~ in | go/going for/with",
        "guess/question/answer/theory/hypothesis/prediction/bet/one/here/that/this is",
        "in that case | which/that means/leaves",
    )
    g.phrase(
        "CHAT",
        "i/we worked out | [i have] worked/figured it out | i know all of them | i make it",
        "using what i/we know | if i remember [rightly/correctly/right] | in which case | in conclusion",
        "assuming [your] answers BE truthful | pretty sure/certain | bet you anything | no cap/lie",
        "stick my neck out | put me down for | calling it | [has/have] voted/decided for/on",
        "for the dub | i win if",
        cost=0.5,
    )
    g.phrase("CHAT", "if i/we said/say/guessed/guess", cost=0.8)
    g.phrase(
        "TAG",
        "for the win | final answer | [if it is [then]] i win | did/do i win | how would/did i go/do",
        "i take it | as i [have] suspected/thought [all along] | like i/he/she/we think~/thought",
        "[it] [had/would] better be",
        cost=0.3,
    )
    g.phrase("TAG", "i hope/bet/reckon/suppose/believe/presume/assume/mean", cost=0.5)
    g.phrase("TAG", "i hope/bet/reckon/think it/they is/are/does/do | poor thing", cost=0.5)
    g.phrase("TAG", "by [process of] elimination | after all | for sure/certain/real", cost=0.8)


def _checking_tags(g: Grammar) -> None:
    g.phrase("CHECK", "AUX [not] it/he/she/they/there/you/that [not]", "innit")
    g.phrase(
        "TAG",
        "or not/no/what/nah | yes or no | true or false | [i am | am i] right or wrong | or am i wrong",
        "or AUX it/they/there not | or AUX not it/they/there | AUX or [AUX] not | or not have",
        "[AUX [that/this/it] | am i | are we | that 's] [not] true/correct/so/ok",
        "(AUX [not] that/this/it/he/she | am i | are we | that 's) right | is that/this the case",
        "both correct/right/true | thumbs up if it/he/she/they AUX",
        cost=0.2,
    )
    g.phrase(
        "TAG",
        "do you agree | yes or n | all correct/right | so it/he/she/they AUX | , or",
        "or have i got that/it wrong | MODAL i/we be right/correct",
        cost=0.3,
    )
    g.phrase("TAG", "CHECK", cost=0.4)
    g.phrase("TAG", "no/na/nah/nope/ya/eh/ne | you reckon", cost=0.5)


def _closing_remarks(g: Grammar) -> None:
    # Dictation.
    g.phrase("TAG", "question mark | full stop | period", cost=0.2)
    g.phrase("TAG", "send", cost=0.3)
    # Asking for the truth.
    g.phrase(
        "TAG",
        "be honest | [and] do not lie/cheat/fib | no cap/lie/lying/cheating/joke | for real | on god",
        cost=0.3,
    )
    # Allowing what the rulings allow anyway.
    g.phrase(
        "TAG",
        '["("] (ties/draws/empties | empty ROOMS) count/included/allowed [too] [")"] | including ties',
        "one or the other | either [one] (will do | counts | is fine/ok) | any/either/all/both of them ./,",
        "[it/i/we] never mind/matter/care [which [one/ROOM/ROW/COLUMN]]",
        cost=0.3,
    )
    # Trailing off.
    g.phrase("TAG", "or something/whatever/summat | if not [then] never mind", cost=0.3)
    g.phrase("TAG", "by the way", cost=0.5)
    g.phrase("TAG", "this time/round | first | over | today | either", cost=0.8)
    g.phrase("TAG", "it BE fine/ok if both/they AUX", cost=0.3)


def _sentences(g: Grammar) -> None:
    g.phrase("CLOSING", "so/um " + END)
    g.phrase("OPENING", START, "OPENING CHAT")
    g.phrase("CLOSING", END, "TAG CLOSING")
    g.rule("Sentence", "OPENING Asked CLOSING")
    g.rule("Sentence", "OPENING Asked CHECK CLOSING", _checked, cost=0.35)


def _checked(claim: t.Claim) -> list[t.Claim] | None:
    """To "6 isn't on top, is it?", some people say Yes when it is."""
    return [claim, negate(claim)] if any(isinstance(node, t.Not) for node in t.walk(claim)) else None
