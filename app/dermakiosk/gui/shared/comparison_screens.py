"""A lesion's photo against its baseline, and aligning the two by taps."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from dermakiosk.clinic.growth import GrowthComparison, align_by_landmarks
from dermakiosk.domain.capture import GrowthMeasurement
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_date, tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.annotation_views import LandmarkView
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, OptionGroup
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, LayoutItem, build_column, build_row
from dermakiosk.gui.widgets.photo_view import PhotoView, to_qimage
from dermakiosk.gui.widgets.slider import Slider
from dermakiosk.imaging.types import RgbImage
from dermakiosk.lesion.area_change import AreaChange
from dermakiosk.lesion.follow_up.overlay import align_current_image
from dermakiosk.lesion.follow_up.registration import MIN_LANDMARK_COUNT

FLICKER_INTERVAL_MS = 600
FADE_STEPS_PERCENT = range(0, 101, 5)


class ComparisonMode(Enum):
    SIDE_BY_SIDE = auto()
    FADE = auto()
    FLICKER = auto()


class VisitStep(NamedTuple):
    """Replaces the baseline or the current photo by that of the visit `offset` visits later."""

    is_baseline: bool
    offset: int


class BlendedPhotoView(PhotoView):
    """Shows `top_pixels` over a photo of the same size."""

    def __init__(self, pixels: RgbImage, top_pixels: RgbImage) -> None:
        super().__init__(pixels)
        self.opacity = 0.0
        self._top_image = to_qimage(top_pixels)

    def set_opacity(self, opacity: float) -> None:
        self.opacity = opacity
        self.update()

    def paint_overlay(self, painter: QPainter) -> None:
        painter.setOpacity(self.opacity)
        painter.drawImage(self.get_image_rect(), self._top_image)
        painter.setOpacity(1)
        super().paint_overlay(painter)


class ComparisonScreen(Screen):
    """`step_availability` says which `VisitStep`s are possible. If it is empty, none is shown."""

    alignment_requested = Signal()
    continue_requested = Signal()
    step_requested = Signal(object)

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        patient: Patient,
        comparison: GrowthComparison,
        current_label: str,
        *,
        can_continue: bool,
        step_availability: Mapping[VisitStep, bool],
    ) -> None:
        super().__init__(context, title, patient)
        self._current_label = current_label
        self._can_continue = can_continue
        self._step_availability = step_availability
        self._flicker_timer = QTimer(self, interval=FLICKER_INTERVAL_MS)
        self._flicker_timer.timeout.connect(self._flicker)
        self.set_comparison(comparison)

    def set_comparison(self, comparison: GrowthComparison) -> None:
        self.comparison = comparison
        self._baseline_label = format_date(comparison.baseline.taken_at)
        self._current_pixels, self._current_outline = align_current_image(comparison.result)
        mode_labels = {
            ComparisonMode.SIDE_BY_SIDE: tr("Side by side"),
            ComparisonMode.FADE: tr("Fade"),
            ComparisonMode.FLICKER: tr("Flicker"),
        }
        self._modes = OptionGroup(mode_labels, ComparisonMode.SIDE_BY_SIDE)
        self._modes.setEnabled(comparison.result.registration is not None)
        self._modes.changed.connect(self._show_mode)
        continue_button = None
        if self._can_continue:
            action = self.continue_requested.emit
            continue_button = Button(tr("Continue"), action, "check", ButtonStyle.PRIMARY)
        align_button = Button(tr("Align by taps"), self.alignment_requested.emit, "crosshair")
        self.set_actions((self._modes, 1), align_button, continue_button)
        self._show_mode()

    def on_enter(self) -> None:
        if self._modes.value is ComparisonMode.FLICKER:
            self._flicker_timer.start()

    def on_leave(self) -> None:
        self._flicker_timer.stop()

    def _show_mode(self) -> None:
        self._flicker_timer.stop()
        if self._modes.value is ComparisonMode.SIDE_BY_SIDE:
            photos = self._build_side_by_side()
        else:
            photos = self._build_blend()
        text, severity = format_growth(self.comparison.measurement)
        self.set_body(build_column((photos, 1), Callout(text, severity, self._format_advice())))

    def _format_advice(self) -> str:
        result = self.comparison.result
        if result.registration is None:
            return tr("The photos could not be aligned, so their sizes may differ. Align by taps.")
        if result.change is AreaChange.NOT_COMPARABLE:
            return tr("The border is unclear or cut off. Compare it with the line, by eye.")
        return tr("The line is the earlier outline. Also look for change in shape and colour.")

    def _build_side_by_side(self) -> QLayout:
        result = self.comparison.result
        baseline_view = PhotoView(result.baseline.pixels)
        current_view = PhotoView(self._current_pixels)
        baseline_view.set_outline(result.baseline.outline)
        current_view.set_outline(self._current_outline)
        if result.registration:
            current_view.set_outline(result.baseline.outline)
            for source, target in ((baseline_view, current_view), (current_view, baseline_view)):
                source.zoom_to_points((*result.baseline.outline, *self._current_outline))
                source.viewport_changed.connect(partial(target.copy_viewport, source))
        return build_row(
            self._build_stepper(is_baseline=True),
            (_build_photo_panel(self._baseline_label, baseline_view), 1),
            (_build_photo_panel(self._current_label, current_view), 1),
            self._build_stepper(is_baseline=False),
        )

    def _build_stepper(self, is_baseline: bool) -> LayoutItem:
        def build_button(name: str, icon: str, offset: int) -> Button:
            step = VisitStep(is_baseline, offset)
            button = Button(name, partial(self.step_requested.emit, step), icon, icon_only=True)
            button.setEnabled(self._step_availability[step])
            return button

        if not any(self._step_availability.values()):
            return None
        newer_button = build_button(tr("Newer"), "chevron-up", 1)
        older_button = build_button(tr("Older"), "chevron-down", -1)
        return build_column(STRETCH, newer_button, older_button, STRETCH)

    def _build_blend(self) -> QLayout:
        baseline = self.comparison.result.baseline
        self.blended_view = view = BlendedPhotoView(baseline.pixels, self._current_pixels)
        view.set_outline(baseline.outline)
        view.zoom_to_points((*baseline.outline, *self._current_outline))
        if self._modes.value is ComparisonMode.FLICKER:
            self._flicker_label = Label(
                self._baseline_label, theme.FONT_HEADLINE, bold=True, centered=True
            )
            self._flicker_timer.start()
            return build_row((view, 2), (self._flicker_label, 1))
        slider = Slider(tr("Later photo, %"), FADE_STEPS_PERCENT, 50)
        slider.valueChanged.connect(lambda index: view.set_opacity(FADE_STEPS_PERCENT[index] / 100))
        view.set_opacity(0.5)
        end_labels = (Label(self._baseline_label, 16), Label(self._current_label, 16, wrap=False))
        ends = build_row((end_labels[0], 1), end_labels[1])
        return build_row((view, 2), (build_column(STRETCH, slider, ends, STRETCH), 1))

    def _flicker(self) -> None:
        shows_current = not self.blended_view.opacity
        self.blended_view.set_opacity(float(shows_current))
        self._flicker_label.setText(self._current_label if shows_current else self._baseline_label)


class LandmarkAlignmentScreen(Screen):
    aligned = Signal(object)
    """The new `GrowthComparison`."""

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        patient: Patient,
        comparison: GrowthComparison,
        current_label: str,
    ) -> None:
        super().__init__(context, title, patient)
        self._comparison = comparison
        self.baseline_view = LandmarkView(comparison.result.baseline.pixels)
        self.current_view = LandmarkView(comparison.result.current.pixels)
        for view in (self.baseline_view, self.current_view):
            view.single_tapped.connect(partial(self._add_point, view))
        instruction = tr(
            "Tap the same {count} or more marks on the skin in both photos, in the same order: "
            "freckles, pores or vessels around the lesion.",
            count=MIN_LANDMARK_COUNT,
        )
        baseline_label = format_date(comparison.baseline.taken_at)
        photos = build_row(
            (_build_photo_panel(baseline_label, self.baseline_view), 1),
            (_build_photo_panel(current_label, self.current_view), 1),
        )
        self.set_body(build_column(build_caption(instruction), (photos, 1)))
        self._align_button = Button(tr("Align"), self._align, "check", ButtonStyle.PRIMARY)
        clear_button = Button(tr("Clear the taps"), self._clear_points, "eraser")
        self.set_actions(clear_button, STRETCH, self._align_button)
        self._update_align_button()

    def _add_point(self, view: LandmarkView, x: float, y: float) -> None:
        view.set_points([*view.points, (x, y)])
        self._update_align_button()

    def _clear_points(self) -> None:
        self.baseline_view.set_points(())
        self.current_view.set_points(())
        self._update_align_button()

    def _update_align_button(self) -> None:
        point_count = len(self.baseline_view.points)
        self._align_button.setEnabled(
            len(self.current_view.points) == point_count >= MIN_LANDMARK_COUNT
        )

    def _align(self) -> None:
        points = self.baseline_view.points, self.current_view.points
        task = partial(align_by_landmarks, self._comparison, *points)
        self.run_modal_job(tr("Working…"), task, self.aligned.emit, JobQueue.IMAGES)


def format_growth(measurement: GrowthMeasurement) -> tuple[str, theme.Severity]:
    """Return one line with the change in area and its interval."""
    ratio, uncertainty = measurement.area_ratio, measurement.uncertainty
    if ratio is None or uncertainty is None:
        return tr("The change in area could not be measured."), theme.CAUTION
    template = {
        AreaChange.GROWN: tr("It has grown. Area: {change} ({low} to {high})."),
        AreaChange.SHRUNK: tr("It has shrunk. Area: {change} ({low} to {high})."),
        AreaChange.SAME: tr("No growth beyond the noise. Area: {change} ({low} to {high})."),
    }[measurement.change]
    change, low, high = (
        f"{value - 1:+z.0%}"
        for value in (ratio, ratio / (1 + uncertainty), ratio * (1 + uncertainty))
    )
    severity = theme.NEUTRAL if measurement.change is AreaChange.SAME else theme.CAUTION
    return template.format(change=change, low=low, high=high), severity


def _build_photo_panel(label: str, view: PhotoView) -> QLayout:
    return build_column(Label(label, 16, bold=True, centered=True), (view, 1), spacing=2)
