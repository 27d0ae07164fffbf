#import "../stand.typ": *
#import "parts.typ": *
#show: sheet

#let beside(words, picture) = grid(columns: (1fr, across * 30mm + 52mm), rows: 100%, column-gutter: 6mm, words, picture)

// MINE is written once, so it goes on the lid, facing away from the other side. THEIRS lies flat for the pencil.
#stand(
  first: [First write your numbers in MINE, where nobody can see.],
  back: grid(
    columns: (1fr, 1fr),
    column-gutter: 8mm,
    [
      + *Hide* the numbers 1 to #numbers in your MINE house, one to a square. Only the room matters. Rooms may be empty. #room-limit
      + *Ask* any question that has a yes or no answer. Always answer truthfully.
      + *Yes?* Ask again. *No?* Your turn is over. #turn-limit
      + *Win* by asking where each number is, one at a time, and getting #number-word(numbers) Yeses in one turn. A No just ends your turn.
    ],
    [
      #display(11pt)[You could ask…]
      - Is 3 on the top floor?
      - Is there an even number in the bottom left?
      - Do the numbers on top add up to more than 5?

      “Next to” means sharing a wall. 1 is not prime. An empty room adds up to 0, which is even.
    ],
  ),
  lid: beside(
    [
      #panel-title[MINE][Write each number in a square. Keep this side facing you.]

      #grid(columns: 4, gutter: 1.2mm, ..range(1, numbers + 1).map(number => tile(7.5mm, str(number))))
    ],
    house(squared-room(8.8mm, _ => none, count: if squares == none { 8 } else { squares }), roof: 7mm),
  ),
  flat: beside(
    panel-title[THEIRS][Cross a number out when it can’t be in that room. Ring it when you are sure.],
    house(squared-room(10mm, number => text(size: 12pt)[#number])),
  ),
)
