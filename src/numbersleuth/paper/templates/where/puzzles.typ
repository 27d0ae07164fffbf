#import "../class-set.typ": *
#import "parts.typ": *
#show: sheet

#let token(number, size) = if pictures { box(portrait(number, size)) } else { text(size: size * 0.6)[#number] }
#let square = if across == 3 { 7.2mm } else { 9mm }

#class-set(
  task: if pictures [
    *Where is everyone hiding?* Only one house fits all these answers. #room-limit Cross out who can’t be in a room, and ring who is.
    “Next to” means sharing a wall#if across == 3 [, and a stack is two rooms, one above the other].
  ] else [
    *Where are the numbers 1 to #numbers?* Only one house fits all these answers. Rooms can be shared or empty. #room-limit
    Cross out what can’t be in a room, and ring what is. “Next to” means sharing a wall.
  ],
  clues: clues => grid(
    columns: (auto, 1fr, auto),
    align: horizon,
    inset: (x: 1.2mm, y: 1.7mm),
    stroke: (x, y) => if y > 0 { (top: hair) },
    ..clues
      .enumerate()
      .map(((index, clue)) => (clue-number(index), clue.text, display(10.5pt, if clue.answer [Yes] else [No])))
      .flatten(),
  ),
  workspace: {
    let width = across * (square * 4 + 2.5mm) + 4mm
    let side = if little { square * 1.25 } else { square }
    let notes = house(squared-room(side, number => token(number, side * 0.92)), roof: 7mm)
    block(width: width, height: square * 4 + if pictures { 43mm } else { 25mm }, notes)
    v(3mm)
    v(1fr)
    if pictures {
      grid(columns: (width / numbers,) * numbers, ..range(1, numbers + 1).map(number => named(number, 8mm)))
    } else {
      caption[My answer]
      block(width: width, height: 26mm, above: 2mm, house(_ => none, roof: 4mm, stroke: thin))
    }
  },
  solution: rooms => {
    let inside(room) = data.grid.slots.zip(rooms.clusters()).filter(((_, at)) => at == str(room)).map(array.first)
    set par(leading: 0.4em)
    if pictures {
      let lines = range(2 * across).filter(room => inside(room) != ())
      set align(left)
      text(size: 8.5pt, lines.map(room => [*#room-name(room):* #inside(room).join(", ")]).join(linebreak()))
    } else {
      let listed(room) = text(size: if inside(room).len() > 4 { 6.5pt } else { 9.5pt }, strong(inside(room).join(", ")))
      block(height: 23mm, house(room => align(center + horizon, listed(room)), roof: 2.5mm, stroke: thin))
    }
  },
  key-columns: if pictures { 4 } else { 5 },
)
