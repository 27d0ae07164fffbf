// A lesson on one page. `plan` is (minutes, title, words), and `prompts` is (question, what to listen for).

#import "kit.typ": *

#let guide(audience: none, aim: none, needs: none, rules: none, plan: (), prompts: (), support: none, stretch: none) = {
  let minutes = plan.map(step => step.first()).sum()
  let boxed(title, body) = [#heading(title) #body]
  block(height: 100%, fitted(most: 1.18, {
    masthead[Lesson guide · #data.preset.title · #audience · #minutes minutes]
    block(width: 100%, stroke: (y: thick), inset: (y: 3.5mm), grid(
      columns: (1fr, 1fr),
      column-gutter: 8mm,
      [*The aim.* #aim], [*You need* #needs],
    ))
    boxed[The game][#rules]
    v(2.5mm)
    grid(
      columns: (1fr, 1fr),
      column-gutter: 8mm,
      boxed[The lesson][#grid(
        columns: (auto, 1fr),
        column-gutter: 3mm,
        row-gutter: 4mm,
        ..plan
          .map(((minutes, title, words)) => (
            align(center, stack(spacing: 1mm, tile(7.5mm, str(minutes)), text(size: 7pt)[min])),
            [*#title.* #words],
          ))
          .flatten(),
      )],
      boxed[Talk about it][#stack(spacing: 4mm, ..prompts.map(((question, note)) => block(
        stroke: (left: thick),
        inset: (left: 3mm),
        outset: (y: 0.5mm),
      )[#text(weight: "semibold", question) \ #text(size: 9.5pt, note)]))],
    )
    v(2mm)
    block(width: 100%, stroke: thin, radius: 3mm, inset: 4mm, grid(
      columns: (1fr, 1fr),
      column-gutter: 8mm,
      boxed[If they are stuck][#support], boxed[If they fly][#stretch],
    ))
  }))
}
