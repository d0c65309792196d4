"""A photo with what the model assessed in it."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.annotation_views import PointSelectionView
from dermakiosk.gui.widgets.photo_view import FULL_PHOTO_BOX
from dermakiosk.gui.widgets.theme import px
from dermakiosk.imaging.types import RgbImage
from dermakiosk.lesion.assessment import Assessment

MAX_DRAWN_CROP_AREA = 0.7
"""A crop that covers a larger fraction of the photo is not framed."""


class AssessmentView(PointSelectionView):
    """The assessed lesion has a solid outline and a frame; other lesions have dotted outlines."""

    def __init__(
        self, pixels: RgbImage | None = None, assessment: Assessment | None = None
    ) -> None:
        super().__init__(pixels)
        self.set_assessment(assessment)

    def set_assessment(self, assessment: Assessment | None) -> None:
        self.assessment = assessment
        self.set_outlines_visible(True)

    def set_outlines_visible(self, is_visible: bool) -> None:
        self.set_outline(self.assessment.outline if self.assessment and is_visible else ())
        self._shows_outlines = is_visible

    def set_heat_map_visible(self, is_visible: bool) -> None:
        if assessment := self.assessment:
            self.set_heat_map(assessment.heat_map if is_visible else (), assessment.crop_box)

    def paint_overlay(self, painter: QPainter) -> None:
        if (assessment := self.assessment) and self._shows_outlines:
            self._paint_other_lesions(painter, assessment)
            left, top, right, bottom = box = assessment.crop_box or FULL_PHOTO_BOX
            if (right - left) * (bottom - top) < MAX_DRAWN_CROP_AREA:
                _draw_polygon(painter, QPolygonF(self.map_box_to_widget(box)), theme.CARD_COLOR, 1)
        super().paint_overlay(painter)

    def _paint_other_lesions(self, painter: QPainter, assessment: Assessment) -> None:
        for candidate in assessment.other_candidates:
            points: list[QPointF] = [self.map_to_widget(*point) for point in candidate.outline]
            color = theme.HIGHLIGHT_COLOR if candidate.refer else theme.CARD_COLOR
            _draw_polygon(painter, QPolygonF(points), color, 2, Qt.PenStyle.DotLine)


def _draw_polygon(
    painter: QPainter,
    polygon: QPolygonF,
    color: str,
    width: int,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    """Draw over a dark line, so that `color` is visible on any skin."""
    painter.setPen(QPen(QColor(theme.TEXT_COLOR), px(width + 1)))
    painter.drawPolygon(polygon)
    painter.setPen(QPen(QColor(color), px(width), style))
    painter.drawPolygon(polygon)
