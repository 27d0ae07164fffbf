#import "../stand.typ": *
#import "parts.typ": *
#show: sheet

#let lines = 12
#let log(start) = block(height: 100%, stroke: thick, radius: 2.5mm, grid(
  columns: (6mm, 3fr, 2fr),
  rows: (6.5mm,) + (1fr,) * lines,
  align: center + horizon,
  stroke: (x, y) => (top: if y == 1 { thick } else if y > 1 { hair }, left: if x == 2 { thin }),
  grid.cell(colspan: 2, display(9pt)[I asked]),
  display(9pt)[Answer],
  ..range(lines).map(line => (text(size: 8pt)[#(start + line)], [], [])).flatten(),
))

#stand(
  lid-share: 22%,
  foot-share: 11%,
  first: [First write your code in MINE, where nobody can see.],
  back: grid(
    columns: (1fr, 1fr),
    column-gutter: 8mm,
    [
      + *Hide* the digits #span behind the letters A to #letters.last(), one each.
      + *Ask* a calculation with two different letters and one of +~−~×~÷, such as A~+~B. Take turns.
    ],
    enum(
      start: 3,
      [*Answer* with the letter of the result. If it isn’t a whole number from #span, say “not a letter”. Never say a number!],
      [*Guess* every letter, once, in place of a question. All right wins. Any wrong loses.],
    ),
  ),
  lid: grid(
    columns: (1fr, 140mm),
    rows: 100%,
    column-gutter: 6mm,
    panel-title[MINE][Give each letter a different digit. Then fill in the second row, to help you answer.],
    align(center + horizon, stack(spacing: 5mm, boxes(letters, 12.5mm, stroke: thick), boxes(digits, 12.5mm))),
  ),
  flat: grid(
    columns: (1fr, 1fr, auto),
    rows: (auto, 1fr),
    column-gutter: (3mm, 6mm),
    row-gutter: 3.5mm,
    grid.cell(colspan: 3)[#display(22pt)[THEIRS] #h(3mm) Write down each answer. Cross out what a letter can’t be, and ring what it is.],
    log(1),
    log(lines + 1),
    block(height: 100%, {
      notes-grid(letters, calc.min(11.5mm, 82mm / letters.len()))
      v(1fr)
      align(right, stack(spacing: 2.5mm, caption[My one final guess], boxes(letters, calc.min(10.5mm, 74mm / letters.len()), stroke: thick)))
    }),
  ),
)
