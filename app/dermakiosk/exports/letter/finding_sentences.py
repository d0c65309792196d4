"""A lesion's history, examination and model result, as sentences."""

from dermakiosk.domain.chart import Chart, LesionObservation
from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.exports.letter.page_content import format_decimal
from dermakiosk.exports.letter.selection import LesionCase, list_close_ups
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.lesion.advice import Caution, Headline
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.area_change import AreaChange
from dermakiosk.lesion.assessment import REFERRAL_REASON_MESSAGES
from dermakiosk.presentation import labels
from dermakiosk.presentation.formatting import Translate, format_date

# The sentences for "yes" and for "no", the most concerning symptom first.
_SYMPTOM_SENTENCES = {
    "grew": (
        QT_TRANSLATE_NOOP("kiosk", "It has grown."),
        QT_TRANSLATE_NOOP("kiosk", "It has not grown."),
    ),
    "changed": (
        QT_TRANSLATE_NOOP("kiosk", "It has changed."),
        QT_TRANSLATE_NOOP("kiosk", "It has not changed."),
    ),
    "bleed": (
        QT_TRANSLATE_NOOP("kiosk", "It has bled."),
        QT_TRANSLATE_NOOP("kiosk", "It has not bled."),
    ),
    "itch": (
        QT_TRANSLATE_NOOP("kiosk", "It itches."),
        QT_TRANSLATE_NOOP("kiosk", "It does not itch."),
    ),
    "hurt": (
        QT_TRANSLATE_NOOP("kiosk", "It hurts."),
        QT_TRANSLATE_NOOP("kiosk", "It does not hurt."),
    ),
    "elevation": (
        QT_TRANSLATE_NOOP("kiosk", "It is raised."),
        QT_TRANSLATE_NOOP("kiosk", "It is flat."),
    ),
}
_WARNING_SYMPTOMS = ("grew", "changed", "bleed")


def describe_concerns(case: LesionCase, tr: Translate) -> list[str]:
    """Return the clinical reasons for a referral. The model's result is never one of them."""
    findings, sentences = case.examination.findings, []
    if findings and findings.diagnosis:
        sentences.append(_describe_diagnosis(findings, tr))
    answers = _select_answers(case)
    sentences += [
        tr(_SYMPTOM_SENTENCES[name][0]) for name in _WARNING_SYMPTOMS if getattr(answers, name)
    ]
    if findings and findings.warrants_review:
        sentences.append(f"{_describe_score(findings, tr)}.")
    return sentences


def describe_history(case: LesionCase, tr: Translate) -> list[str]:
    """Return the duration and a sentence for each answered question, the positive ones first."""
    answers, findings = _select_answers(case), case.examination.findings
    sentences = [
        tr(symptom_sentences[0 if expected else 1])
        for expected in (True, False)
        for symptom, symptom_sentences in _SYMPTOM_SENTENCES.items()
        if getattr(answers, symptom) is expected
    ]
    if findings and findings.duration:
        duration = tr(labels.DURATION_LABELS[findings.duration]).lower()
        sentences.insert(0, tr("Duration: {duration}.").format(duration=duration))
    return sentences


def describe_examination(
    observation: LesionObservation, tr: Translate, decimal_point: str
) -> list[str]:
    sentences = [tr("Examined on {date}.").format(date=format_date(observation.visit.day, tr))]
    if not (findings := observation.findings):
        return sentences
    if findings.size_mm:
        size = format_decimal(findings.size_mm, decimal_point)
        sentences.append(tr("It measures {size} mm.").format(size=size))
    if findings.checklist is not None:
        items = ", ".join(tr(labels.CHECKLIST_LABELS[item]) for item in findings.positive_items)
        score = _describe_score(findings, tr)
        sentences.append(f"{score} ({items.lower()})." if items else f"{score}.")
    if findings.diagnosis:
        sentences.append(_describe_diagnosis(findings, tr))
    return sentences


def describe_photo_measurements(case: LesionCase, chart: Chart, tr: Translate) -> list[str]:
    """Return the diameter, unless the clinician measured it, and any measured growth."""
    findings, diameter_sentence, growth_sentence = case.examination.findings, "", ""
    baseline_days = {
        capture.id: chart.get_visit(capture.visit_id).day for capture in chart.captures
    }
    for capture in list_close_ups(case.photographed_observation):
        assessment, growth = capture.get_assessment(), capture.growth
        shape = assessment.shape if assessment else None
        diameter_mm = shape.get_diameter_mm(capture.mm_per_px) if shape else None
        if diameter_mm and not (findings and findings.size_mm):
            template = tr("It measures about {size} mm on the photo.")
            diameter_sentence = template.format(size=max(1, round(diameter_mm)))
        if (
            growth
            and growth.change is AreaChange.GROWN
            and growth.area_ratio
            and (baseline_day := baseline_days.get(growth.baseline_capture_id))
        ):
            growth_sentence = tr("Its area is about {percent}% larger than on {date}.").format(
                percent=round(100 * (growth.area_ratio - 1)), date=format_date(baseline_day, tr)
            )
    return list(filter(None, (diameter_sentence, growth_sentence)))


def describe_model_result(case: LesionCase, tr: Translate) -> str:
    """Return one line with the latest suggestion and its limits, or "" if there is none."""
    assessed_observations = [
        observation
        for observation in case.timeline
        if observation.visit.day >= case.photographed_observation.visit.day
        and any(capture.suggests_referral is not None for capture in observation.captures)
    ]
    if not assessed_observations:
        return ""
    observation = max(
        reversed(assessed_observations), key=lambda item: item.advice.headline is Headline.REFER
    )
    advice = observation.advice
    sentences: list[str] = [advice.headline]
    sentences += [
        REFERRAL_REASON_MESSAGES[assessment.referral_reason]
        for capture in observation.captures
        for assessment in capture.assessments
        if assessment.refer and assessment.referral_reason
    ]
    for reason in advice.caution_reasons:
        if reason.caution is Caution.UNTESTED:
            sentences += [Caution.UNTESTED, reason.message]
    result = " ".join(f"{tr(sentence).removesuffix('.')}." for sentence in dict.fromkeys(sentences))
    template = tr(
        "Kiosk's suggestion: {result} The model misses some cancers and does not diagnose."
    )
    return template.format(result=result)


def _select_answers(case: LesionCase) -> Answers:
    """Return the answers of the latest visit with a capture, because captures hold them."""
    return max(reversed(case.timeline), key=lambda item: bool(item.captures)).answers


def _describe_diagnosis(findings: ClinicalFindings, tr: Translate) -> str:
    assert findings.diagnosis
    diagnosis = tr(labels.DIAGNOSIS_LABELS[findings.diagnosis])
    return tr("Suspected diagnosis: {diagnosis}.").format(diagnosis=diagnosis)


def _describe_score(findings: ClinicalFindings, tr: Translate) -> str:
    return tr("Weighted 7-point checklist: {score}").format(score=findings.checklist_score)
