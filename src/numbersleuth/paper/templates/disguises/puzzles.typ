#import "../class-set.typ": *
#import "parts.typ": *
#show: sheet

// In the text face, since the display face's ÷ blurs into + on a photocopy.
#let signs = ("+": "+", "-": "−", "*": "×", "/": "÷")
#let sign-of(stored) = text(font: "Source Sans Pro", size: 18pt, weight: "semibold", signs.at(stored))

#let clue-line(clue) = {
  let (left, sign, right) = clue.sum.clusters()
  display(15pt)[#left #sign-of(sign) #right ]
  if clue.letter in letters { display(15pt)[\= #clue.letter] } else [ is not a letter]
}

#class-set(
  task: [
    *Which digit is behind each letter?* A to #letters.last() stand for #span, one each, and only one way fits all
    these clues. “Not a letter” means that the result isn’t a whole number from #span.
  ],
  clues: clues => grid(
    columns: (auto, 1fr),
    align: horizon,
    inset: (x: 1.5mm, y: 2.4mm),
    stroke: (x, y) => if y > 0 { (top: hair) },
    ..clues.enumerate().map(((index, clue)) => (clue-number(index), clue-line(clue))).flatten(),
  ),
  workspace: {
    let size = calc.min(11mm, 82mm / letters.len())
    grid(
      columns: 2,
      column-gutter: 5mm,
      row-gutter: 2mm,
      align: center,
      caption[Cross off what each letter can’t be], caption[It is],
      notes-grid(letters, size), grid(columns: 11mm, rows: size, stroke: thick, ..letters.map(_ => [])),
    )
  },
  solution: code => grid(
    columns: (1fr,) * letters.len(),
    row-gutter: 1.5mm,
    ..letters.map(letter => text(size: 9pt, letter)),
    ..code.clusters().map(digit => display(12pt, digit)),
  ),
)
