#import "../kit.typ": *

#let places = data.rules.length
#let digits = data.grid.values.clusters()

// Examples count up from 1 where they can, and go round again if the digits run out.
#let counting = digits.sorted(key: digit => digit == "0")
#let example-code = range(places).map(place => counting.at(calc.rem(place, digits.len())))

// Smileys, then circles.
#let score(code, guess) = {
  let exact = code.zip(guess).filter(((hidden, guessed)) => hidden == guessed).len()
  let matches = digits.map(digit => calc.min(..(code, guess).map(each => each.filter(it => it == digit).len())))
  (exact, matches.sum() - exact)
}

#let paperless = if data.rules.paperless [*Paperless:* cover every row but the latest, and keep the rest in your head.]

#let ring(size) = box(circle(radius: size / 2, stroke: size * 0.075))

#let smiley(size) = box(width: size, height: size, {
  place(ring(size))
  for x in (0.27, 0.59) { place(dx: x * size, dy: 0.3 * size, circle(radius: 0.07 * size, fill: black)) }
  place(curve(
    stroke: (thickness: size * 0.075, cap: "round"),
    curve.move((0.27 * size, 0.6 * size)),
    curve.quad((0.5 * size, 0.9 * size), (0.73 * size, 0.6 * size)),
  ))
})

#let marks(size, exact, misplaced) = box(stack(
  dir: ltr,
  spacing: size * 0.2,
  ..(smiley(size),) * exact,
  ..(ring(size),) * misplaced,
))

#let clue-words(exact, misplaced, numeral: str) = {
  let counts = ((exact, "smiley"), (misplaced, "circle")).filter(((count, _)) => count > 0)
  if counts == () { return "no match" }
  counts.map(((count, mark)) => numeral(count) + " " + mark + if count > 1 { "s" }).join(" and ")
}

#let worded-marks(size, words-size, exact, misplaced) = if exact + misplaced == 0 { clue-words(0, 0) } else {
  stack(spacing: size / 4, marks(size, exact, misplaced), text(size: words-size, clue-words(exact, misplaced)))
}

#let in-line(mark) = box(mark(3.8mm), baseline: 0.7mm)

#let code-words = [
  #number-word(places) digits from #digits.first() to #digits.last()#if data.rules.repeats [. Digits may repeat] else [, all different]
].children.slice(1, -1).join()

#let legend = [
  #in-line(smiley) is a right digit in the right place. #in-line(ring) is a right digit in the wrong place.
]

// It fills the space that it is given.
#let chart(guesses, size: 11pt) = block(width: 100%, height: 100%, stroke: thick, radius: 3mm, grid(
  columns: (size * 2,) + (1fr,) * places + (places * 1fr,),
  rows: (size * 2.1,) + (1fr,) * guesses,
  align: center + horizon,
  stroke: (x, y) => (
    top: if y == 1 { thick } else if y > 1 { hair },
    left: if x == places + 1 { thick } else if x > 0 and y > 0 { dotted },
  ),
  grid.cell(colspan: places + 1, display(size)[Guesses]),
  display(size)[Clues],
  ..range(guesses).map(row => (text(size: size * 0.8)[#(row + 1)],) + ([],) * (places + 1)).flatten(),
))

#let digit-strip(size) = [#text(size: size * 0.75)[Cross off:] #for digit in digits [#h(1fr) #display(size, digit)] #h(2mm)]
