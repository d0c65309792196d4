"""Runs CUPS's reference printer, `ippeveprinter`, on loopback."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

STARTUP_TIMEOUT_S = 30


@dataclass(frozen=True)
class LoopbackPrinter:
    port: int
    spool_directory: Path

    def get_url(self, scheme="ipp"):
        return f"{scheme}://localhost:{self.port}/ipp/print"

    def list_jobs(self):
        # A .prn file is the output of the print command.
        return [path for path in self.spool_directory.iterdir() if path.suffix != ".prn"]


@contextmanager
def run_printer(directory, document_formats="application/pdf"):
    (spool_directory := directory / "spool").mkdir(parents=True)
    (key_directory := directory / "keys").mkdir()
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with ExitStack() as stack:

        def start_process(*command, **options):
            process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        # It does not start without a D-Bus. On this private one, it can advertise nothing.
        bus_options = ("--session", "--nofork", "--print-address", "--address=unix:tmpdir=/tmp")
        bus = start_process("dbus-daemon", *bus_options, stdout=subprocess.PIPE, text=True)
        process = start_process(
            shutil.which("ippeveprinter") or "/usr/sbin/ippeveprinter",
            *("-n", "localhost", "-p", str(port), "-r", "off", "-s", "10,10", "-c", "/bin/true"),
            *("-f", document_formats, "-k", "-d", spool_directory, "-K", key_directory, "Test"),
            env=os.environ | {"DBUS_SYSTEM_BUS_ADDRESS": bus.stdout.readline().strip()},
        )
        deadline = time.monotonic() + STARTUP_TIMEOUT_S
        while not _is_listening(port):
            assert process.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.02)
        yield LoopbackPrinter(port, spool_directory)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
