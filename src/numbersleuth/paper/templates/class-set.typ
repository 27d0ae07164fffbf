// Puzzles two to a page, then their key on pages of its own, so that it can be kept back.

#import "kit.typ": *

#let star(filled) = box(polygon(
  fill: if filled { black },
  stroke: (thickness: 0.7pt, join: "round"),
  ..range(10).map(point => {
    let (reach, angle) = (if calc.even(point) { 2mm } else { 0.95mm }, point * 36deg)
    (2mm + reach * calc.sin(angle), 2mm - reach * calc.cos(angle))
  }),
))

#let stars(grade) = box(range(3).map(n => star(n < (easy: 1, medium: 2, hard: 3).at(grade))).join(h(0.6mm)))

#let set-credit = text(size: 7.5pt)[#data.game.credit #h(1fr) Set #data.seed · #display(7.5pt)[Number Sleuth]]

#let clue-number(index) = text(size: 9pt, weight: "semibold")[#(index + 1)]

// A game supplies the `task` in words, and functions that draw a puzzle's `clues` and `solution`.
// A short list of clues is enlarged, by `zoom` at most.
#let class-set(task: none, clues: none, workspace: none, solution: none, key-columns: 3, zoom: 1.2) = {
  let slip(index, puzzle) = block(width: 100%, height: 100%, inset: (x: 13mm, y: 9mm), grid(
    rows: (auto, auto, 1fr, auto),
    row-gutter: (3.5mm, 5.5mm, 4mm),
    masthead([Puzzle #(index + 1) #h(1mm) #box(stars(puzzle.grade), baseline: 0.5mm)], size: 18pt, aside: blank([Name], 70mm)),
    block(width: 100%, stroke: (top: thick), inset: (top: 3mm), text(size: 10pt, task)),
    grid(columns: (1fr, auto), rows: 100%, column-gutter: 8mm, fitted(clues(puzzle.clues), most: zoom), shrunk(workspace)),
    set-credit,
  ))
  for pair in data.puzzles.enumerate().chunks(2) {
    page(margin: 0pt, footer: none, grid(
      columns: 100%,
      rows: (1fr, 0pt, 1fr),
      slip(..pair.first()),
      pad(x: 6mm, cut-line),
      if pair.len() == 2 { slip(..pair.last()) },
    ))
  }

  set page(footer: set-credit)
  masthead([Answer key · #preset-line], aside: text(size: 9pt, stack(
    dir: ltr,
    spacing: 4mm,
    ..("easy", "medium", "hard").map(grade => [#box(stars(grade), baseline: 0.7mm) #grade]),
  )))
  grid(
    columns: (1fr,) * key-columns,
    inset: 2.2mm,
    ..data
      .puzzles
      .enumerate()
      .map(((index, puzzle)) => grid.cell(breakable: false, stroke: thin, {
        [#display(12pt, str(index + 1)) #h(1fr) #stars(puzzle.grade)]
        block(above: 2mm, width: 100%, align(center, solution(puzzle.solution)))
      })),
  )

  if data.worked {
    pagebreak()
    masthead[Worked solutions · #preset-line]
    set text(size: 9.5pt)
    columns(2, gutter: 8mm, for (index, puzzle) in data.puzzles.enumerate() {
      heading[Puzzle #(index + 1) #h(1mm) #stars(puzzle.grade)]
      let earlier = (clues: (), facts: (), stage: none)
      for step in puzzle.steps {
        // What follows from a supposition is set in under it, and a thought that goes on has no new bullet.
        let inside = step.stage in ("follow", "clash")
        let goes-on = step.clues != () and (earlier.clues, earlier.facts, earlier.stage) == (step.clues, (), step.stage)
        let marker = box(width: 1.5mm, if goes-on [] else if inside [–] else [•])
        block(spacing: 0.7em, inset: (left: if inside { 4mm } else { 0mm }), breakable: false, list(marker: marker, {
          if step.clues != () and not goes-on and regex("[Cc]lues? [0-9]") not in step.text {
            strong[#if step.clues.len() == 1 [Clue] else [Clues] #step.clues.map(str).join(", ", last: " and "). ]
          }
          step.text
        }))
        earlier = step
      }
    })
  }
}
