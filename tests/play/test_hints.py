from numbersleuth.play import hints
from tests.support.reviews import paper_code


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
