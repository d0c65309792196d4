"""Runs `dermakiosk bench` as a subprocess, so that the kiosk's own process is not measured."""

import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec

from dermakiosk.bench.protocol import BenchmarkSummary, MethodName, parse_progress_line
from dermakiosk.errors import KioskError
from dermakiosk.progress import ProgressCallback

BENCH_COMMAND = (sys.executable, "-P", "-m", "dermakiosk", "bench", "--format", "json")


def run_benchmark_process(
    models_directory: Path | None, on_progress: ProgressCallback
) -> tuple[dict[MethodName, BenchmarkSummary], bytes]:
    """Return each method's summary, and the content of the .xlsx report."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        workbook_path = Path(temporary_directory, "bench.xlsx")
        command = [*BENCH_COMMAND, f"--out={workbook_path}"]
        if models_directory:
            command.append(f"--models={models_directory}")
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
            for line in process.stderr or ():
                if counts := parse_progress_line(line):
                    on_progress(*counts)
            output = process.communicate()[0]
        if process.returncode:
            raise KioskError(
                "bench.failed",
                "`dermakiosk bench` exited with status {exit_status}. Run `dermakiosk doctor`.",
                exit_status=process.returncode,
            )
        summaries = msgspec.json.decode(output, type=dict[MethodName, BenchmarkSummary])
        return summaries, workbook_path.read_bytes()
