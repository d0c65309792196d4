import threading

import pytest

from dermakiosk.gui.examination.model_metrics import ModelMetricsScreen
from dermakiosk.imaging.hair_removal import remove_hair
from dermakiosk.imaging.masks import mask_to_polygon
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.assessment import AssessmentMethod
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.preprocessing import resize_for_model


def test_correcting_the_photo_type_reassesses_the_photo(kiosk):
    kiosk.reach_result()
    kiosk.tap("Second opinion", "Go back", "More", "Photo type", "Close-up", "All diagnoses")
    assert "Squamous cell carcinoma" in kiosk.text
    assert not kiosk.find_widget("Second opinion").isEnabled()
    kiosk.tap("Save")
    assessments = kiosk.load_chart("José").captures[1].assessments
    assert [assessment.kind for assessment in assessments] == [ImageKind.PHOTO]


def test_slider_values_are_saved_and_do_not_change_the_referral(kiosk):
    kiosk.reach_result()
    kiosk.tap("Second opinion")
    screen = kiosk.screen
    otsu_threshold, otsu_outline = screen.threshold_slider.value(), screen.view.outline
    kiosk.drag(screen.threshold_slider, (100, 24), (90, 24))
    assert screen.parameters.threshold == screen.threshold_slider.value()
    assert screen.parameters.threshold != otsu_threshold
    assert screen.view.outline != otsu_outline
    assert "off the settings" in kiosk.text
    kiosk.tap("Reset")
    assert "off the settings" not in kiosk.text
    assert screen.parameters.threshold is None
    assert screen.threshold_slider.value() == otsu_threshold
    kiosk.drag(screen.kernel_slider, (100, 24), (screen.kernel_slider.width() - 5, 24))
    previewed_outline = screen.view.outline
    kiosk.tap("Go back", "Save")
    capture = kiosk.load_chart("José").captures[1]
    assert capture.sliders.median_kernel == 11
    pixels = resize_for_model(read_photo(kiosk.session.visits.read_photo(capture.id)).pixels)
    assert previewed_outline == mask_to_polygon(remove_hair(pixels, capture.sliders).region)
    assert capture.get_assessment().refer is True
    assert capture.get_assessment(AssessmentMethod.HASCC).refer is None


def test_result_that_arrives_after_its_screen_closed_is_dropped(kiosk):
    kiosk.reach_result()
    may_finish, assess = threading.Event(), kiosk.assessor.assess_with_hascc
    kiosk.assessor.assess_with_hascc = lambda *arguments: may_finish.wait(60) and assess(*arguments)
    kiosk.tap_widget(kiosk.find_widget("Second opinion"), wait=False)
    kiosk.tap("Go back")
    may_finish.set()
    kiosk.tap("More", "About this result")  # Its job queues behind the blocked one.
    assert isinstance(kiosk.screen, ModelMetricsScreen)
    assert "50% (25% to 75%)" in kiosk.text
    assert "not measured" in kiosk.text
    kiosk.tap("Go back", "Save")
    assert kiosk.load_chart("José").captures[1].get_assessment(AssessmentMethod.HASCC) is None


def test_diameter_requires_a_scale_which_can_be_stored_for_the_camera(kiosk):
    kiosk.reach_result()
    assert " mm" not in kiosk.text
    kiosk.tap("More", "Measure", "Use this scale")
    assert "Tap two marks" in kiosk.message
    for x in (0.25, 0.75):
        kiosk.tap_widget(kiosk.screen.view, kiosk.screen.view.map_to_widget(x, 0.5).toPoint())
    kiosk.tap("10 mm", "Keep for this camera", "Use this scale", "Add another photo", "Take photo")
    assert " mm" in kiosk.text
    kiosk.tap("Add another photo", "From a USB drive", "drawn-even", "Save")
    scales = [capture.mm_per_px for capture in kiosk.load_chart("José").captures[1:]]
    assert scales == [pytest.approx(10 / 400, rel=0.01)] * 2 + [None]
