// The page setup and styles that the letter and the handout share.
// `data` is JSON, so its strings are typeset as text and never evaluated as markup.
#let data = json(bytes(sys.inputs.content))
#let text-color = rgb("#1b2430")
#let muted-color = rgb("#4c5662")
#let rule-color = rgb("#b9c0ca")
#let alert-color = rgb("#a3161b")
#let margin = (x: 17mm, top: 14mm, bottom: 19mm)

#let muted(body) = text(fill: muted-color, body)
#let small(body) = text(size: 8pt, fill: muted-color, body)
#let svg(source, ..options) = image(bytes(source), format: "svg", ..options)

#let document-page(font-size: 9.5pt, body) = {
  set document(title: data.title, author: "DermaKiosk")
  // Typst falls back to any system font that has the glyph.
  let fonts = ("Roboto", "Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari")
  set text(font: fonts, size: font-size, fill: text-color, hyphenate: false)
  set par(leading: 0.55em, spacing: 0.85em)
  // Allow a line break inside a word that is wider than a column.
  show regex("[!-~]{32,}"): word => word.text.clusters().intersperse("\u{200b}").join()
  set page(
    paper: if data.paper == "letter" { "us-letter" } else { "a4" },
    margin: margin,
    footer-descent: 3mm,
    footer: block(stroke: (top: 0.5pt + rule-color), inset: (top: 1.5mm), grid(
      columns: (1fr, auto),
      column-gutter: 4mm,
      small(data.footer),
      small(context counter(page).display("1 / 1", both: true)),
    )),
  )
  body
}

#let missing-glyph-warning = if "has_missing_glyph" in sys.inputs {
  par(strong(data.missing_glyph_warning))
}
