"""The base class of the screens that display a patient's chart."""

from dermakiosk.domain.chart import Chart
from dermakiosk.domain.overdue import OverdueLimits
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen


class ChartScreen(Screen):
    """Reloads `chart` each time it becomes the top screen, and then calls `show_chart`."""

    chart: Chart
    overdue_limits: OverdueLimits

    def __init__(self, context: ScreenContext, title: str, patient: Patient) -> None:
        super().__init__(context, title, patient)
        self._patient_id = patient.id

    def on_enter(self) -> None:
        self.context.jobs.cancel_jobs(self)
        session = self.context.session

        def load() -> tuple[Chart, OverdueLimits]:
            chart = session.patients.open_chart(self._patient_id)
            return chart, session.clinic_settings.get_overdue_limits()

        self.run_job(JobQueue.RECORDS, load, self._on_chart_loaded)

    def show_chart(self) -> None:
        raise NotImplementedError

    def _on_chart_loaded(self, result: tuple[Chart, OverdueLimits]) -> None:
        self.chart, self.overdue_limits = result
        self.patient = self.chart.patient
        self.show_chart()
        self.header_changed.emit()
