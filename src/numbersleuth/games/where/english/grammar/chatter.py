"""What people say before and after a question. None of these words may change what is asked."""

from ...question import tree as t
from ...question.negation import negate
from ..claims import Claims
from ..contexts import END, START
from ..lattice import ASIDE, TAG_RIGHT
from ..patterns import Grammar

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
agree partner forgot chart shows forces wager grand pretty gg ez return wonders asks safe play playing wish possible chance says thinks reckons wants decided remember rightly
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


def add(g: Grammar, c: Claims) -> None:
    family = _FAMILY.split() if c.board.theme == "numbers" else []
    calls = [word for word in _CALLS.split() if word != "pet" or family] + family
    g.phrase("CALL", "/".join(calls), "my dear/friend/love")
    g.phrase("ENQUIRE", "tell/enquire/inquire/determine/know/ask/asking/wonder~/see/check~/confirm/verify")
    g.phrase("ENQUIRE", "me/us/say/curious/is/out")
    g.phrase("NOISE", "/".join(_NOISES.split()), "thank you")
    g.phrase("CHAT", "CALL | NOISE", "/".join(_TALK.split()), cost=_CHAT_COST)
    g.phrase(
        "CHAT",
        "all right | right then/so/now/ok/,/. | no ,/. | oh no | not sure [but] | never mind",
        "no wait | no way ,/.",
        cost=0.3,
    )
    g.phrase("CHAT", "nah/no | is/are ,/./:/-", cost=2.2)
    g.phrase("CHAT", "right", cost=2)
    g.phrase("CHAT", "nearly/almost there/done/got/ready/sure/certain", cost=_CHAT_COST)
    g.phrase(
        "CHAT",
        "last/final/next/this/that/easy/quick/first/another/tricky/hard/good/nice/big/new/clever/simple one",
    )
    g.phrase(
        "CHAT",
        "one more/last/final [question/thing/time/go/try/guess]",
        "question/q/guess/turn [number] Numeral ,/:/.",
        cost=0.3,
    )
    g.phrase("CHAT", "question [number] Numeral", cost=2)
    g.phrase(
        "CHAT",
        "for/to the/my/our win/game/record/money",
        "for my/our",
        "to be/make sure/clear/safe",
        "in that case",
        "lock~ in",
    )
    g.phrase(
        "CHAT",
        "(want/wanted/like/need/going/have/got/time/just/wish/ready/trying) to",
        "to start/begin/finish/check/confirm",
        "to start/begin with",
    )
    g.phrase(
        "CHAT",
        "ENQUIRE if/whether",
        "whether",
    )
    g.phrase(
        "CHAT",
        "yes or no | true or false | how/what about | what if | guess what | you know what"
        " | tell you what | first of all",
        cost=0.3,
    )
    g.phrase(
        "CHAT",
        "go/going for/with | is it | is that"
        " | guess/question/answer/theory/hypothesis/prediction/bet/one/here/that/this is"
        " | we/you are | there we/you go | which/that means/leaves | whether or not"
        " | how [do] i/you say | how to say | do not tell me | [is there] any/a chance/possibility"
        " | so kind as to",
        "what i want to know is",
        "./,/:/;/-",
        ASIDE,
    )
    g.phrase(
        "SAYING",
        "i/we [will/would/am] [going to] (say/think/guess/reckon/bet/choose/pick/saying/guessing"
        " | go/going for/with) [that]",
    )

    g.phrase("CHECK", "AUX [not] it/he/she/they/there/you/that [not]", "innit")
    g.phrase(
        "TAG",
        "CALL | NOISE",
        "or not/no/what/nah | yes or no | true or false | right or wrong | or AUX it/they/there not"
        " | AUX or [AUX] not",
        cost=0.2,
    )
    g.phrase(
        "TAG",
        "or AUX not it/they/there | or am i wrong | question mark | full stop | period"
        " | if you please | if i may [ask]",
        cost=0.2,
    )
    g.phrase(
        "TAG",
        "[AUX [that/this/it] | am i | are we | that 's] [not] true/correct/so/ok",
        "(AUX [not] that/this/it/he/she | am i | are we | that 's) right",
        "is that/this the case",
        cost=0.2,
    )
    g.phrase(
        "TAG",
        "no/na/nah/nope/ya/eh/ne",
        "i hope/bet/reckon/suppose/believe/presume/assume/mean | you reckon | by the way",
        cost=0.5,
    )
    g.phrase(
        "TAG",
        "for the win | final answer | tell me | (can/could/will/would you) tell me | be honest"
        " | i take it | do you agree",
        cost=0.3,
    )
    g.phrase(
        "TAG",
        "by [process of] elimination | this time/round | after all | for sure/certain/real | first"
        " | over | today | either",
        cost=0.8,
    )
    g.phrase("TAG", TAG_RIGHT, ASIDE, "./,/:/;/-")
    g.phrase(
        "TAG",
        '["("] (ties/draws/empties | empty ROOMS) count/included/allowed [too] [")"]',
        "including ties",
        cost=0.3,
    )
    g.phrase(
        "TAG",
        "no cap/lie/lying/cheating/joke | for real | on god | just checking/asking/wondering/curious",
        cost=0.3,
    )
    g.phrase(
        "TAG",
        "one or the other | either [one] (will do | counts | is fine/ok) | so it/he/she/they AUX"
        " | how would/did i go/do",
        cost=0.3,
    )
    g.phrase(
        "TAG",
        "[and] do not lie/cheat/fib",
        "[if it is [then]] i win | did/do i win | yes or n | all correct/right | as i [have] suspected/thought [all along]",
        "like i/he/she/we think~/thought | o | or something/whatever/summat | , or | you two/three/lot | ma/ye/meh/leh/lor/ne | send",
        "[it/i/we] never mind/matter/care [which [one/ROOM/ROW/COLUMN]] | if not [then] never mind",
        "or have i got that/it wrong | [it] [had/would] better be | with a cherry on top",
        "MODAL i/we be right/correct | if you never mind | any/either/all/both of them ./,",
        cost=0.3,
    )
    g.phrase(
        "CHAT",
        "(unless | correct me if) i am [very much] mistaken/wrong | if i remember [rightly/correctly/right]",
        "if i am not mistaken/wrong | if you never mind [my/me asking] | i hope you never mind [my/me asking]",
        "i/we worked out | using what i/we know | stick my neck out | for finish | i want to no if/whether",
        "in which case | put me down for | how 's about | right you are | pretty sure/certain | for the dub",
        "last but not least | i make it | thumbs up if | [has/have] voted/decided for/on | aunty/auntie/uncle",
        "in conclusion | would you mind telling CALL/me if/whether | calling it | i know all of them",
        "[working/counting/starting] from the left/top , | assuming [your] answers BE truthful",
        "say yes if | could/can you tell CALL if/whether",
        "[i have] worked/figured it out | [to] double check~ | bet you anything | no cap/lie | i have a doubt | year/table/group/team/class Numeral",
        "come on you two/three/lot | does it so happen that | Numeral seconds/minutes | i win if",
        cost=0.5,
    )
    g.phrase("TAG", "CHECK", cost=0.4)
    g.phrase(
        "TAG",
        "thumbs up if it/he/she/they AUX | or not have | both correct/right/true | [i am | am i] right or wrong",
        cost=0.2,
    )
    g.phrase("CLOSING", "so/um " + END)
    g.phrase("CHAT", "if i/we said/say/guessed/guess", cost=0.8)

    g.phrase("OPENING", START, "OPENING CHAT")
    g.phrase("CLOSING", END, "TAG CLOSING")
    g.rule("Sentence", "OPENING Asked CLOSING")
    g.rule("Sentence", "OPENING Asked CHECK CLOSING", _checked, cost=0.35)


def _checked(claim: t.Claim) -> list[t.Claim] | None:
    """To "6 isn't on top, is it?", some people say Yes when it is."""
    return [claim, negate(claim)] if any(isinstance(node, t.Not) for node in t.walk(claim)) else None
