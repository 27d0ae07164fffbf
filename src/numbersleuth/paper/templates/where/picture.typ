#import "../stand.typ": *
#import "parts.typ": *

#let cast = range(1, numbers + 1)

// Pieces slide off a slope, so MINE lies flat behind the lid, and THEIRS is a page of its own.
#let picture-house(colour: false) = {
  let furnished(notes, room) = block(width: 100%, height: 100%, inset: 2.2mm, {
    place(top + left, display(11pt, room-name(room)))
    place(right + if notes { top } else { bottom }, furniture(room, 23mm, colour: colour))
    if notes {
      let faces = cast.map(number => portrait(number, if numbers > 4 { 10mm } else { 18mm }, colour: colour))
      place(bottom + center, grid(columns: calc.min(numbers, 4), column-gutter: 3mm, row-gutter: 1mm, ..faces))
    }
  })
  let home(title, notes: false) = grid(
    columns: (3mm, 1fr),
    rows: (12mm, 1fr, 1fr),
    [],
    grid.cell(rowspan: 3, house(furnished.with(notes), roof: 12mm, sign: display(20pt, title))),
    ..("upstairs", "downstairs").map(floor => align(horizon, rotate(-90deg, reflow: true, display(11pt, floor)))),
  )

  stand(
    lid-share: 24%,
    foot-share: 11%,
    first: [Cut out the pieces on the other page.],
    back: grid(
      columns: (3fr, 2fr),
      column-gutter: 8mm,
      [
        + *Hide* your people and pets in the MINE house. They can share rooms. #room-limit
        + *Ask* a question that has a yes or no answer.
        + *Yes?* Ask again. *No?* Now it is their turn. #turn-limit
        + *Show* what you find out on the THEIRS house.
        + *Win* by asking where each one is, and getting #number-word(numbers) Yeses in one turn.
      ],
      [
        #display(11pt)[You could ask…]
        - Is the cat upstairs?
        - Is Grandma in the kitchen?
        - Is the dog with #if numbers > 3 [a child] else [the cat]?
        - Is the garage empty?
      ],
    ),
    lid: align(center + horizon)[
      #display(20pt)[Who is hiding where?]
      #v(1mm)
      #grid(columns: (1fr,) * numbers, ..cast.map(number => named(number, 22mm, colour: colour)))
      #v(1mm)
      #display(13pt)[Yes? Ask again! #h(12mm) No? Their turn.]
    ],
    flat: home[MINE],
  )

  let pieces(title) = stack(spacing: 2.5mm, [#scissors #h(1mm) #display(12pt, title)], grid(
    columns: (12.5%,) * numbers,
    rows: 23mm,
    stroke: dashed,
    ..cast.map(number => named(number, 16.5mm, colour: colour)),
  ))
  grid(
    columns: 100%,
    rows: (auto, 1fr, auto, auto),
    row-gutter: (8mm, 6mm),
    masthead(preset-line, aside: blank([Name], 62mm)),
    stack(spacing: 2mm, block(height: 100% - 7mm, home(notes: true)[THEIRS]), align(center)[
      Not in this room? Cross out the little face. Found them? Put their piece in the room.
    ]),
    pieces[Pieces for MINE],
    pieces[Pieces for THEIRS],
  )
}
