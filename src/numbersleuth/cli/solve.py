"""`numbersleuth solve`: what some clues leave, and what to ask next."""

import json
from functools import singledispatch
from typing import Annotated

import typer

from ..games import codebreaker
from ..games.coaching.position import AnyPosition
from ..games.core.fields import Json
from ..games.core.options import read_options
from ..games.core.phrases import counted, listed
from ..games.registry import GAMES, find_game, find_position
from .options import Options

MOST_LISTED = 20

Report = tuple[Json, list[str]]  # for programs, and for people


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    clues: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[QUESTION=ANSWER]...",
            help='where: "is 3 upstairs=yes". disguises: A+B=C or A-B=none. '
            "codebreaker: 123=1,2 is one smiley and two circles. So are 123=1A2B and 123=+1-2.",
        ),
    ] = None,
    preset: Annotated[str, typer.Option(metavar="NAME", help="Which version of the game.")] = "classic",
    option: Options = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the reasoning, and spare clues.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Count the secrets that fit some clues, and suggest what to ask next."""
    position = find_position(game)(preset, **read_options(find_game(game), option))
    for text in clues or ():
        position = position.read(text) if "\n" in text.strip() else position.read_line(text)
    position.require_a_world()
    fields, lines = _advice(position)
    reasons, reasoning = _reasoning(position) if explain else ({}, [])
    typer.echo(
        json.dumps({"remaining": position.count, **fields, **reasons})
        if as_json
        else "\n".join([_left(position), *lines, *reasoning])
    )


def _left(position: AnyPosition) -> str:
    words = position.game.words
    if position.solution:
        return f"The {words.secret} is {position.solution}."
    shown = f": {listed(sorted(map(str, position.worlds())))}" if position.count <= MOST_LISTED else ""
    return f"{position.count:,} {words.worlds} remain{shown}."


@singledispatch
def _advice(position: AnyPosition) -> Report:
    fields: Json = {"solution": None, "possible": position.possible, "question": None, "outcomes": []}
    if position.solution:
        return fields | {"solution": str(position.solution)}, position.certain()
    game, question = position.game, position.best_question()
    outcomes = position.outcomes(question)
    fields["question"] = str(question)
    fields["outcomes"] = [{**game.answer_fields(answer), "remaining": left} for answer, left in outcomes]
    odds = (f"  {game.say_answer(answer)} leaves {left:,}" for answer, left in outcomes)
    return fields, [*position.certain(), f"Ask: {question}", *odds]


@_advice.register
def _(position: codebreaker.Position) -> Report:
    if position.solution:
        return {"guess": position.solution, "test_guess": False, "sampled": False}, []
    guess, sampled = position.expert_choice()
    fits, most = bool(position.chance(guess)), max(left for _, left in position.outcomes(guess))
    kind = "It could be the code." if fits else "It is a test guess: it can’t be the code."
    lines = [f"Guess {guess}. {kind} It leaves at most {counted(most, 'code')}."]
    if sampled:
        lines.append("That guess was picked with the help of a sample of the codes.")
    return {"guess": guess, "test_guess": not fits, "sampled": sampled}, lines


def _reasoning(position: AnyPosition) -> Report:
    explanation, spare = position.explain(), position.spare()
    lines = ["", str(explanation)]
    if spare:
        lines += ["", "Spare, as each follows from the other clues:"]
        lines += [f"  {line}" for line in position.lines(spare)]
    return {
        "steps": [{"text": each.text, "clues": each.clues} for each in explanation],
        "spare": spare,
    }, lines
