#import "../kit.typ": *

#let (numbers, squares, cap, columns: across) = data.rules
#let pictures = data.rules.theme == "picture"
#let little = pictures and numbers == 3
#let limited = squares != none and squares < numbers
#let room-limit = if limited [A room holds #squares at most.]
#let turn-limit = if cap != none [A turn has at most #cap #if cap == 1 [question] else [questions], but a try to win is never cut short.]
#let bare(name) = name.trim("the ", at: start, repeat: false)

// A small house has only some of the drawings, so each is found by its title.
// Without colour, a drawing becomes line art: dark paint turns black, and the rest white.
#let drawing(set-name, indexes, alt, size, colour: false) = {
  let sources = indexes.map(index => read("/art/" + set-name + "-" + str(index) + ".svg"))
  let source = sources.find(source => lower(source).contains("<title>" + lower(alt) + "</title>"))
  let inked(paint) = if oklab(rgb(paint.text)).components().first() < 45% { "#000" } else { "#fff" }
  let shown = if colour { source } else { source.replace(regex("#[0-9a-f]{6}"), inked) }
  image(bytes(shown), format: "svg", width: size, height: size, alt: alt)
}

#let portrait(number, size, colour: false) = drawing("cast", range(1, 9), data.grid.slots.at(number - 1), size, colour: colour)
#let furniture(room, size, colour: false) = drawing("room", range(6), data.grid.value_names.at(room), size, colour: colour)
#let room-name(room) = bare(data.grid.value_names.at(room))

#let named(number, size, colour: false) = align(center + horizon, stack(
  spacing: 1mm,
  portrait(number, size, colour: colour),
  display(calc.max(7pt, size * 0.17), capital(bare(data.grid.slots.at(number - 1)))),
))

// A roof over two floors. It fills the space that it is given, and `inside` fills each room.
#let house(inside, roof: 9mm, sign: none, stroke: thick) = layout(((width, height)) => {
  let eaves = roof * 0.3
  stack(
    block(width: width, height: roof, {
      place(dx: width * 0.8, dy: -roof * 0.25, rect(width: roof * 0.7, height: roof * 0.25, stroke: stroke))
      place(polygon(stroke: stroke, (0pt, roof), (roof * 1.3, 0pt), (width - roof * 1.3, 0pt), (width, roof)))
      place(center + horizon, sign)
    }),
    pad(x: eaves, grid(
      columns: (1fr,) * across,
      rows: ((height - roof) / 2,) * 2,
      stroke: stroke,
      ..range(2 * across).map(inside),
    )),
  )
})

// A named room of squares. `filling` draws what is in the square of each number.
#let squared-room(size, filling, count: if little { 3 } else { 8 }) = room => align(center + horizon, stack(
  spacing: 1.5mm,
  ..if pictures { (furniture(room, 8.5mm),) },
  caption(room-name(room)),
  grid(
    columns: (size,) * if count <= 4 { count } else { calc.ceil(count / 2) },
    rows: size,
    align: center + horizon,
    ..range(1, count + 1).map(number => rect(width: size, height: size, inset: 0pt, stroke: hair, if number <= numbers { filling(number) })),
  ),
))
