"""Confirming or setting the date. A Pi has no real-time clock."""

from datetime import datetime, time
from functools import partial

from dermakiosk.clinic.clock import ClockWarning
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.i18n import format_datetime, tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button
from dermakiosk.gui.widgets.fields import DateField, DigitsField
from dermakiosk.gui.widgets.labels import Callout, build_caption, build_heading
from dermakiosk.gui.widgets.layout import Card, build_row
from dermakiosk.i18n import QT_TRANSLATE_NOOP

CLOCK_WARNING_LABELS = {
    ClockWarning.EARLIER_THAN_LAST_RECORD: QT_TRANSLATE_NOOP(
        "kiosk", "The clock is earlier than the last record."
    ),
    ClockWarning.NOT_SET_SINCE_POWER_UP: QT_TRANSLATE_NOOP(
        "kiosk", "The clock has not been set since the power came on."
    ),
}
# The range catches a typo in the century.
VALID_YEARS = range(2025, 2100)


class ClockScreen(FormScreen):
    """The fields start empty, so that a habitual tap cannot set a stale date."""

    def __init__(self, context: ScreenContext, warning: ClockWarning | None) -> None:
        super().__init__(context, tr("Date and time"))
        self._date = DateField(tr("Date"))
        self._hour, self._minute = DigitsField(tr("Hour"), 2), DigitsField(tr("Minute"), 2)
        self._hour.set_next_field(self._minute)
        warning_callout = None
        if warning:
            detail = tr("Nothing is saved until you confirm the date.")
            text = tr(CLOCK_WARNING_LABELS[warning])
            warning_callout = Callout(text, theme.CAUTION, detail, size=theme.FONT_BODY)
        confirm_button = Button(tr("That is right"), partial(self._confirm_time, None), "check")
        self.set_form(
            tr("Set the clock"),
            warning_callout,
            Card(build_row((build_heading(_format_clock_time(context)), 1), confirm_button)),
            build_caption(tr("If it is wrong, enter today's date and the time.")),
            build_row((self._date, 3), (self._hour, 1), (self._minute, 1)),
        )

    def submit(self) -> None:
        self._confirm_time(self._parse_fields())

    def _confirm_time(self, new_time: datetime | None) -> None:
        system, session = self.context.dependencies.system, self.context.session

        def save() -> None:
            if new_time:
                system.set_clock(new_time)
            session.clock.confirm_date()

        self.run_save_job(save)

    def _parse_fields(self) -> datetime:
        if (day := self._date.value) is None or day.year not in VALID_YEARS:
            raise KioskError("gui.implausible_clock_date", "The date is missing or out of range.")
        try:
            time_of_day = time(int(self._hour.value), int(self._minute.value))
        except ValueError:
            raise KioskError(
                "gui.invalid_time", "The hour must be 0 to 23, and the minute 0 to 59."
            ) from None
        return datetime.combine(day, time_of_day).astimezone()


class ClockFlow(Flow):
    def start(self) -> None:
        if session := self.context.active_session:
            self.run_modal_job(tr("Working…"), session.clock.get_warning, self._show_form)

    def start_if_unconfirmed(self) -> None:
        def on_loaded(warning: ClockWarning | None) -> None:
            if warning:
                self._show_form(warning)

        task = self.context.session.clock.get_warning
        self.navigator.screens[0].run_job(JobQueue.RECORDS, task, on_loaded)

    def _show_form(self, warning: ClockWarning | None) -> None:
        if not isinstance(self.navigator.top_screen, ClockScreen):
            screen = ClockScreen(self.context, warning)
            screen.saved.connect(self._on_confirmed)
            self.push(screen)

    def _on_confirmed(self) -> None:
        self.pop()
        if self.navigator.has_unsaved_work:
            self.context.show_message(tr("The date is confirmed. Now save again."), theme.CAUTION)
        else:
            self.context.show_message(_format_clock_time(self.context))


def _format_clock_time(context: ScreenContext) -> str:
    return tr("The kiosk's clock says {time}.", time=format_datetime(context.clinic.clock.now()))
