"""Every rule is well made, leaves nothing out in silence, and is needed by some wording in these tests."""

import inspect
from contextlib import suppress

import pytest

from numbersleuth.games.where import understand
from numbersleuth.games.where.english import grammar
from numbersleuth.games.where.english.grammar import read_backs
from numbersleuth.games.where.english.parser.patterns import Rule
from numbersleuth.games.where.english.reader import reader_for
from tests.games.where.english.labels import labelled
from tests.games.where.english.test_wordings import BOARDS, PARAPHRASES


@pytest.mark.parametrize("build", [grammar.build, read_backs.build])
@pytest.mark.parametrize("board", BOARDS)
def test_every_rule_is_well_formed(build, board):
    rules = build(BOARDS[board])
    for rule in rules.rules:
        inspect.signature(rule.action).bind(*rule.slots)
    made = {rule.category for rule in rules.rules} | {"Numeral", "Cardinal", "Listing", "Amount"}
    assert {symbol for symbol in rules.symbols if symbol[0].isupper()} <= made
    assert len({rule.name for rule in rules.rules}) == len(rules.rules)


@pytest.mark.parametrize("board", BOARDS)
def test_no_action_ignores_a_part_unless_its_rule_passes_over_it(board):
    rules = [rule for rule in grammar.build(BOARDS[board]).rules if not rule.passes_over]
    assert [r.name for r in rules if "_" in inspect.signature(r.action).parameters] == []


def rules_in(text, board, before=""):
    reader = reader_for(BOARDS[board])
    with suppress(ValueError):
        chosen = reader.choose(reader.tokens(text)[0], understand(before)[0] if before else None)
        return [p.source for way in chosen.values() for p in way.parse.walk() if isinstance(p.source, Rule)]
    return []


def test_every_rule_is_in_a_reading_of_some_test_text():
    """Rules that one line makes, as for each kind of number, count as one."""
    texts = {(text, board) for board, *pair in PARAPHRASES for text in pair}
    for name in ("corpus", "follow_ups", "traps"):
        texts |= {(case.text, "classic", case.before) for case in labelled(name)}
    used = {rule.written for text in texts for rule in rules_in(*text)}
    rules = [rule for board in BOARDS.values() for rule in grammar.build(board).rules]
    assert sorted({rule.name for rule in rules if rule.written not in used}) == []
