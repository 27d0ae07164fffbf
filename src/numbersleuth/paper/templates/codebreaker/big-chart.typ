#import "parts.typ": *
#show: sheet.with(margin: (x: 13mm, top: 13mm, bottom: 20mm))

#grid(
  columns: 100%,
  rows: (auto, auto, 1fr, auto),
  row-gutter: 5mm,
  masthead(preset-line, aside: blank([Codemaker], 70mm)),
  text(size: 11.5pt)[#legend #paperless],
  chart(12, size: 20pt),
  digit-strip(22pt),
)
