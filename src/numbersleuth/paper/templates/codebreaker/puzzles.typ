#import "../class-set.typ": *
#import "parts.typ": *
#show: sheet

#class-set(
  task: [*Only one code fits all these clues. Can you crack it?* It has #code-words. \ #legend Each digit earns one mark at most.],
  clues: clues => grid(
    columns: (auto, auto, 1fr),
    align: horizon,
    inset: (x: 1.5mm, y: 1.6mm),
    stroke: (x, y) => if y > 0 { (top: hair) },
    ..clues
      .enumerate()
      .map(((index, clue)) => (
        clue-number(index),
        tiles(if places > 4 { 7mm } else { 9mm }, clue.guess.clusters()),
        pad(left: 2mm, worded-marks(if places > 4 { 4.2mm } else { 5.2mm }, 8.5pt, clue.exact, clue.misplaced)),
      ))
      .flatten(),
  ),
  workspace: {
    caption[Cross off what each digit can’t be]
    block(above: 2.5mm, notes-grid(("1st", "2nd", "3rd", "4th", "5th", "6th").slice(0, places), calc.min(11mm, 72mm / digits.len())))
    v(3mm)
    v(1fr)
    caption[The code is]
    block(above: 2.5mm, tiles(if places > 4 { 11.5mm } else { 14mm }, ([],) * places, stroke: thick))
  },
  solution: code => display(20pt, text(tracking: 2pt, code)),
  key-columns: 5,
  zoom: if places > 3 { 1.0 } else { 1.2 },
)
