from numbersleuth.play import hints
from numbersleuth.play.matches.match import Controls
from numbersleuth.play.matches.permissions import require_hint
from tests.support.reviews import drawn_out, paper_code
from tests.support.table import Table


def test_clues_in_conflict_are_named_and_justify_no_notes():
    view = paper_code(("123", 0, 0), ("456", 1, 0), ("321", 1, 0)).view(1)
    known = hints.knowledge(view)
    assert (known["remaining"], known["facts"]) == (0, [])
    assert [clue["question"] for clue in known["conflict"]] == ["123", "321"]
    assert known["notices"] == ["The clues so far can’t all be right."]
    assert hints.hint(view, frozenset(), automatic_notes=True)["clues"] == known["conflict"]
    proof = hints.proof("codebreaker", view.rules, view.clues, 0, "1")
    assert (proof["holds"], proof["clues"]) == (None, known["conflict"])
    assert hints.warning(view, ["123"]) is None


def test_a_crack_in_an_earlier_round_of_a_group_leaves_hints_on():
    table = Table("codebreaker", mode="group", levels=(None, None)).hide("123")
    table.ask(1, "123")
    table.play(1, "hide", code="456")
    table.ask(0, "456")
    table.play(0, "hide", code="789")
    view = table.view(1)
    require_hint(view, Controls())
    assert view.seats[1].solved
    assert "no clues yet" in hints.hint(view, frozenset(), automatic_notes=False)["prompt"]


def test_full_notes_in_a_long_game_of_disguises_try_no_pair_of_clues(monkeypatch):
    monkeypatch.setattr("numbersleuth.games.disguises.coach.hints._linked_pairs", None)
    hint = hints.hint(drawn_out("disguises", 200).view(0), frozenset(), automatic_notes=True)
    assert "give the whole code" in hint["deduction"]
