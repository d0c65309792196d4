from unittest.mock import Mock

import pytest
from tests.gui.tours.comparison import tap_landmarks
from tests.support.kiosk_harness import launch_kiosk
from tests.support.layout_checks import find_layout_errors

from dermakiosk.clinic.growth import compare_with_baseline
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.shared.comparison import show_comparison
from dermakiosk.gui.widgets.slider import Slider
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.area_change import AreaChange


@pytest.fixture
def kiosk(tmp_path):
    with launch_kiosk(tmp_path, real_models=True) as harness:
        harness.sign_in()
        yield harness


def test_history_shows_growth_in_each_mode(kiosk):
    kiosk.tap("Ana", "1.", "Compare")
    assert "It has grown. Area: +" in kiosk.text
    kiosk.tap("Fade")
    (slider,) = kiosk.find_visible(Slider)
    kiosk.drag(slider, (100, 40), (slider.width() - 1, 40))
    assert kiosk.screen.blended_view.opacity == 1
    kiosk.tap("Flicker")
    kiosk.wait_until(lambda: kiosk.screen.blended_view.opacity == 1)
    kiosk.wait_until(lambda: kiosk.screen.blended_view.opacity == 0)


def test_unmatched_photos_are_aligned_by_taps(kiosk):
    chart, visits = kiosk.load_chart("Ana"), kiosk.session.visits
    baseline = chart.get_timeline(chart.lesions[0].id)[0].captures[0]
    other_capture = kiosk.load_chart("Margaret").captures[0]
    photo = read_photo(visits.read_photo(other_capture.id))
    outline = other_capture.get_assessment().outline
    comparison = compare_with_baseline(visits, baseline, photo, outline, None)
    on_updated, on_continue = Mock(), Mock()
    show_comparison(
        Flow(kiosk.navigator),
        "",
        chart.patient,
        comparison,
        on_updated=on_updated,
        on_continue=on_continue,
    )
    kiosk.wait_for_idle()
    assert "could not be measured" in kiosk.text
    assert not kiosk.find_widget("Fade").isEnabled()
    assert find_layout_errors(kiosk.window) == []
    kiosk.tap("Align by taps")
    tap_landmarks(kiosk, ((0.1, 0.1), (0.9, 0.1), (0.5, 0.5)))
    kiosk.tap("Align")
    assert "away from the lesion" in kiosk.message
    kiosk.tap("Clear the taps")
    tap_landmarks(kiosk)
    kiosk.tap("Align", "Continue")
    measurement = on_updated.call_args.args[0].measurement
    assert measurement.change is AreaChange.GROWN
    assert measurement.is_manual
    on_continue.assert_called_once_with()
