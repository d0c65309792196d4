"""These run the bundled spot detector on the demo's synthetic back."""

from datetime import timedelta

import numpy as np
import pytest
from tests.support.kiosk_harness import launch_kiosk
from tests.support.synthetic_skin import encode_jpeg, render_skin, scatter_moles

from dermakiosk.bodymap import Change, nearest_spot
from dermakiosk.demo import synthetic_back
from dermakiosk.domain.spot_map import NO_MATCH_TEXT, SpotMap
from dermakiosk.domain.task import list_open_spot_flags
from dermakiosk.gui.patients.lesion import LesionScreen
from dermakiosk.gui.widgets.body_diagram import BodyPin
from dermakiosk.gui.widgets.photo_view import PhotoView
from dermakiosk.presentation.bodymap import NO_DIAGNOSIS_TEXT

BARE_SKIN_POINT = (0.5, 0.2)
PHOTO_SIZE = (synthetic_back.WIDTH, synthetic_back.HEIGHT)


@pytest.fixture
def kiosk(qapp, tmp_path):
    with launch_kiosk(tmp_path, wide_photo=True) as harness:
        harness.sign_in()
        yield harness


def tap_spot(kiosk, spot):
    kiosk.tap_image_point(kiosk.screen.view, *np.divide((spot.x, spot.y), PHOTO_SIZE))


def load_last_map(kiosk, patient="Ana"):
    captures = [capture for capture in kiosk.load_chart(patient).captures if capture.kind == "wide"]
    return SpotMap.from_findings(captures[-1].findings)


def test_follow_up_marks_and_steps_through_spots_that_need_attention(kiosk):
    kiosk.tap("Ana", "Wide photo", "Back", "Take photo")
    spot_map = kiosk.screen.spot_map
    (new,), (changed,) = map(spot_map.list_spots_with, (Change.NEW, Change.CHANGED))
    assert nearest_spot([new], *synthetic_back.NEW_MOLE_POSITION, 30)
    assert nearest_spot([changed], *synthetic_back.GROWN_MOLE_POSITION, 30)
    assert f"Compared {spot_map.compared_count} of {len(spot_map.spots)} spots" in kiosk.text
    assert "New: 1. Changed: 1." in kiosk.text
    assert "Least like the others" in kiosk.text
    assert NO_DIAGNOSIS_TEXT in kiosk.text
    assert len(kiosk.screen.view.markers) == 3
    kiosk.tap(f"Spot {changed.number} · Changed")
    assert "Size ×1." in kiosk.text
    assert len(kiosk.find_visible(PhotoView)) == 2
    kiosk.tap("Next spot")
    assert kiosk.screen.marker.spot == new
    kiosk.tap("Go back", "Save")
    assert load_last_map(kiosk) == spot_map
    capture = kiosk.load_chart("Ana").captures[-1]
    assert capture.assessments == ()
    assert kiosk.session.visits.read_photo(capture.id) == synthetic_back.render_back(follow_up=True)


def list_task_numbers(kiosk):
    return [flag.spot_number for flag in list_open_spot_flags(kiosk.load_chart("Ana"))]


def test_flagged_spots_stay_on_the_worklist_until_dismissed_or_photographed(kiosk):
    kiosk.tap("Ana", "Wide photo", "Back", "Take photo")
    changed, new = kiosk.screen.spot_map.flagged_spots
    kiosk.tap(f"Spot {changed.number} · Changed", "Dismiss", "Examined: no concern")
    assert "Dismissed by" in kiosk.text
    assert list_task_numbers(kiosk) == [new.number]
    kiosk.go_home()
    kiosk.tap("Worklist", "To review")
    kiosk.tap_widget(kiosk.find_list_items("Ana")[-1])
    assert kiosk.screen.marker.spot == new
    kiosk.tap("Start its record", "New lesion")
    kiosk.tap_body(BodyPin(True, 0.6, 0.3))
    kiosk.tap("Continue", "Take photo", "Assess", "Decide", "Routine referral", "Save")
    assert list_task_numbers(kiosk) == []


def test_removing_a_flagged_spot_dismisses_it(kiosk):
    kiosk.tap("Ana", "Wide photo", "Back", "Take photo", "Save", "Wide photo · Back")
    changed, new = kiosk.screen.spot_map.flagged_spots
    kiosk.tap("Add or remove spots")
    tap_spot(kiosk, new)
    kiosk.tap("Done", "Save")
    assert list_task_numbers(kiosk) == [changed.number]


