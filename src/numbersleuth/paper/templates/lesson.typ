// A ready lesson: the plan on one page, the same with no devices on the next, and then its sheets.

#import "kit.typ": *

#let lesson = data.lesson
#let slip = lesson.slip
#let head(kind) = grid(
  columns: (1fr, auto),
  align: bottom,
  stack(spacing: 2.6mm, display(22pt)[#lesson.number. #lesson.title], text(size: 10pt, weight: "semibold")[
    #kind · #data.game.title · ages 8 to 12 · #lesson.minutes minutes#if data.heading != "" [ · #data.heading]
  ]),
  caption[Lesson #lesson.number of #lesson.of],
)
#let two(left, right) = grid(columns: (1fr, 1fr), column-gutter: 8mm, left, right)
#let steps(words) = grid(
  columns: (auto, 1fr),
  column-gutter: 3mm,
  row-gutter: 3.2mm,
  ..lesson
    .steps
    .enumerate()
    .map(((index, step)) => (
      align(center, stack(spacing: 1mm, tile(6.5mm, str(index + 1)), text(size: 7pt)[#step.minutes min])),
      [*#step.title#if not step.title.ends-with("?") [.]* #words(step) #for prompt in step.ask [\ _Ask: “#prompt”_]],
    ))
    .flatten(),
)

#sheet({
  block(height: 100%, fitted(most: 1.1, {
    head[The plan]
    block(width: 100%, stroke: (y: thick), inset: (y: 3mm), two(
      [*The aim.* #lesson.aim \ *The reasoning.* #lesson.reasoning.],
      [*You need* a laptop that runs Number Sleuth, a projector, and a device for each team of two or three.],
    ))
    [*The game.* #lesson.rules]
    heading[Before you start]
    [
      Choose *Run a lesson*. For a new class, press *Open it* on this lesson. For one that has met, open it under *Carry on with a class*, and
      press *Start the next lesson*. You are now at your desk: press *Open* under Projector, and put that window on the big screen.
      (If a pupil copies its address, renew it under *More*.) From then on, *the Next button* at the top of your desk moves everyone on.
    ]
    heading[The lesson]
    steps(step => [#step.do #if step.opening != "" [It begins: “#step.opening”]])
    block(width: 100%, stroke: thin, radius: 3mm, inset: 3mm, above: 4mm)[
      *The closing question.* “#slip.claim How do you know?”
      #grid(columns: (1fr, 1fr), gutter: 2mm, ..slip.clues.enumerate().map(((index, (question, answer))) => [Clue #(index + 1): #question~→~#answer]))
      *The proof.* #slip.proof
    ]
  }))
  pagebreak()
  block(height: 100%, fitted(most: 1.1, {
    head[For every child]
    heading[What to listen for]
    grid(
      columns: (1fr, 1fr),
      inset: (x: 2mm, y: 2mm),
      stroke: (top: hair),
      ..lesson.listen_for.map(((said, shows)) => (strong(said), shows)).flatten(),
    )
    block(width: 100%, stroke: thin, radius: 3mm, inset: 4mm, {
      two([#heading[Support] #lesson.support], [#heading[Stretch] #lesson.stretch])
      text(size: 9.5pt)[
        *While teams are joining*, tap a team’s name on your desk, then *Support*. It is not announced, and lasts from week to week.
        *Smaller* and *Bigger* change the secret that the team hunts, and its puzzles. It still hides what its rival hunts, so show
        a team that needs it *Answer for me*, in its game’s menu.
      ]
    })
    heading[With no devices]
    [
      Copy the pages that follow: a game sheet#if data.puzzles != () [, a puzzle] and a “How do you know?” slip for each team.
      #if data.puzzles != () [Keep the answer key back.]
    ]
    steps(step => step.on_paper)
  }))
})

#include lesson.game_key + "/" + lesson.sheet + ".typ"
#if data.puzzles != () { include lesson.game_key + "/puzzles.typ" }

#let one-slip = block(width: 100%, height: 100%, inset: (x: 13mm, y: 10mm), grid(
  rows: (auto, auto, auto, 1fr, auto),
  row-gutter: 4.5mm,
  grid(columns: (1fr, auto), align: bottom, display(18pt)[How do you know?], blank([Team], 70mm)),
  [#display(14pt, slip.claim) #h(2mm) (#data.game.title, #slip.rules.) \ Tick only the clues that you need to prove it.],
  grid(
    columns: (auto, auto, auto, 1fr),
    align: horizon,
    inset: (x: 1.5mm, y: 1.2mm),
    ..slip
      .clues
      .enumerate()
      .map(((index, (question, answer))) => (tile(6mm, []), str(index + 1), text(size: 13pt, question), strong[→ #answer]))
      .flatten(),
  ),
  grid(columns: 100%, rows: (1fr,) * 4, align: bottom, stroke: (bottom: dotted), inset: (bottom: 1.2mm))[We know because…][][][],
  credit,
))
#sheet(margin: 0pt, footer: none, grid(columns: 100%, rows: (1fr, 0pt, 1fr), one-slip, pad(x: 6mm, cut-line), one-slip))
