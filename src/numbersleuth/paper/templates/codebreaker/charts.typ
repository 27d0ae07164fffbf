#import "parts.typ": *
#show: sheet.with(margin: (x: 13mm, y: 11mm), footer: none)

#let code = example-code
#let guesses = (
  if places > 2 { (code.at(0), code.at(2), code.at(1)) + code.slice(3) },
  code.slice(1) + (code.first(),),
  if data.rules.repeats { (code.first(),) * places } else if digits.len() > places { code.slice(0, -1) + (counting.at(places),) },
)
#let examples = guesses.filter(guess => guess != none).dedup().map(guess => (guess, ..score(code, guess)))

#let how = [
  + The codemaker hides a code of #code-words.
  + The codebreaker writes a guess. The codemaker draws its clue: #legend
  + Draw the smileys first, and never say which digit earned which. Each digit of the code earns one mark at most.
  + Crack the code, then swap jobs. Fewer guesses wins! #paperless
]

#let example = block(stroke: thin, radius: 3mm, inset: 3mm, grid(
  columns: 2,
  column-gutter: 3mm,
  row-gutter: 2mm,
  align: horizon,
  grid.cell(colspan: 2, pad(bottom: 0.8mm)[If the code is #display(11pt, code.join()):]),
  ..examples.map(((guess, exact, misplaced)) => (tiles(5.5mm, guess), worded-marks(4.2mm, 7.5pt, exact, misplaced))).flatten(),
))

// Long codes take more guesses, so they get two tall charts in place of four short ones.
#let down = if places > 4 { 1 } else { 2 }
#let game = grid(rows: (1fr, auto), row-gutter: 2.5mm, chart(calc.quo(20, down)), digit-strip(11pt))

#grid(
  columns: 100%,
  rows: (auto, auto, 1fr, auto, 0pt, auto),
  row-gutter: (5.5mm, 4mm),
  masthead(preset-line, aside: blank([Name], 70mm)),
  grid(columns: (1fr, auto), column-gutter: 6mm, align: horizon, text(size: 10pt, how), example),
  grid(columns: (1fr, 1fr), rows: (1fr,) * down, column-gutter: 7mm, row-gutter: 5mm, ..(game,) * 2 * down),
  credit,
  rule-across(creased)[fold back to hide your codes],
  grid(
    columns: (1fr,) * 2 * down,
    align: center,
    row-gutter: 1.5mm,
    ..range(2 * down).map(n => caption[My code #(n + 1)]),
    ..(tiles(9mm, ([],) * places),) * 2 * down,
  ),
)
