"""HASCC with its two sliders. Nothing on this screen changes the referral."""

from dataclasses import replace
from functools import cache, partial

import cv2
import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout

from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.examination.result_widgets import build_probability_rows, format_estimate
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ToggleButton
from dermakiosk.gui.widgets.labels import Callout, build_caption
from dermakiosk.gui.widgets.layout import Card, ScrollColumn, build_column, build_row
from dermakiosk.gui.widgets.photo_view import PhotoView
from dermakiosk.gui.widgets.slider import Slider
from dermakiosk.imaging.hair_parameters import MEDIAN_KERNELS, HairRemovalParameters
from dermakiosk.imaging.hair_removal import remove_hair
from dermakiosk.imaging.masks import mask_to_polygon
from dermakiosk.imaging.photos import Photo
from dermakiosk.lesion.assessment import RETAKE_MESSAGES, Assessment, AssessmentMethod
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.preprocessing import resize_for_model
from dermakiosk.metrics import Estimate


class SecondOpinionScreen(Screen):
    assessment_computed = Signal(object, object)
    """The hair removal parameters, and the HASCC assessment that they produced."""

    def __init__(
        self,
        context: ScreenContext,
        patient: Patient,
        photo: Photo,
        parameters: HairRemovalParameters,
    ) -> None:
        super().__init__(context, tr("Second opinion (HASCC)"), patient)
        self._photo, self.parameters = photo, parameters
        self._apply_median_filter = cache(partial(cv2.medianBlur, resize_for_model(photo.pixels)))
        self.view, self._side_panel = PhotoView(), ScrollColumn()
        self.kernel_slider = Slider(tr("Hair removal"), MEDIAN_KERNELS, parameters.median_kernel)
        self.threshold_slider = Slider(tr("Threshold"), range(256), 0)
        self._otsu_toggle = ToggleButton("Otsu", action=self._on_otsu_toggled)
        threshold_row = build_row((self.threshold_slider, 1), self._otsu_toggle)
        threshold_row.setAlignment(self._otsu_toggle, Qt.AlignmentFlag.AlignBottom)
        sliders = build_column(self.kernel_slider, threshold_row, spacing=0)
        self.set_body(
            build_row((build_column((self.view, 1), sliders), 1), (self._side_panel, 1), spacing=12)
        )
        self._show_preview(parameters)
        self.kernel_slider.valueChanged.connect(self._on_kernel_changed)
        self.threshold_slider.valueChanged.connect(self._on_threshold_changed)
        for slider in (self.kernel_slider, self.threshold_slider):
            slider.sliderPressed.connect(self._invalidate_assessment)
            slider.sliderReleased.connect(self._start_assessment)
        self._start_assessment()
        # A large median kernel dominates a preview's time, so every kernel is computed in advance.
        jobs, dependencies = context.jobs, context.dependencies
        jobs.submit(JobQueue.MODELS, partial(list, map(self._apply_median_filter, MEDIAN_KERNELS)))
        self.closed.connect(
            lambda: jobs.submit(JobQueue.MODELS, lambda: dependencies.assessor.release_hascc())
        )

    def _on_kernel_changed(self, index: int) -> None:
        self._show_preview(replace(self.parameters, median_kernel=MEDIAN_KERNELS[index]))

    def _on_threshold_changed(self, threshold: int) -> None:
        self._show_preview(replace(self.parameters, threshold=threshold))

    def _on_otsu_toggled(self) -> None:
        threshold = None if self._otsu_toggle.isChecked() else self.threshold_slider.value()
        self._show_preview(replace(self.parameters, threshold=threshold))
        self._start_assessment()

    def _show_preview(self, parameters: HairRemovalParameters) -> None:
        self.parameters = parameters
        filtered = self._apply_median_filter(parameters.median_kernel)
        result = remove_hair(np.asarray(filtered, np.uint8), replace(parameters, median_kernel=1))
        self.view.set_pixels(result.pixels, (self._photo.width, self._photo.height))
        self.view.set_outline(mask_to_polygon(result.region))
        self.threshold_slider.blockSignals(True)
        self.threshold_slider.setValue(result.threshold)
        self.threshold_slider.blockSignals(False)
        self._otsu_toggle.setChecked(parameters.threshold is None)

    def _invalidate_assessment(self) -> None:
        self.context.jobs.cancel_jobs(self)
        self._side_panel.set_items(Callout(tr("Working…"), theme.NEUTRAL))

    def _start_assessment(self) -> None:
        photo, parameters, context = self._photo, self.parameters, self.context

        def assess_photo() -> tuple[Assessment, Estimate | None]:
            assessor = context.dependencies.assessor
            metrics = assessor.get_test_metrics(AssessmentMethod.HASCC, ImageKind.DERMOSCOPY)
            assessment = assessor.assess_with_hascc(photo, parameters, ImageKind.DERMOSCOPY)
            return assessment, metrics.get("balanced_accuracy")

        self._invalidate_assessment()
        context.jobs.watch_future(
            self,
            context.jobs.submit(JobQueue.MODELS, assess_photo),
            lambda result: self._on_assessed(parameters, *result),
            self._on_error,
        )

    def _on_error(self, error: BaseException) -> None:
        self._side_panel.set_items()
        self.context.handle_error(error)

    def _on_assessed(
        self, parameters: HairRemovalParameters, assessment: Assessment, accuracy: Estimate | None
    ) -> None:
        self.assessment_computed.emit(parameters, assessment)
        accuracy_text = tr("Balanced accuracy: {figure}", figure=format_estimate(accuracy))
        is_default = parameters == HairRemovalParameters()
        self._side_panel.set_items(
            Callout(
                tr("A second opinion. It never changes the referral."), theme.NEUTRAL, accuracy_text
            ),
            None if is_default else self._build_parameter_warning(),
            Callout(tr(RETAKE_MESSAGES[assessment.retake]), theme.CAUTION)
            if assessment.retake
            else Card(*build_probability_rows(assessment.probabilities or {}), margin=10),
            build_caption(tr("These are scores, not chances.")),
        )

    def _build_parameter_warning(self) -> QLayout:
        text = tr("The sliders are off the settings that this accuracy was measured with.")
        reset_button = Button(tr("Reset"), self._reset_parameters)
        return build_row((Callout(text, theme.CAUTION), 1), reset_button)

    def _reset_parameters(self) -> None:
        parameters = HairRemovalParameters()
        self.kernel_slider.setValue(MEDIAN_KERNELS.index(parameters.median_kernel))
        self._show_preview(parameters)
        self._start_assessment()
