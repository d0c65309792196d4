"""The Summary sheet of a monthly workbook. It counts each lesion once, whatever its photos."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import median

from dermakiosk.domain.biopsy import Biopsy, Diagnosis, select_ground_truth_biopsy
from dermakiosk.domain.chart import Chart, LesionObservation
from dermakiosk.domain.overdue import OverdueLimits
from dermakiosk.domain.plan import Decision
from dermakiosk.domain.referral import Referral, Urgency
from dermakiosk.presentation.labels import DECISION_LABELS
from dermakiosk.tables.writer import Cell, RowChart, Sheet

type SummaryRow = tuple[str, Cell, str]
"""(measure, value, definition)"""

_MELANOMAS = (Diagnosis.MELANOMA, Diagnosis.MELANOMA_IN_SITU)
# The key is (the kiosk suggested referral, the biopsy is malignant).
_CONFUSION_LABELS = {
    (True, True): "Cancer, and the kiosk said refer",
    (False, True): "Cancer, and the kiosk did not say refer",
    (None, True): "Cancer, without a suggestion",
    (True, False): "Not cancer, and the kiosk said refer",
    (False, False): "Not cancer, and the kiosk did not say refer",
    (None, False): "Not cancer, without a suggestion",
}


@dataclass(frozen=True, slots=True)
class ObservationSummary:
    """One lesion at one visit. `biopsy` is the conclusive result that followed, if any."""

    lesion_id: str
    decision: Decision | None
    suggests_referral: bool | None
    biopsy: Biopsy | None


def summarize_observation(chart: Chart, observation: LesionObservation) -> ObservationSummary:
    """The biopsy is one within `BIOPSY_WINDOW`, or the outcome of this visit's referral."""
    lesion_id, day, biopsy = observation.lesion.id, observation.visit.day, None
    if chart.biopsies:
        outcomes = [
            referral.outcome
            for referral in chart.get_referrals(lesion_id)
            if day in (referral.opened_on, referral.requested_on)
        ]
        candidates = (chart.find_ground_truth_biopsy(lesion_id, day), *outcomes)
        biopsy = select_ground_truth_biopsy(filter(None, candidates))
    suggestions = {capture.suggests_referral for capture in observation.captures}
    return ObservationSummary(
        lesion_id,
        observation.plan.decision if observation.plan else None,
        True in suggestions if suggestions - {None} else None,
        biopsy,
    )


@dataclass(frozen=True, kw_only=True)
class MonthSummary:
    """`observations` are in visit order. `referrals` are those opened in the month."""

    month: str
    today: date
    limits: OverdueLimits
    seen_patient_count: int
    no_consent_count: int
    observations: Sequence[ObservationSummary]
    referrals: Sequence[Referral]


def build_summary_sheet(summary: MonthSummary) -> Sheet:
    lesion_ids = {observation.lesion_id for observation in summary.observations}
    decision_rows = _build_decision_rows(summary.observations)
    cancer_rows, confusion_rows = _build_biopsy_rows(summary.observations)
    sections: list[list[SummaryRow]] = [
        [
            ("Month", summary.month, ""),
            ("As of", summary.today, "Outcomes are added here when they are entered."),
            ("Patients seen", summary.seen_patient_count, ""),
            ("Lesions seen", len(lesion_ids), "Each lesion counts once."),
            ("Patients left out", summary.no_consent_count, "They refused consent."),
        ],
        decision_rows,
        _build_referral_rows(summary),
        cancer_rows,
        confusion_rows,
    ]
    rows: list[Sequence[Cell]] = []
    charts = []
    for section in sections:
        row_indexes = range(len(rows), len(rows) + len(section))
        if section is decision_rows:
            charts.append(RowChart("Decisions", row_indexes))
        elif section is confusion_rows:
            charts.append(RowChart("The kiosk's suggestions against biopsies", row_indexes))
        rows += [*section, ()]
    header = ("Measure", "Value", "Definition")
    return Sheet("Summary", header, rows[:-1], row_charts=charts, column_widths=(42, 12, 58))


def _build_decision_rows(observations: Iterable[ObservationSummary]) -> list[SummaryRow]:
    decisions: dict[str, Decision | None] = {}
    for observation in observations:
        decisions[observation.lesion_id] = observation.decision or decisions.get(
            observation.lesion_id
        )
    counts = Counter(decisions.values())
    definitions = {Decision.URGENT: "Lesions, by their last decision in the month."}
    return [
        *((DECISION_LABELS[key], counts[key], definitions.get(key, "")) for key in Decision),
        ("No decision", counts[None], ""),
    ]


def _build_referral_rows(summary: MonthSummary) -> list[SummaryRow]:
    referrals = summary.referrals
    seen_count = sum(referral.seen_on is not None for referral in referrals)
    overdue_count = sum(
        referral.is_overdue(summary.today, summary.limits) for referral in referrals
    )
    rows: list[SummaryRow] = [
        ("Referrals opened", len(referrals), "The Referrals sheet lists them."),
        ("Referrals seen", seen_count, ""),
        ("Referrals overdue", overdue_count, "Unsent, unseen or without an outcome for too long."),
    ]
    for urgency in Urgency:
        day_counts = [
            referral.days_to_be_seen
            for referral in referrals
            if referral.urgency is urgency and referral.days_to_be_seen is not None
        ]
        definition = "The median, from the decision, of the referrals already seen."
        value = median(day_counts) if day_counts else "not measured"
        rows.append((f"Days to be seen, {urgency}", value, definition))
    return rows


def _build_biopsy_rows(
    observations: Iterable[ObservationSummary],
) -> tuple[list[SummaryRow], list[SummaryRow]]:
    """Return the counts of cancers, and the last suggestion before each biopsy against it."""
    biopsies: dict[str, Biopsy] = {}
    suggestions: dict[str, bool] = {}
    for observation in observations:
        if not (biopsy := observation.biopsy):
            continue
        # A re-excision does not replace the cancer that led to it.
        previous = biopsies.get(observation.lesion_id, biopsy)
        biopsies[observation.lesion_id] = select_ground_truth_biopsy((previous, biopsy)) or biopsy
        if observation.suggests_referral is not None and biopsies[observation.lesion_id] == biopsy:
            suggestions[observation.lesion_id] = observation.suggests_referral
    diagnoses = [biopsy.diagnosis for biopsy in biopsies.values()]
    cancer_count = sum(bool(diagnosis.is_malignant) for diagnosis in diagnoses)
    melanoma_count = sum(diagnosis in _MELANOMAS for diagnosis in diagnoses)
    counts = Counter(
        (suggestions.get(lesion_id), biopsy.diagnosis.is_malignant)
        for lesion_id, biopsy in biopsies.items()
    )
    definition = "Within 180 days of the visit, or as the outcome of its referral."
    cancer_rows: list[SummaryRow] = [
        ("Lesions with a conclusive biopsy", len(biopsies), definition),
        ("Cancers found", cancer_count, "A cancer that nobody biopsied is not counted."),
        ("Melanomas among them", melanoma_count, "Melanoma in situ is included."),
    ]
    return cancer_rows, [(label, counts[key], "") for key, label in _CONFUSION_LABELS.items()]
