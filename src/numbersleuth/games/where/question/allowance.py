"""Which questions the coach reasons over. Every question is answered, but some are too heavy for that.

One job may have to put all of a side's questions to every house, so they share an allowance.
Prices are those of `question/workload.py`.
"""

from dataclasses import dataclass

from . import Question

_WHOLE = 1_500_000_000
_SHARES = 3  # no question may take more than one share of what is left, so light ones outlast heavy ones
HEAVIEST = _WHOLE // _SHARES
FREE = 350_000  # enough for where any three numbers are
MOST_PAID = 250  # so that a worker can keep the houses of them all


@dataclass(frozen=True, slots=True)
class Allowance:
    left: int = _WHOLE
    paid_for: frozenset[tuple[Question, int]] = frozenset()  # equal trees can differ in price: 3.0 is slow

    def after(self, question: Question) -> "Allowance | None":
        """None if the question can't be afforded. Asking one again costs nothing."""
        price = question.work.price
        if price <= FREE or (question, price) in self.paid_for:
            return self
        if price > self.left // _SHARES or len(self.paid_for) == MOST_PAID:
            return None
        return Allowance(self.left - price, self.paid_for | {(question, price)})
