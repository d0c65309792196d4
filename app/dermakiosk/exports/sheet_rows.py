"""The columns and rows that the monthly workbooks and the full export share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart, LesionObservation
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.visit import Visit
from dermakiosk.lesion.answers import SYMPTOMS
from dermakiosk.lesion.assessment import RETAKE_MESSAGES, AssessmentMethod
from dermakiosk.lesion.classes import CLASS_NAMES
from dermakiosk.tables.writer import Cell, Sheet

type SheetRow = dict[str, Cell]
"""Maps a column header to its cell. A missing column is an empty cell."""

# Free text can contain a name, so it counts as identifying.
IDENTIFYING_COLUMNS = frozenset(
    {"Name", "Birth date", "Contact", "History", "Label", "Notes", "Recipient"}
)
IDENTITY_COLUMNS = ("Record number", "Name", "Birth date")
SITE_COLUMNS = ("Lesion", "Region", "Side", "Label")
_SYMPTOM_COLUMNS = {symptom.capitalize(): symptom for symptom in SYMPTOMS}
PATIENT_COLUMNS = (
    *IDENTITY_COLUMNS,
    *("Sex", "Skin type", "Contact", "History", "Consent", "Registered", "Patient key"),
)
VISIT_COLUMNS = (
    *("Date", "Time", *IDENTITY_COLUMNS, "Age", "Clinician", *SITE_COLUMNS, "Capture", "Result"),
    *("Cautions", "Decision", "Follow-up", "Notes", "Biopsy", "Picture", "Risk", "Most likely"),
    *("Probability", "All probabilities", "HASCC", "Retake", "Diameter (mm)", *_SYMPTOM_COLUMNS),
    *("Findings", "Threshold", "Median kernel", "Model", "Patient key", "Capture key"),
)
BOOLEAN_CELLS = {True: "yes", False: "no", None: None}


def build_sheet(
    title: str, columns: Sequence[str], rows: Iterable[SheetRow], with_names: bool = True
) -> Sheet:
    header = [column for column in columns if with_names or column not in IDENTIFYING_COLUMNS]
    return Sheet(title, header, (list(map(row.get, header)) for row in rows))


def build_identity_cells(patient: Patient) -> SheetRow:
    return {
        "Record number": patient.record_number,
        "Name": patient.name,
        "Birth date": patient.birth_date,
        "Patient key": patient.id,
    }


def build_patient_row(patient: Patient) -> SheetRow:
    return build_identity_cells(patient) | {
        "Sex": patient.sex,
        "Skin type": patient.skin_type,
        "Contact": patient.contact,
        "History": patient.history,
        "Consent": patient.consent,
        "Registered": patient.registered_at,
    }


def build_site_cells(lesion: Lesion) -> SheetRow:
    return {
        "Lesion": lesion.number,
        "Region": lesion.region,
        "Side": lesion.side,
        "Label": lesion.label,
    }


def iterate_visit_rows(
    chart: Chart, visit: Visit, observations: Iterable[LesionObservation]
) -> Iterator[tuple[LesionObservation | None, Capture | None, SheetRow]]:
    """Yield a row for each capture of `visit`, and one for each observation without a capture."""
    visit_cells = build_identity_cells(chart.patient)
    visit_cells |= {"Date": visit.day, "Age": chart.patient.compute_age(visit.day)}
    for observation in observations:
        lesion_cells = visit_cells | _build_observation_cells(chart, observation, visit.day)
        for capture in observation.captures:
            yield observation, capture, lesion_cells | _build_capture_cells(capture)
        if not observation.captures:
            yield observation, None, lesion_cells
    for capture in chart.get_unattached_captures(visit.id):
        yield None, capture, visit_cells | _build_capture_cells(capture)


def _build_observation_cells(chart: Chart, observation: LesionObservation, day: date) -> SheetRow:
    biopsies = chart.get_biopsies(observation.lesion.id)
    cells = build_site_cells(observation.lesion)
    cells["Result"] = observation.advice.headline
    cells["Cautions"] = "; ".join(observation.advice.cautions)
    cells["Biopsy"] = "; ".join(biopsy.diagnosis for biopsy in biopsies if biopsy.taken_on >= day)
    if plan := observation.plan:
        cells["Clinician"] = plan.clinician
        cells["Decision"] = plan.decision
        cells["Follow-up"] = plan.follow_up
        cells["Notes"] = plan.notes
    return cells


def _build_capture_cells(capture: Capture) -> SheetRow:
    cells: SheetRow = {
        "Time": f"{capture.taken_at.hour:02}:{capture.taken_at.minute:02}",
        "Clinician": capture.clinician,
        "Capture": capture.kind,
        "Capture key": capture.id,
    }
    for column, symptom in _SYMPTOM_COLUMNS.items():
        cells[column] = BOOLEAN_CELLS[getattr(capture.answers, symptom)]
    if assessment := capture.get_assessment():
        diameter_mm = (
            assessment.shape.get_diameter_mm(capture.mm_per_px) if assessment.shape else None
        )
        cells["Picture"] = assessment.kind
        cells["Risk"] = assessment.risk and round(assessment.risk, 3)
        cells["Retake"] = assessment.retake and RETAKE_MESSAGES[assessment.retake]
        cells["Diameter (mm)"] = diameter_mm and round(diameter_mm, 1)
        cells["Model"] = assessment.model_checksum
        if probabilities := assessment.probabilities:
            top_class = max(probabilities, key=probabilities.__getitem__)
            cells["Most likely"] = CLASS_NAMES.get(top_class, top_class)
            cells["Probability"] = round(probabilities[top_class], 3)
            cells["All probabilities"] = _format_probabilities(probabilities)
    if (hascc := capture.get_assessment(AssessmentMethod.HASCC)) and hascc.probabilities:
        cells["HASCC"] = _format_probabilities(hascc.probabilities)
    if parameters := capture.sliders:
        cells["Threshold"] = "Otsu" if parameters.threshold is None else parameters.threshold
        cells["Median kernel"] = parameters.median_kernel
    if capture.findings:
        summary = "; ".join(map(": ".join, capture.findings.summary.items()))
        cells["Findings"] = summary.replace("\n", " ")
    return cells


def _format_probabilities(probabilities: Mapping[str, float]) -> str:
    return "; ".join([f"{name} {probability:.3f}" for name, probability in probabilities.items()])
