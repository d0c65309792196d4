"""A patient's risk factors and earlier biopsies, as the letter words them."""

from dermakiosk.domain.biopsy import Biopsy, Diagnosis
from dermakiosk.domain.chart import Chart
from dermakiosk.exports.letter.page_content import format_decimal
from dermakiosk.exports.letter.typesetting import isolate_text
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.presentation import labels
from dermakiosk.presentation.formatting import Translate, format_date, format_site

_MELANOMAS = (Diagnosis.MELANOMA, Diagnosis.MELANOMA_IN_SITU)
_ABSENT_RISK_FACTOR_LABELS = {
    "has_melanoma_history": QT_TRANSLATE_NOOP("kiosk", "No previous melanoma"),
    "has_family_melanoma_history": QT_TRANSLATE_NOOP("kiosk", "No melanoma in the family"),
    "is_immunosuppressed": QT_TRANSLATE_NOOP("kiosk", "Not immunosuppressed"),
}


def describe_risk_factors(chart: Chart, tr: Translate) -> str:
    """The present factors come first. A melanoma on file overrides the patient's answer."""
    patient = chart.patient
    factors = {name: getattr(patient, name) for name in _ABSENT_RISK_FACTOR_LABELS}
    if any(biopsy.diagnosis in _MELANOMAS for biopsy in chart.biopsies):
        factors["has_melanoma_history"] = True
    sentences = [tr(labels.RISK_FACTOR_LABELS[name]) for name in factors if factors[name]]
    if patient.skin_type:
        sentences.append(
            tr("Skin type {type}").format(type=labels.SKIN_TYPE_LABELS[patient.skin_type])
        )
    sentences += [
        tr(_ABSENT_RISK_FACTOR_LABELS[name]) for name in factors if factors[name] is False
    ]
    return ". ".join(sentences or [tr("Not recorded")]) + "."


def describe_biopsies(chart: Chart, tr: Translate, decimal_point: str) -> str:
    """Return a line for each of the patient's results: the malignant first, then the newest."""
    biopsies = sorted(
        chart.biopsies,
        key=lambda biopsy: (bool(biopsy.diagnosis.is_malignant), biopsy.taken_on),
        reverse=True,
    )
    lines = (_describe_biopsy(chart, biopsy, tr, decimal_point) for biopsy in biopsies)
    return "\n".join(lines) or tr("None on file.")


def _describe_biopsy(chart: Chart, biopsy: Biopsy, tr: Translate, decimal_point: str) -> str:
    details = [tr(labels.DIAGNOSIS_LABELS[biopsy.diagnosis])]
    if biopsy.breslow_mm:
        details.append(f"Breslow {format_decimal(biopsy.breslow_mm, decimal_point)} mm")
    if biopsy.margins:
        details.append(tr(labels.MARGIN_LABELS[biopsy.margins]).lower())
    site = isolate_text(format_site(chart.get_lesion(biopsy.lesion_id), tr))
    return f"{', '.join(details)}, {format_date(biopsy.taken_on, tr)} ({site})"
