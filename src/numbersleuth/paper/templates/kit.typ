// What every sheet is made from. Pure black lines on white, since tints photocopy badly.

#let data = json(bytes(sys.inputs.data))

#let hair = 0.4pt + black
#let thin = 0.7pt + black
#let thick = (thickness: 1.7pt, paint: black, join: "round", cap: "round")
#let dotted = (thickness: 0.8pt, paint: black, dash: (0pt, 2.4pt), cap: "round")
#let dashed = (thickness: 0.7pt, paint: black, dash: (4pt, 3pt)) // cut here
#let creased = (thickness: 0.6pt, paint: black, dash: (12pt, 3pt, 1.5pt, 3pt)) // fold here

#let display(size, body) = text(font: ("Fredoka One", "Source Sans Pro"), size: size, body)
#let caption(body) = text(size: 8pt, weight: "semibold", tracking: 0.5pt, upper(body))
#let capital(words) = upper(words.first()) + words.slice(words.first().len())
#let number-word(n) = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten").at(n)
#let so-many(n, thing) = number-word(n) + " " + thing + if n != 1 { "s" }
#let thousands(n) = str(n).rev().clusters().chunks(3).map(array.join).join(",").rev()
#let worked-product(factors) = factors.map(str).join("\u{a0}×\u{a0}") + " = " + thousands(factors.product())

#let credit = text(size: 7.5pt)[#data.game.credit #h(1fr) #display(7.5pt)[Number Sleuth]]

#let sheet(margin: (x: 13mm, top: 13mm, bottom: 17mm), footer: credit, body) = {
  set document(title: data.game.title + ": " + data.sheet, author: "Number Sleuth", date: none)
  set page(paper: (a4: "a4", letter: "us-letter").at(data.paper), margin: margin, footer: footer, footer-descent: 4mm)
  set text(font: "Source Sans Pro", size: 10.5pt, lang: "en", region: "gb")
  set par(leading: 0.58em, spacing: 0.95em)
  set block(spacing: 0.95em)
  set list(spacing: 0.8em)
  set enum(spacing: 0.9em, body-indent: 0.45em, numbering: n => display(1em, str(n)))
  show heading: it => block(above: 1.1em, below: 0.7em, display(13pt, text(weight: "regular", it.body)))
  body
}

// Draws its body as large as fits the space that it is given, up to `most` times its own size.
#let fitted(body, most: 1.0) = layout(space => {
  let height(factor) = measure(block(width: space.width / factor, body)).height * factor
  let factor = most
  while factor > 0.4 and height(factor) > space.height { factor -= 0.03 }
  let unscaled = box(width: space.width / factor, height: space.height / factor, body)
  place(top + left, scale(factor * 100%, origin: top + left, unscaled))
})

// Keeps its body's proportions, and makes it smaller if it is too tall. Spare height goes to any `v(1fr)` in it.
#let shrunk(body) = layout(space => {
  let size = measure(body)
  let factor = calc.min(1, space.height / size.height)
  let unscaled = box(width: size.width, height: space.height / factor, body)
  box(width: size.width * factor, place(top + left, scale(factor * 100%, origin: top + left, unscaled)))
})

#let tile(size, body, stroke: thin) = box(
  width: size,
  height: size,
  radius: size * 0.18,
  stroke: stroke,
  align(center + horizon, display(size * 0.62, body)),
)

#let tiles(size, symbols, stroke: thin) = box(stack(
  dir: ltr,
  spacing: size * 0.14,
  ..symbols.map(symbol => tile(size, symbol, stroke: stroke)),
))

#let badge(size, body) = box(circle(
  radius: size / 2,
  fill: black,
  inset: 0pt,
  align(center + horizon, text(fill: white, display(size * 0.62, body))),
))

#let blank(label, width) = box(width: width)[#label #box(width: 1fr, line(length: 100%, stroke: dotted))]

// The game's name, with the preset and the teacher's own heading under it.
#let masthead(kind, size: 24pt, aside: none) = grid(
  columns: (1fr, auto),
  align: (left + bottom, right + bottom),
  column-gutter: 5mm,
  stack(spacing: 2.6mm, display(size, data.game.title), layout(space => {
    set text(size: 10pt)
    text(weight: "semibold", kind)
    // A heading may have no space to wrap at, so one that is wider than a line gets smaller letters.
    if data.heading != "" [ · #context text(size: 1em * calc.min(1, space.width / (measure(data.heading).width + 1mm)), data.heading)]
  })),
  aside,
)

#let preset-line = [#data.preset.title: #data.preset.summary]

#let scissors = box(width: 6mm, height: 4mm, {
  for (ring, tip) in ((0mm, 3.4mm), (2.4mm, 0.6mm)) {
    place(dy: ring, circle(radius: 0.8mm, stroke: thin))
    place(line(start: (1.5mm, 1.1mm + ring * 0.75), end: (6mm, tip), stroke: 0.9pt))
  }
})

// A line right across the page, broken for its label. It takes up no height.
#let rule-across(stroke, label) = block(height: 0pt, width: 100%, spacing: 0pt, {
  place(horizon, line(length: 100%, stroke: stroke))
  place(horizon + left, dx: 4mm, box(fill: white, inset: (x: 1.5mm), outset: (y: 1mm), text(size: 7.5pt, label)))
})

#let cut-line = rule-across(dashed, scissors)

// Slots down and values across, to cross off and ring.
#let notes-grid(labels, size) = grid(
  columns: (auto,) + (size,) * data.grid.values.len(),
  rows: size,
  align: center + horizon,
  stroke: (x, y) => if x > 0 { thin },
  ..labels
    .map(label => (
      pad(right: 1.8mm, display(size * 0.55, label)),
      ..data.grid.values.clusters().map(value => text(size: size * 0.5, value)),
    ))
    .flatten(),
)
