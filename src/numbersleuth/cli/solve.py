"""`numbersleuth solve`: what some Codebreaker clues leave, and the next guess."""

import json
from typing import Annotated

import typer

from ..games.coaching.situation import Situation
from ..games.codebreaker.codes import Rules
from ..games.codebreaker.notation import read_clue
from ..games.codebreaker.rules import GAME, Row
from ..games.core.phrases import counted, listed
from ..games.core.refusals import Illegal, Malformed
from ..games.core.state import Exchange
from ..games.core.text import folded, plain
from ..games.registry import find_coach, find_game

MOST_LISTED = 20


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="codebreaker.")],
    clues: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GUESS=EXACT,MISPLACED]...",
            help="123=1,2 is one smiley and two circles. So are 123=1A2B and 123=+1-2.",
        ),
    ] = None,
    preset: Annotated[str, typer.Option(metavar="NAME", help="Which version of the game.")] = "classic",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Count the codes that fit some clues, and suggest the next guess."""
    if (found := find_game(game)) is not GAME:
        raise Malformed("no_solver", f"This command solves codebreaker only, not {found.title}.")
    rules = GAME.rules(preset)
    rows = [_parse_row(rules, seq, text) for seq, text in enumerate(clues or (), 1)]

    from ..games.codebreaker.solver.advice import expert_guess
    from ..games.codebreaker.solver.remaining import pairs, remaining

    if not (codes := remaining(rules, rows)):
        raise _contradiction(
            [rows[seq - 1] for seq in find_coach(GAME.key).conflict(Situation(rules, tuple(rows)))]
        )
    guess, sampled = expert_guess(rules, codes, pairs(rows))
    if as_json:
        fields = {"remaining": len(codes), "guess": guess, "test_guess": guess not in codes}
        typer.echo(json.dumps({**fields, "sampled": sampled}))
    elif len(codes) == 1:
        typer.echo(f"The code is {guess}.")
    else:
        shown = f": {listed(codes)}" if len(codes) <= MOST_LISTED else ""
        kind = "It could be the code." if guess in codes else "It is a test guess: it can’t be the code."
        most = counted(max(codes.sizes(guess).values()), "code")
        typer.echo(f"{len(codes):,} codes remain{shown}.\nGuess {guess}. {kind} It leaves at most {most}.")
        if sampled:
            typer.echo("That guess was picked with the help of a sample of the codes.")


def _parse_row(rules: Rules, seq: int, text: str) -> Row:
    shown = plain(text)[:30]
    guess, _, marks = folded(text).partition("=")
    try:
        if clue := read_clue(marks):
            return Exchange(seq, rules.parse_code(guess), rules.check_clue(*clue))
    except Malformed as refusal:
        raise Malformed(refusal.code, f"{shown}: {refusal.message}") from None
    example = (rules.digits * rules.length)[: rules.length]
    message = f"“{shown}” is not a clue. Write GUESS=EXACT,MISPLACED, such as {example}=0,1."
    raise Malformed("bad_clue", message)


def _contradiction(rows: list[Row]) -> Illegal:
    names = listed(f"{row.question}={row.answer[0]},{row.answer[1]}" for row in rows if row.answer)
    if len(rows) == 1:
        return Illegal("contradiction", f"No code would give the clue {names}. Check it, and try again.")
    return Illegal("contradiction", f"The clues {names} contradict each other. Correct one, and try again.")
