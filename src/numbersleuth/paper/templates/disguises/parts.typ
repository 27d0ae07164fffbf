#import "../kit.typ": *

#let letters = data.grid.slots
#let digits = data.grid.values.clusters()
#let span = [#digits.first() to #digits.last()]

// An empty box under each label.
#let boxes(labels, size, stroke: thin) = grid(
  columns: labels.len(),
  column-gutter: size * 0.12,
  row-gutter: 1.5mm,
  align: center,
  ..labels.map(label => display(calc.max(10pt, size * 0.38), label)),
  ..labels.map(_ => tile(size, [], stroke: stroke)),
)
