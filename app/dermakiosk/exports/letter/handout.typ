// The layout of the patient's handout. `handout_content.py` builds `data`.
#import "page.typ": *
#show: document-page

#let handout-body(font-size) = {
  set text(size: font-size)
  text(size: 1.7em, weight: "bold", data.title)
  par[#strong(data.patient_name) · #data.date]
  missing-glyph-warning
  for group in data.decisions {
    block(
      width: 100%,
      breakable: false,
      inset: 0.8em,
      stroke: if group.is_urgent { 2pt + alert-color } else { 0.75pt + rule-color },
      grid(
        columns: (1fr, auto),
        column-gutter: 1em,
        {
          par(text(size: 1.15em, weight: "bold", group.heading))
          par(muted(group.sites))
          for sentence in group.sentences { par(sentence) }
        },
        stack(dir: ltr, ..group.diagrams.map(diagram => svg(diagram, height: 8em))),
      ),
    )
  }
  block(above: 1.4em, text(size: 1.15em, weight: "bold", data.warning_heading))
  list(spacing: 0.75em, ..data.warning_signs)
  par(data.advice)
  if data.clinic != "" {
    block(above: 1.4em, text(size: 1.15em, weight: "bold", data.clinic_heading))
    par(data.clinic)
  }
}

// The largest font with which the handout fits one page.
#context {
  let width = page.width - 2 * margin.x
  let height = page.height - margin.top - margin.bottom
  let font-size = 13pt
  while font-size > 8pt and measure(handout-body(font-size), width: width).height > height {
    font-size -= 0.5pt
  }
  handout-body(font-size)
}
