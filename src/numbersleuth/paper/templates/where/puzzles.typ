#import "../class-set.typ": *
#import "parts.typ": *
#show: sheet

#let token(number, size) = if pictures { box(portrait(number, size)) } else { text(size: size * 0.6)[#number] }
#let square = if across == 3 { 7.2mm } else { 9mm }

#class-set(
  task: if pictures [
    *Where is everyone hiding?* Only one house fits all these answers. Cross out who can’t be in a room, and ring who is.
  ] else [
    *Where are the numbers 1 to #numbers?* Only one house fits all these answers. Rooms can be shared or empty.
    Cross out what can’t be in a room, and ring what is. “Next to” means sharing a wall, and 1 is not prime.
  ],
  clues: clues => grid(
    columns: (auto, 1fr, auto),
    align: horizon,
    inset: (x: 1mm, y: 1.7mm),
    stroke: (x, y) => if y > 0 { (top: hair) },
    ..clues
      .enumerate()
      .map(((index, clue)) => (clue-number(index), clue.text, display(10.5pt, if clue.answer [Yes] else [No])))
      .flatten(),
  ),
  workspace: block(width: across * (square * 4 + 2.5mm) + 4mm, height: 100%, {
    block(height: square * 4 + 25mm, house(squared-room(square, number => token(number, square * 0.92)), roof: 7mm))
    v(1fr)
    if not pictures {
      caption[My answer]
      block(above: 2mm, height: 26mm, house(_ => none, roof: 4mm, stroke: thin))
    }
  }),
  solution: rooms => block(height: if pictures { 23mm } else { 21mm }, house(
    room => {
      let here = range(1, numbers + 1).filter(number => rooms.at(number - 1) == str(room))
      let shown = if pictures { here.map(number => token(number, 4.6mm)).join(sym.zws) } else {
        display(if here.len() > 3 { 7pt } else { 10pt }, here.map(str).join(" "))
      }
      align(center + horizon, par(leading: 0.3em, shown))
    },
    roof: 2.5mm,
    stroke: thin,
  )),
  key-columns: if pictures { 4 } else { 5 },
)
