"""Tests the bundled weights on synthetic lesions and, if it is present, on the public data."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from dermakiosk.datasets.augmentation import darken_skin
from dermakiosk.datasets.lesion.framing import place_on_skin
from dermakiosk.datasets.lesion.reader import read_datasets
from dermakiosk.datasets.lesion.samples import select_samples
from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, render_lesion
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.masks import compute_jaccard, polygon_to_mask
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod, RetakeReason
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.lesion.classes import CANCERS, CLASSES, ImageKind

FORMAT_1_MODELS_DIRECTORY = Path(__file__).with_name("format_1_models")


@pytest.fixture
def photo(synthetic_lesion):
    return Photo.from_pixels(synthetic_lesion)


@pytest.mark.parametrize("kind", ImageKind)
def test_risk_is_the_summed_cancer_probability(assessor, photo, kind):
    assessment = assessor.assess(photo, kind=kind)
    probabilities = assessment.probabilities
    assert tuple(probabilities) == CLASSES[kind]
    assert sum(probabilities.values()) == pytest.approx(1)
    assert assessment.risk == pytest.approx(sum(probabilities.get(name, 0) for name in CANCERS))


def test_assessment_round_trips_through_json(assessor, photo):
    assessment = assessor.assess(photo)
    assert Assessment.from_json(json.loads(json.dumps(assessment.to_json()))) == assessment


@pytest.mark.parametrize("transform", [np.rot90, np.fliplr, np.flipud, lambda a: a.swapaxes(0, 1)])
def test_result_is_equivariant_to_rotation_and_mirroring(assessor, synthetic_lesion, transform):
    pixels = synthetic_lesion[40:, 90:]
    first, second = (assessor.assess(Photo.from_pixels(p)) for p in (pixels, transform(pixels)))
    first_mask, second_mask = (polygon_to_mask(a.outline, 200, 200) for a in (first, second))
    assert second.risk == pytest.approx(first.risk, abs=0.01)
    assert compute_jaccard(transform(first_mask), second_mask) > 0.97
    assert np.abs(transform(np.array(first.heat_map)) - second.heat_map).max() < 0.05


@pytest.mark.parametrize(
    ("add_defect", "expected"),
    [
        (lambda pixels: cv2.resize(pixels, (64, 48)), RetakeReason.TINY),
        (lambda pixels: pixels // 10, RetakeReason.DARK),
        (lambda pixels: (pixels * 4.0).clip(0, 255), RetakeReason.OVEREXPOSED),
        (lambda pixels: pixels * 0 + (200, 160, 140), RetakeReason.BLANK),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), len(pixels) / 30), RetakeReason.BLURRED),
        (lambda pixels: pixels[..., [1, 1, 1]], RetakeReason.NO_COLOR),
        (lambda _: np.random.default_rng(0).integers(0, 256, (240, 320, 3)), RetakeReason.NOT_SKIN),
    ],
)
def test_defective_photo_gets_its_retake_reason(assessor, synthetic_lesion, add_defect, expected):
    photo = Photo.from_pixels(add_defect(synthetic_lesion).astype(np.uint8))
    default = assessor.assess(photo, kind=ImageKind.DERMOSCOPY)
    for assessment in (default, assessor.assess_with_hascc(photo)):
        assert assessment.retake is expected
        assert assessment.probabilities is None
        assert assessment.refer is None


@pytest.mark.parametrize("surface_color", [(150, 148, 140), (120, 140, 170), (190, 200, 170)])
def test_dark_object_on_a_plain_surface_is_not_assessed(assessor, surface_color):
    noise = cv2.resize(np.random.default_rng(0).normal(0, 5, (40, 40)), (300, 300))
    pixels = (noise[..., None] + surface_color).astype(np.uint8)
    cv2.ellipse(pixels, (150, 150), (60, 35), 0, 0, 360, (70, 50, 90), -1)
    assert assessor.check_photo(Photo.from_pixels(pixels)).retake is not None


def test_darker_skin_gets_no_retake(assessor, synthetic_lesion):
    rng = np.random.default_rng(0)
    for _ in range(8):
        photo = Photo.from_pixels(darken_skin(synthetic_lesion, rng))
        assert assessor.check_photo(photo).retake is None


def test_answers_apply_to_an_existing_analysis(photo):
    assessor = Assessor(FORMAT_1_MODELS_DIRECTORY)
    analysis = assessor.analyze_photo(photo, ImageKind.PHOTO)
    unknown, yes = (
        assessor.apply_answers(analysis, Answers(bleed=bleed)) for bleed in (None, True)
    )
    assert unknown.risk != yes.risk
    assert yes == assessor.assess(photo, Answers(bleed=True), ImageKind.PHOTO)


def test_hair_parameters_change_hascc_which_never_refers(assessor, photo):
    first, second = (
        assessor.assess_with_hascc(photo, parameters, ImageKind.DERMOSCOPY)
        for parameters in (HairRemovalParameters(), HairRemovalParameters(threshold=250))
    )
    assert first.probabilities != second.probabilities
    assert first.method is AssessmentMethod.HASCC
    assert first.refer is None


def test_hascc_rejects_an_ordinary_photo(assessor, photo):
    assessment = assessor.assess_with_hascc(photo, kind=ImageKind.PHOTO)
    assert assessment.retake is RetakeReason.NOT_DERMOSCOPY


def test_distant_lesion_is_classified_like_its_close_up(assessor, synthetic_lesion, tmp_path):
    close_up = synthetic_lesion[:, 100:700]
    distant = place_on_skin(close_up, 3200, 2400, np.random.default_rng(0))
    Image.fromarray(distant).save(tmp_path / "distant.jpg", quality=95)
    expected = assessor.assess(Photo.from_pixels(close_up), kind=ImageKind.DERMOSCOPY)
    actual = assessor.assess(read_photo(tmp_path / "distant.jpg"), kind=ImageKind.DERMOSCOPY)
    left, _, right, _ = actual.crop_box
    assert right - left < 0.3
    assert actual.shape.diameter_px == pytest.approx(expected.shape.diameter_px, rel=0.1)
    assert actual.risk == pytest.approx(expected.risk, abs=0.15)


def test_more_concerning_lesion_is_reported_unless_the_other_is_selected(assessor):
    mole, irregular = (
        render_lesion(SyntheticLesionParameters(seed=3, disorder=disorder)) for disorder in (0, 1)
    )
    photo = Photo.from_pixels(np.hstack([mole, irregular]))
    automatic, selected = (assessor.assess(photo, point=point) for point in (None, (0.25, 0.5)))
    (other,) = automatic.other_candidates
    assert min(x for x, _ in automatic.outline) > 0.5
    assert automatic.risk_score > other.risk_score
    assert selected.outline == other.outline
    assert selected.selected_point == (0.25, 0.5)


def test_format_1_head_gives_its_released_result(photo):
    """The models are a small untrained network and head, written and first run by version 1."""
    assessor = Assessor(FORMAT_1_MODELS_DIRECTORY)
    assessment = assessor.assess(photo, Answers(age=61, bleed=True), ImageKind.PHOTO)
    assert assessment.probabilities["mel"] == pytest.approx(0.29566, abs=1e-4)
    assert assessment.model_checksum.startswith("592882b0")
    assert assessment.refer
    assert assessor.get_deciding_model(ImageKind.DERMOSCOPY).name == "classifier"


def test_held_out_melanomas_are_referred(assessor, data):
    samples = select_samples(read_datasets([data / "isic2017"]), ImageKind.DERMOSCOPY, "test")
    photos = [read_photo(sample.photo_path) for sample in samples if sample.diagnosis == "mel"]
    assert np.mean([bool(assessor.assess(photo).refer) for photo in photos]) >= 0.95