def test_added_and_removed_spots_are_saved(kiosk):
    kiosk.tap("Ana", "Wide photo · Back")
    detected = kiosk.screen.spot_map.spots
    kiosk.tap("Add or remove spots")
    tap_spot(kiosk, detected[0])
    kiosk.tap_image_point(kiosk.screen.view, *BARE_SKIN_POINT)
    tap_spot(kiosk, detected[1])
    kiosk.tap("Undo", "Done", "Go back")
    assert "Leave without saving?" in kiosk.text
    kiosk.tap("Cancel", "Save")
    *retained, added = load_last_map(kiosk).spots
    assert tuple(retained) == detected[1:]
    assert added.score is None
    assert nearest_spot([added], *np.multiply(BARE_SKIN_POINT, PHOTO_SIZE), 15)


def test_spot_added_at_follow_up_is_compared(kiosk):
    kiosk.tap("Ana", "Wide photo", "Back", "Take photo", "Add or remove spots")
    (new,) = kiosk.screen.spot_map.list_spots_with(Change.NEW)
    tap_spot(kiosk, new)
    assert kiosk.screen.spot_map.list_spots_with(Change.NEW) == []
    tap_spot(kiosk, new)
    kiosk.tap("Done")
    assert [spot.score for spot in kiosk.screen.spot_map.list_spots_with(Change.NEW)] == [None]


def test_spot_links_to_a_new_lesion_and_keeps_the_link_at_the_next_visit(kiosk):
    kiosk.tap("Kwame", "Wide photo", "Back", "Take photo")
    spot = kiosk.screen.spot_map.spots[5]
    tap_spot(kiosk, spot)
    kiosk.tap("Start its record")
    kiosk.tap_body(BodyPin(True, 0.6, 0.3))
    kiosk.tap("Continue", "Take photo", "Assess", "Decide", "Routine referral", "Save")
    (lesion,) = kiosk.load_chart("Kwame").lesions
    assert load_last_map(kiosk, "Kwame").links == {spot.number: lesion.id}
    kiosk.go_home()
    kiosk.demo.system.set_clock(kiosk.demo.system.now() + timedelta(days=90))
    kiosk.tap("Kwame", "Wide photo", "Back", "Take photo")
    tap_spot(kiosk, spot)
    kiosk.tap("Open its record")
    assert kiosk.screen.lesion == lesion


def test_spot_links_to_an_existing_lesion_in_the_same_area(kiosk):
    kiosk.tap("Ana", "Wide photo · Back")
    spot = kiosk.screen.spot_map.spots[3]
    tap_spot(kiosk, spot)
    kiosk.tap("Start its record")
    assert "Forearm" not in kiosk.text
    kiosk.tap("1.")
    assert isinstance(kiosk.screen, LesionScreen)
    assert load_last_map(kiosk).links == {spot.number: kiosk.screen.lesion.id}


def test_different_area_does_not_match_and_no_skin_is_rejected(kiosk):
    drive_path = kiosk.demo.drive.path
    wall = np.full((600, 800, 3), synthetic_back.WALL_COLOR, np.uint8)
    (drive_path / "other.jpg").write_bytes(encode_jpeg(render_skin(scatter_moles(3))))
    (drive_path / "wall.jpg").write_bytes(encode_jpeg(wall))
    kiosk.tap("Ana", "Wide photo", "Back", "From a USB drive", "wall.jpg")
    assert "No skin was found" in kiosk.message
    kiosk.tap("other.jpg")
    assert NO_MATCH_TEXT in kiosk.text
    assert "New:" not in kiosk.text
    assert "Compared" not in kiosk.text
    kiosk.tap("Save", "Wide photo", "Back", "Take photo")
    assert kiosk.screen.spot_map.baseline.day < kiosk.demo.system.now().date()
    assert kiosk.screen.spot_map.list_spots_with(Change.NEW)


def test_moving_a_baseline_removes_the_comparison_with_it(kiosk):
    kiosk.tap("Ana", "Wide photo", "Back", "Take photo", "Save", "Wide photo · Back")
    kiosk.tap("Earlier photo", "Wrong patient?", "José", "This patient's", "Move")
    assert load_last_map(kiosk).baseline is None
    assert len(load_last_map(kiosk, "José").spots) > 20
    assert "New" not in kiosk.load_chart("Ana").captures[-1].findings.summary


def test_leaving_screens_above_an_unsaved_wide_photo_asks_first(kiosk):
    kiosk.tap("Ana", "Wide photo", "Back", "Take photo", "Earlier photo")
    assert "Wrong patient?" not in kiosk.text
    tap_spot(kiosk, kiosk.screen.spot_map.spots[3])
    kiosk.tap("Start its record", "1.", "New photo", "Take photo", "Assess", "Go back", "Go back")
    assert "Leave without saving?" in kiosk.text
    kiosk.tap("Discard")
    kiosk.tap("Dermoscopy", "More", "Wrong patient or lesion?")
    assert "Leave without saving?" in kiosk.text
