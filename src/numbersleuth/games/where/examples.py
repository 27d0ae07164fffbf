"""The questions on the page "Things you can ask", from first questions to clever ones."""

from dataclasses import dataclass

from .house import Theme


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    intro: str
    examples: tuple[str, ...]
    theme: Theme = "numbers"


SECTIONS = (
    Section(
        "First questions",
        "Pick a number and a part of the house. Don’t worry about spelling.",
        (
            "Is 5 in the top left?",
            "Is 3 upstairs?",
            "Is 8 in a corner?",
            "Is 2 on the left or in the middle?",
            "Is the bottom right empty?",
        ),
    ),
    Section(
        "Turn it round",
        "A Yes keeps your turn, so ask the way that is more likely to get one.",
        (
            "Is 8 outside the top left?",
            "Is 4 anywhere but the bottom row?",
            "Are 1 and 2 in different rooms?",
            "Is there something in the top middle?",
        ),
    ),
    Section(
        "Neighbours",
        "Ask where one number is from another. Rooms are next to each other if they share a wall.",
        (
            "Is 3 in the same room as 7?",
            "Are 1 and 8 next to each other?",
            "Is 6 directly above 2?",
            "Is 4 further left than 5?",
            "Is 7 all by itself?",
        ),
    ),
    Section(
        "Kinds of number",
        "Ask about many numbers at once.",
        (
            "Is there an even number in the top right?",
            "Are all the primes upstairs?",
            "Is a multiple of 3 in the left column?",
            "Is any number bigger than 5 in a corner?",
            "Is 2 sharing with an odd number?",
        ),
    ),
    Section(
        "Counting",
        "Say “exactly”, “at least” or “at most”, so that there is no doubt.",
        (
            "Are there at least 3 numbers in the bottom row?",
            "Are exactly 2 rooms empty?",
            "Does any room have more than 2 numbers?",
            "Are there more odds than evens on the top row?",
            "Does every column have a prime?",
        ),
    ),
    Section(
        "Adding and multiplying",
        "An empty room adds up to 0, and its product is 1.",
        (
            "Is the sum of the top row even?",
            "Do the corners add up to more than 20?",
            "Is the product of the left column a multiple of 4?",
            "Is the biggest number in the bottom row odd?",
            "Does the top row add up to more than the bottom row?",
        ),
    ),
    Section(
        "And, or, if",
        "Join two questions into one. “Or” gets a Yes when either part is true, or both are.",
        (
            "Is 1 on top and 2 on the bottom?",
            "Is 3 outside the top left or is 5 outside the bottom row?",
            "Is neither 6 nor 7 in the middle column?",
            "If 4 is upstairs, is 8 upstairs too?",
        ),
    ),
    Section(
        "Clever ones",
        "Make up your own. The computer shows what it thinks you mean before you ask.",
        (
            "Is there a room with two numbers that add up to 9?",
            "Is 7 the only prime in its row?",
            "Does any number share a room with its double?",
            "Do all three columns have different sums?",
            "Is there a room whose sum is a square number?",
            "Is exactly one of 1, 2 and 3 in a corner?",
        ),
    ),
    Section(
        "In the picture house",
        "Ask about the family, the pets and their rooms.",
        (
            "Is the cat upstairs?",
            "Is Grandma in the kitchen with a pet?",
            "Is anyone in the garage?",
            "Are the children in the same room?",
            "Are all the grown-ups downstairs?",
            "Is the dog next door to Dad?",
        ),
        theme="picture",
    ),
)
