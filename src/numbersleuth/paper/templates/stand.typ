// One page that folds into a tent, with a flat panel in front of it:
//
//               ridge
//          lid   /\   back
//     you       /  \        them
//       _______/____\
//        flat   foot
//
// Going up the page, the paper runs away from you: flat, lid, back, foot. It climbs the lid, so the
// lid reads the right way up. It then runs down the back, so the back is printed upside down.

#import "kit.typ": *

#let side-view = box(width: 50mm, height: 18mm, {
  set text(size: 7.5pt)
  let (valley, ridge, heel) = ((25mm, 14mm), (31mm, 2mm), (37mm, 14mm))
  place(curve(
    stroke: thick,
    curve.move((8mm, 14mm)),
    ..(valley, ridge, heel, (26.5mm, 14mm)).map(curve.line),
  ))
  for (x, y, label) in ((23mm, 15mm, [1]), (32.2mm, 0mm, [2]), (36.5mm, 15mm, [3])) {
    place(dx: x, dy: y, badge(3.4mm, label))
  }
  place(dx: 13mm, dy: 7mm)[you]
  place(dx: 40mm, dy: 7mm)[them]
})

#let fold(number, words) = rule-across(creased)[#box(badge(3.4mm, number), baseline: 0.8mm) #words]

// `lid-share` and `foot-share` are parts of the page's height. The back is as tall as the lid.
#let stand(first: none, back: none, lid: none, flat: none, lid-share: 27%, foot-share: 13%) = page(
  margin: 0pt,
  footer: none,
  {
    let panel(body, top: 6mm, bottom: 6mm) = block(
      width: 100%,
      height: 100%,
      inset: (x: 12mm, top: top, bottom: bottom),
      body,
    )
    let foot = grid(
      columns: (1fr, auto),
      column-gutter: 4mm,
      align: horizon,
      text(size: 9.5pt)[
        #display(11pt)[Make your stand.] #first Fold on the three numbered lines, so that the page
        stands up like a tent. Tuck this strip underneath. Tape helps.
      ],
      side-view,
    )
    let reverse = grid(
      rows: (auto, 1fr, auto),
      row-gutter: (5mm, 3mm),
      masthead(preset-line, size: 20pt, aside: blank([Played by], 62mm)),
      fitted(back, most: 1.12),
      credit,
    )
    grid(
      columns: 100%,
      rows: (foot-share, 0pt, lid-share, 0pt, lid-share, 0pt, 1fr),
      panel(align(horizon, foot), top: 8mm, bottom: 3mm),
      pad(x: 6mm, fold[3][fold back, and tuck under]),
      rotate(180deg, panel(reverse, bottom: 4.5mm)),
      pad(x: 6mm, fold[2][fold back]),
      panel(lid),
      pad(x: 6mm, fold[1][fold towards you]),
      panel(flat, bottom: 10mm),
    )
  },
)

#let panel-title(title, words) = [#display(22pt, title) #v(-1mm) #text(size: 9.5pt, words)]
