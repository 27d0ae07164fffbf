"""What people say before and after a question. These are set phrases, and none can change what is asked.

Any other talk is an `ASIDE`, which is passed over.
"""

from ....question import tree as t
from ....question.negation import negate
from ...compose.composer import Composer
from ...normalise.lattice import TAG_RIGHT
from ...normalise.side_remarks import ASIDE
from ...normalise.word_context import END, START
from ...parser.patterns import Grammar

_CHAT_COST = 1.2  # dearer than any other reading of a word


def add(g: Grammar, _: Composer) -> None:
    _noises(g)
    _announcing_a_question(g)
    _announcing_a_guess(g)
    _tags(g)
    _sentences(g)


def _noises(g: Grammar) -> None:
    g.phrase(
        "CALL",
        "mate/dear/darling/love/honey/sweetie/sweetheart/buddy/man/bro/bruh/dude/sir/miss/teacher/computer",
    )
    if g.board.theme == "numbers":  # in the picture house, the family's names mean the family
        g.phrase("CALL", "mum/mom/mummy/mommy/dad/daddy/grandma/granny/nan/grandpa/grandad")
    g.phrase(
        "NOISE",
        "ok/alright/righto/so/and/but/well/now/then/oh/um/hey/hi/hello/yo/aha/haha/lol/omg/wow/yay/ugh/oops",
        "cool/nice/great/good/fine/yes/please/thanks/sorry/anyway/though/x/xx | thank you",
    )
    g.phrase("CHAT", "./,/:/;/-", ASIDE)
    g.phrase("CHAT", "CALL | NOISE | wait/finally/lastly/therefore/maybe/surely", cost=_CHAT_COST)
    g.phrase(
        "CHAT",
        "all right | right now/ok | [oh] no ,/. | no wait | hang/hold on",
        "next ,/./: | i mean/meant | i do not know | well done",
        "let 's/me/us see/think/try/check/guess/ask | excuse me",
        cost=0.3,
    )
    g.phrase("TAG", TAG_RIGHT, ASIDE, "./,/:/;/-")
    g.phrase("TAG", "CALL | NOISE | too/instead", cost=0.2)


def _announcing_a_question(g: Grammar) -> None:
    g.phrase(
        "CHAT",
        "[can/could/will/would you] [please] (tell me/us | confirm) [if/whether/that] | confirming",
        "[i/we [am/are/was/will/would] | can/could/shall you/we]"
        " [want/wanted/like/need/going to] ENQUIRE if/whether",
        "can/could/may i/we (ask/check) [you] [if/whether] | whether [or not] | is it/that",
        "[i/we [will/would]] (want/like/need) to know/ask",
        cost=0.2,
    )
    g.idle("CHAT", "question/q [number] Numeral", cost=1)
    g.phrase("ENQUIRE", "know/ask/asking/wonder~/see/check~ | find out")
    g.phrase(
        "CHAT",
        "[my/our] [last/final/next/first/another/quick/new] question/q/guess/answer/go/turn [is]",
        "last/final/next/first/another/easy/quick/tricky one | one more",
        "just checking | [just] to check/confirm",
        "yes or no | true or false | how/what about",
        cost=0.3,
    )


def _announcing_a_guess(g: Grammar) -> None:
    g.phrase(
        "SAYING",
        "i/we [will/would/am] [going to] (say/think/guess/reckon/bet/believe/know/saying/guessing"
        " | go/going for/with) [that]",
    )
    g.phrase(
        "CHAT",
        "SAYING | right everyone | bet | for the win | to win",
        "lock~ in | in that case | [which/that] means/leaves | by [process of] elimination",
        "do you think | if i said | [i am] [pretty] sure",
        cost=0.5,
    )
    g.phrase(
        "TAG",
        "for the win | would i be right | final answer | [did/do] i win | i think/hope/bet/reckon/guess/mean",
        cost=0.4,
    )


def _tags(g: Grammar) -> None:
    g.phrase("CHECK", "AUX [not] it/he/she/they/there/you/that [not]", "innit")
    g.phrase(
        "TAG",
        "or not/no/what/nah | yes or no | true or false | or am i wrong | or AUX it/they/there not",
        "[AUX [that/this/it] | am i | are we | that 's] true/correct/so/ok",
        "(AUX [not] that/this/it | am i | are we | that 's) right | question mark | full stop",
        cost=0.2,
    )
    g.phrase("TAG", "CHECK", cost=0.4)
    g.phrase("TAG", ", no | na/huh | , or | this time", cost=0.5)
    g.idle(
        "TAG",
        "no/nah/nope/either/you/* | or something/whatever | one or the other | and that 's it/all",
        cost=0.4,
    )
    g.idle("TAG", "< Numeral", cost=2.5)  # a heart


def _sentences(g: Grammar) -> None:
    g.phrase("OPENING", START, "OPENING CHAT")
    g.phrase("CLOSING", END, "TAG CLOSING")
    g.rule("Sentence", "OPENING Asked CLOSING")
    g.rule("Sentence", "OPENING Asked CHECK CLOSING", _checked, cost=0.35)


def _checked(claim: t.Claim) -> list[t.Claim] | None:
    """To "6 isn't on top, is it?", some people say Yes when it is."""
    return [claim, negate(claim)] if any(isinstance(node, t.Not) for node in t.walk(claim)) else None
