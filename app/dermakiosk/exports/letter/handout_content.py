"""What the patient's handout says, in plain language. `handout.typ` lays it out.

It gives the clinician's decision, and never a model's result or a diagnosis.
"""

from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import Any

from dermakiosk.domain.chart import Chart
from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.plan import Decision
from dermakiosk.exports.letter.images import build_body_diagram
from dermakiosk.exports.letter.page_content import build_page_values, format_clinic_details
from dermakiosk.exports.letter.selection import LesionCase
from dermakiosk.exports.letter.typesetting import DocumentContent, isolate_text
from dermakiosk.presentation.formatting import Translate, format_date, format_site


def build_handout_content(
    chart: Chart,
    cases: Sequence[LesionCase],
    clinic_details: ClinicDetails,
    today: date,
    tr: Translate,
) -> DocumentContent:
    """Consecutive cases with the same advice share one box."""
    groups = groupby(cases, lambda case: (case.decision, _describe_decision(case, today, tr)))
    values = {
        "title": tr("Your skin check"),
        "patient_name": isolate_text(chart.patient.name),
        "date": format_date(today, tr),
        "decisions": [
            _build_group(list(group), decision, sentences, tr)
            for (decision, sentences), group in groups
        ],
        "warning_heading": tr("Come back sooner if any spot on your skin"),
        "warning_signs": [
            tr("grows, or changes its shape or colour"),
            tr("bleeds, oozes or forms a crust"),
            tr("starts to itch or hurt"),
            tr("has not healed after four weeks"),
            tr("is new, and looks different from your other spots"),
        ],
        "advice": tr("Do not wait for your appointment if you notice one of these changes."),
        "clinic_heading": tr("How to reach us"),
        "clinic": format_clinic_details(clinic_details),
    }
    return DocumentContent("handout.typ", values | build_page_values(chart, tr))


def _build_group(
    cases: list[LesionCase], decision: Decision | None, sentences: list[str], tr: Translate
) -> dict[str, Any]:
    lesions = [case.lesion for case in cases]
    diagrams = (build_body_diagram(lesions, is_back, tr) for is_back in (False, True))
    return {
        "is_urgent": decision is Decision.URGENT,
        "heading": sentences[0],
        "sites": "; ".join(isolate_text(format_site(lesion, tr)) for lesion in lesions),
        "sentences": [" ".join(sentences[1:])],
        "diagrams": list(filter(None, diagrams)),
    }


def _describe_decision(case: LesionCase, today: date, tr: Translate) -> list[str]:
    """Return a heading, followed by sentences."""
    follow_up = case.plan.follow_up
    return_sentences = []
    if follow_up and follow_up > today:
        return_sentences = [tr("Come back on {date}.").format(date=format_date(follow_up, tr))]
    match case.decision:
        case Decision.URGENT | Decision.ROUTINE:
            return [*_describe_referral(case, today, tr), *return_sentences]
        case None if case.has_outcome:
            reminder = tr("Contact us if we have not explained the result to you.")
            return [tr("The specialist's result has arrived"), reminder, *return_sentences]
        case Decision.WATCH:
            overdue_sentence = tr("Your next check is due. Please book it with us.")
            return [
                tr("We want to see you again"),
                *(return_sentences or [overdue_sentence]),
            ]
        case Decision.DISCHARGE:
            heading = tr("No further check is planned")
            return [heading, tr("Look at your skin about once a month."), *return_sentences]
    heading = tr("A clinician will review your skin check")
    return [heading, tr("Contact us if you have not heard from us in a week."), *return_sentences]


def _describe_referral(case: LesionCase, today: date, tr: Translate) -> list[str]:
    if case.decision is Decision.URGENT:
        heading = tr("We are referring you urgently to a skin specialist")
        reminder = tr("Contact us if you have not been given an appointment in a week.")
    else:
        heading = tr("We are referring you to a skin specialist")
        reminder = tr("Contact us if you have not been given an appointment in a month.")
    if case.appointment_on and case.appointment_on >= today:
        reminder = tr("Your appointment is on {date}.").format(
            date=format_date(case.appointment_on, tr)
        )
    return [
        heading,
        tr("This does not mean that you have cancer, but it is important that you go."),
        reminder,
    ]
