"""`dermakiosk bench` on a screen. It runs in a subprocess, so the kiosk's memory is not counted."""

from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from dermakiosk.atomic_io import open_atomic
from dermakiosk.bench.protocol import BenchmarkSummary, MethodName
from dermakiosk.bench.subprocess_client import run_benchmark_process
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import ProgressMessage
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_number, tr
from dermakiosk.gui.shared.drives import save_report
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, Card, ScrollColumn, build_grid


class BenchmarkScreen(Screen):
    save_requested = Signal(object)
    """The workbook's bytes."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Benchmark"))
        description = Callout(
            tr("Measures the time, memory and power of the installed models, on drawn lesions."),
            theme.NEUTRAL,
            tr("It takes a minute or two. The kiosk cannot be used meanwhile."),
            size=theme.FONT_BODY,
        )
        self.set_body(ScrollColumn(description))
        self.set_actions(
            STRETCH, Button(tr("Start"), self._run_benchmark, "gauge", ButtonStyle.PRIMARY)
        )

    def _run_benchmark(self) -> None:
        progress = ProgressMessage(tr("Measuring…"))
        task = partial(run_benchmark_process, self.context.dependencies.models_directory, progress)
        self.run_modal_job(
            progress.format_text, task, lambda result: self._show_results(*result), JobQueue.MODELS
        )

    def _show_results(
        self, summaries: Mapping[MethodName, BenchmarkSummary], workbook: bytes
    ) -> None:
        headers = ("", tr("First answer"), tr("Median"), tr("Memory"), tr("Power draw"))
        cells = [build_caption(header, centered=True) for header in headers]
        for method, summary in summaries.items():
            cells += [
                Label(tr(method), theme.FONT_SMALL, bold=True),
                _build_value_label(summary.cold_s, 1, "s"),
                _build_value_label(summary.median_ms, 0, "ms"),
                _build_value_label(summary.ram_mb, 0, "MB"),
                _build_value_label(summary.watts, 1, "W"),
            ]
        table = Card(build_grid(cells, len(headers)))
        self.set_body(ScrollColumn(table, _build_temperature_callout(summaries.values())))
        request_save = partial(self.save_requested.emit, workbook)
        self.set_actions(
            Button(tr("Measure again"), self._run_benchmark, "refresh-cw"),
            STRETCH,
            Button(tr("Save the workbook"), request_save, "usb", ButtonStyle.PRIMARY),
        )


class BenchmarkFlow(Flow):
    def start(self) -> None:
        screen = BenchmarkScreen(self.context)
        screen.save_requested.connect(self._save_workbook)
        self.push(screen)

    def _save_workbook(self, workbook: bytes) -> None:
        def write_workbook(path: Path) -> None:
            with open_atomic(path) as file:
                file.write(workbook)

        save_report(self, "dermakiosk-bench-{}.xlsx", write_workbook)


def _build_value_label(value: float | None, decimals: int, unit: str) -> Label:
    if value is None:
        return build_caption(tr("not measured"), centered=True)
    return Label(f"{format_number(value, decimals)} {unit}", centered=True)


def _build_temperature_callout(summaries: Collection[BenchmarkSummary]) -> Callout:
    temperatures = [summary.celsius for summary in summaries if summary.celsius is not None]
    maximum = f"{format_number(max(temperatures))} °C" if temperatures else tr("not measured")
    text = tr("Highest temperature: {celsius}", celsius=maximum)
    if any(summary.throttling for summary in summaries):
        advice = tr("The board slowed itself down. Check its cooling and its power supply.")
        return Callout(text, theme.CAUTION, advice)
    return Callout(text, theme.NEUTRAL)
