"""A photo's risk score on a scale with the referral and high-priority thresholds."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dermakiosk.gui.i18n import format_number, tr
from dermakiosk.gui.shared.advice_widgets import build_value_row
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.labels import Label, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, Card, build_row
from dermakiosk.gui.widgets.theme import px
from dermakiosk.lesion.assessment import Assessment
from dermakiosk.presentation.formatting import format_probability

ZONE_COLORS = (theme.BORDER_COLOR, "#EBB0AA", theme.ALERT.foreground_color)
MARKER_RADIUS = 7


class RiskScale(QWidget):
    """The zones between `thresholds` have equal widths, and the score is linear within each."""

    def __init__(self, score: float, thresholds: list[float]) -> None:
        super().__init__()
        self._zone_edges = np.linspace(0, 1, len(thresholds) + 2).tolist()
        self.marker_position = float(np.interp(score, [0, *thresholds, 1], self._zone_edges))
        self.setFixedHeight(px(2 * MARKER_RADIUS + 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        radius, center_y = px(MARKER_RADIUS), self.height() / 2
        left, width = radius + 1, self.width() - 2 * radius - 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (start, end), color in zip(pairwise(self._zone_edges), ZONE_COLORS, strict=False):
                zone = QRectF(left + start * width, center_y - px(3), (end - start) * width, px(6))
                painter.fillRect(zone, QColor(color))
            painter.setPen(QPen(QColor(theme.TEXT_COLOR), px(2)))
            threshold_x = left + self._zone_edges[1] * width
            painter.drawLine(QPointF(threshold_x, 0), QPointF(threshold_x, self.height()))
            painter.setPen(QPen(QColor(theme.CARD_COLOR), px(2)))
            painter.setBrush(QColor(theme.TEXT_COLOR))
            marker = QPointF(left + self.marker_position * width, center_y)
            painter.drawEllipse(marker, radius, radius)


def build_risk_card(assessment: Assessment) -> Card | None:
    """An assessment without a stored threshold, as in format 1, shows only its risk."""
    score, threshold = assessment.risk_score, assessment.risk_threshold
    if score is None or threshold is None:
        if assessment.risk is None:
            return None
        row = build_value_row(tr("Chance of cancer"), format_probability(assessment.risk))
        return Card(row, margin=8)
    score_text = tr("Risk score {score}", score=format_number(score, 3))
    threshold_text = tr("Threshold {score}", score=format_number(threshold, 3))
    threshold_label = build_caption(threshold_text)
    threshold_label.setWordWrap(False)
    return Card(
        build_row(
            Label(score_text, theme.FONT_SMALL, bold=True, wrap=False), STRETCH, threshold_label
        ),
        RiskScale(score, [threshold, *filter(None, [assessment.high_priority_threshold])]),
        margin=8,
    )
