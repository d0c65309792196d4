"""What the referral letter says. `letter.typ` lays it out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from dermakiosk.domain.capture import PHOTO_FILE_NAME, Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.lesion_status import get_photo_type
from dermakiosk.domain.plan import Decision
from dermakiosk.exports.letter import background_sentences, finding_sentences
from dermakiosk.exports.letter.enclosures import build_enclosure
from dermakiosk.exports.letter.images import Figure, build_body_diagram, build_figure
from dermakiosk.exports.letter.original_photos import ReadFile
from dermakiosk.exports.letter.page_content import build_page_values, format_clinic_details
from dermakiosk.exports.letter.selection import (
    LesionCase,
    can_include_photos,
    select_enclosures,
    select_photos,
)
from dermakiosk.exports.letter.typesetting import DocumentContent, isolate_text
from dermakiosk.imaging.photos import PhotoError, read_photo
from dermakiosk.lesion.advice import DARK_SKIN_NOTICE, NOT_A_DEVICE
from dermakiosk.presentation import labels
from dermakiosk.presentation.formatting import Translate, format_date, format_site, join_labels
from dermakiosk.records.errors import CorruptDataError

# About 250 dpi at the largest height that the layout gives a photo.
PHOTO_MIN_SIDE_PX = 750


@dataclass(frozen=True, kw_only=True)
class LetterBuilder:
    """`cases` are ordered by urgency. `author` is the name of the signed-in account."""

    chart: Chart
    cases: Sequence[LesionCase]
    clinic_details: ClinicDetails
    recipient: str
    author: str
    today: date
    has_enclosures: bool
    read_file: ReadFile
    tr: Translate
    decimal_point: str

    def build_content(self) -> DocumentContent:
        tr, chart = self.tr, self.chart
        referred_cases = [case for case in self.cases if case.referral]
        decision = referred_cases[0].decision if referred_cases else None
        clinicians = dict.fromkeys(case.clinician for case in referred_cases or self.cases)
        signers = [name for name in clinicians if name] or [self.author]
        prepared_by = tr("Letter prepared by {name}").format(name=isolate_text(self.author))
        values = {
            "title": tr(labels.DECISION_LABELS[decision]) if decision else tr("Skin lesion report"),
            "is_urgent": decision is Decision.URGENT,
            "date": format_date(self.today, tr),
            "reason": "\n".join(map(self._format_reason, referred_cases)),
            "patient_name": isolate_text(chart.patient.name),
            "patient_details": self._format_patient_details(),
            "parties": [
                (tr("Sender"), format_clinic_details(self.clinic_details)),
                (tr("Addressee"), isolate_text(self.recipient)),
            ],
            "background": _drop_empty_rows(self._iterate_background()),
            "lesions": [self._build_lesion(case) for case in self.cases],
            "enclosures": self._build_enclosures(),
            "clinician": ", ".join(map(isolate_text, signers)),
            "prepared_by": "" if self.author in signers else prepared_by,
            "limits": f"DermaKiosk: {tr(NOT_A_DEVICE)} {tr(DARK_SKIN_NOTICE)}",
        }
        return DocumentContent("letter.typ", values | build_page_values(chart, tr))

    def _format_reason(self, case: LesionCase) -> str:
        tr, lesion = self.tr, case.lesion
        site = format_site(replace(lesion, number=0, label=""), tr).lower()
        request = tr("Please assess lesion {number} ({site}).")
        concerns = finding_sentences.describe_concerns(case, tr)
        return " ".join((request.format(number=lesion.number, site=site), *concerns))

    def _format_patient_details(self) -> str:
        tr, patient = self.tr, self.chart.patient
        birth = tr("birth date unknown")
        if patient.birth_date:
            birth = tr("Born {date} ({age} years)").format(
                date=format_date(patient.birth_date, tr), age=patient.compute_age(self.today)
            )
        number = isolate_text(patient.record_number)
        identity = join_labels(
            birth,
            patient.sex and tr(labels.SEX_LABELS[patient.sex]),
            number and tr("Record number") + f" {number}",
        )
        contact = join_labels(*isolate_text(patient.contact).splitlines())
        return "\n".join(filter(None, (identity, contact)))

    def _iterate_background(self) -> Iterator[tuple[str, str]]:
        tr, chart = self.tr, self.chart
        yield tr("Risk factors"), background_sentences.describe_risk_factors(chart, tr)
        biopsies = background_sentences.describe_biopsies(chart, tr, self.decimal_point)
        yield tr("Earlier biopsies"), biopsies
        yield tr("Medical history"), isolate_text(chart.patient.history)

    def _build_lesion(self, case: LesionCase) -> dict[str, Any]:
        tr = self.tr
        photo_groups: list[list[Figure]] = []
        notes = [tr("The patient has refused consent to photos.")]
        if can_include_photos(self.chart):
            photo_groups, notes = self._build_photos(case)
            notes.append(finding_sentences.describe_model_result(case, tr))
        front, back = (build_body_diagram([case.lesion], is_back, tr) for is_back in (False, True))
        return {
            "heading": isolate_text(format_site(case.lesion, tr)),
            "decision": tr(labels.DECISION_LABELS[case.decision]) if case.decision else "",
            "diagram": front or back,
            "diagram_caption": tr("From behind") if back else tr("From the front"),
            "findings": _drop_empty_rows(self._iterate_findings(case)),
            "photo_groups": photo_groups,
            "note": " ".join(notes),
        }

    def _iterate_findings(self, case: LesionCase) -> Iterator[tuple[str, str]]:
        tr, examination = self.tr, case.examination
        yield tr("Symptoms"), " ".join(finding_sentences.describe_history(case, tr))
        sentences = finding_sentences.describe_examination(examination, tr, self.decimal_point)
        if can_include_photos(self.chart):
            sentences += finding_sentences.describe_photo_measurements(case, self.chart, tr)
        yield tr("Examination"), " ".join(sentences)
        plans = (case.plan, examination.plan, case.timeline[-1].plan)
        notes = dict.fromkeys(plan.notes for plan in plans if plan and plan.notes)
        yield tr("Notes"), isolate_text("\n".join(notes))
        if case.decision and case.plan.follow_up:
            yield tr("Follow-up"), format_date(case.plan.follow_up, tr)

    def _build_photos(self, case: LesionCase) -> tuple[list[list[Figure]], list[str]]:
        """Return each photo with its baseline, and a note instead of an error if one is corrupt."""
        groups, has_corrupt_photo = [], False
        for baseline, photo in select_photos(case):
            figures = []
            for capture in filter(None, (baseline, photo)):
                try:
                    figures.append(self._build_photo(capture, capture is baseline))
                except (CorruptDataError, PhotoError):
                    has_corrupt_photo = True
            if figures:
                groups.append(figures)
        return groups, [self.tr("A photo could not be read.")] if has_corrupt_photo else []

    def _build_photo(self, capture: Capture, is_baseline: bool) -> Figure:
        tr = self.tr
        photo = read_photo(self.read_file(capture.id, PHOTO_FILE_NAME), PHOTO_MIN_SIDE_PX)
        label = (
            tr("Baseline") if is_baseline else tr(labels.PHOTO_TYPE_LABELS[get_photo_type(capture)])
        )
        day = self.chart.get_visit(capture.visit_id).day
        return build_figure(photo.pixels, f"{label}, {format_date(day, tr)}")

    def _build_enclosures(self) -> list[dict[str, Any]]:
        if not (self.has_enclosures and can_include_photos(self.chart)):
            return []
        return [
            build_enclosure(self.chart, capture, self.read_file, self.tr, self.decimal_point)
            for capture in select_enclosures(self.chart, self.cases)
        ]


def _drop_empty_rows(rows: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(label, value) for label, value in rows if value]
