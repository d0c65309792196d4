// The layout of the referral letter. `letter_content.py` builds `data`.
#import "page.typ": *
#show: document-page

#let photo-gutter = 2.5mm
#let min-photo-height = 30mm
#let max-photo-height = 135mm
#let max-row-height = 75mm
#let diagram-width = 23mm
#let shared-page-photo-height = 48mm

#let field-table(rows) = grid(
  columns: (29mm, 1fr),
  column-gutter: 3mm,
  row-gutter: 0.75em,
  ..rows.map(((label, value)) => (muted(label), value)).flatten(),
)

#let section-heading(title, note: none) = block(
  sticky: true,
  width: 100%,
  above: 3.5mm,
  below: 3mm,
  stroke: (top: 0.5pt + rule-color),
  inset: (top: 2.5mm),
  grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    text(size: 11.5pt, weight: "bold", title),
    text(size: 11.5pt, weight: "bold", note),
  ),
)

// The urgency is a filled band or a frame, so it also reads on a monochrome printer.
#let opening = {
  block(
    width: 100%,
    inset: (x: 3mm, y: 2.6mm),
    below: 3mm,
    fill: if data.is_urgent { alert-color },
    stroke: if data.is_urgent { none } else { 1pt + text-color },
    text(fill: if data.is_urgent { white } else { text-color }, grid(
      columns: (1fr, auto),
      align: horizon,
      text(size: 17pt, weight: "bold", data.title),
      text(size: 11pt, data.date),
    )),
  )
  if data.reason != "" { par(text(size: 11pt, data.reason)) }
  block(above: 5mm, below: 2.8mm, text(size: 14pt, weight: "bold", data.patient_name))
  par(data.patient_details)
  missing-glyph-warning
  block(width: 100%, above: 3mm, stroke: (top: 0.5pt + rule-color), inset: (top: 2.5mm), grid(
    columns: (1fr, 1fr),
    column-gutter: 6mm,
    ..data.parties.map(((label, value)) => grid(
      columns: (auto, 1fr),
      column-gutter: 3mm,
      muted(label),
      if value == "" { pad(top: 1.2em, line(length: 100%, stroke: 0.5pt + muted-color)) } else { value },
    )),
  ))
  block(
    width: 100%,
    above: 3mm,
    stroke: (top: 0.5pt + rule-color),
    inset: (top: 2.5mm),
    field-table(data.background),
  )
}

#let get-row-height(row, max-height, width) = calc.min(
  max-height,
  (width - photo-gutter * (row.len() - 1)) / row.map(photo => photo.aspect_ratio).sum(),
)

#let photo-row(row, max-height, width) = {
  let height = get-row-height(row, max-height, width)
  block(breakable: false, above: 2.5mm, below: 2.5mm, grid(
    columns: row.map(photo => height * photo.aspect_ratio),
    column-gutter: photo-gutter,
    row-gutter: 1.3mm,
    ..row.map(photo => svg(photo.svg, height: height)),
    ..row.map(photo => small(photo.caption)),
  ))
}

// A group is a photo with its baseline, and stays in one row. Two rows are used if that makes
// the photos larger.
#let photo-rows(groups, total-height, width) = if groups.len() > 0 {
  let get-max-height(rows) = calc.min(max-row-height, total-height / rows.len())
  let get-min-height(rows) = calc.min(
    ..rows.map(row => get-row-height(row, get-max-height(rows), width)),
  )
  let two-row-layouts = range(1, groups.len()).map(index => (
    groups.slice(0, index).flatten(),
    groups.slice(index).flatten(),
  ))
  let rows = (..two-row-layouts, (groups.flatten(),)).sorted(key: get-min-height).last()
  for row in rows { photo-row(row, get-min-height(rows), width) }
}

#let lesion-section(lesion, photo-height, width) = {
  // A single photo fits beside the diagram.
  let is-compact = lesion.photo_groups.flatten().len() == 1
  let findings = {
    field-table(lesion.findings)
    if is-compact { photo-rows(lesion.photo_groups, photo-height, width - diagram-width) }
  }
  section-heading(lesion.heading, note: lesion.decision)
  if lesion.diagram == none { findings } else {
    grid(
      columns: (1fr, diagram-width),
      findings,
      align(right, block(breakable: false, align(center, {
        svg(lesion.diagram, height: 34mm)
        v(1mm, weak: true)
        text(size: 7pt, fill: muted-color, lesion.diagram_caption)
      }))),
    )
  }
  if not is-compact { photo-rows(lesion.photo_groups, photo-height, width) }
  par(text(size: 8.5pt, lesion.note))
}

#let closing = block(breakable: false, width: 100%, above: 4mm, grid(
  columns: (1fr, 62mm),
  column-gutter: 8mm,
  align: bottom,
  small(data.limits),
  {
    v(6mm)
    line(length: 100%, stroke: 0.5pt + muted-color)
    v(1.5mm, weak: true)
    strong(data.clinician)
    if data.prepared_by != "" { linebreak() + small(data.prepared_by) }
  },
))

#let letter-body(photo-height, width, keep-together) = {
  opening
  for lesion in data.lesions {
    let section = lesion-section(lesion, photo-height, width)
    let is-short = keep-together and measure(section, width: width).height < 150mm
    if is-short { block(breakable: false, section) } else { section }
  }
  closing
}

// A single lesion gets the largest photos with which the letter still fits one page.
#context {
  let width = page.width - 2 * margin.x
  let height = page.height - margin.top - margin.bottom
  if data.lesions.len() == 1 {
    let photo-height = max-photo-height
    while (
      photo-height > min-photo-height
        and measure(letter-body(photo-height, width, false), width: width).height > height
    ) { photo-height -= 5mm }
    letter-body(photo-height, width, false)
  } else {
    letter-body(shared-page-photo-height, width, true)
  }
}

#if data.enclosures.len() > 0 and data.lesions.len() > 0 { pagebreak() }
#for enclosure in data.enclosures {
  block(breakable: false, {
    section-heading(enclosure.heading)
    if enclosure.images.len() > 0 {
      layout(size => photo-row(enclosure.images, 150mm, size.width))
    }
    par(small(enclosure.note))
  })
  grid(
    columns: (35%, 1fr),
    column-gutter: 3mm,
    row-gutter: 0.75em,
    ..enclosure.rows.map(((label, value)) => (muted(label), value)).flatten(),
  )
}
