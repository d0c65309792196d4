"""Hides the line that LiteRT writes to standard error when it loads its first network."""

import faulthandler
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

_BANNER = b"INFO: Created TensorFlow Lite XNNPACK delegate for CPU.\n"
_STDERR_DESCRIPTOR = 2


@contextmanager
def suppress_litert_banner() -> Iterator[None]:
    """Buffer standard error, and write it out afterwards without the banner.

    LiteRT has no setting for this. The redirection is process-wide, so use it only before
    starting threads. With `faulthandler` enabled it is skipped, so that a crash trace is not lost.
    """
    if faulthandler.is_enabled():
        yield
        return
    sys.stderr.flush()
    with tempfile.TemporaryFile() as buffer, os.fdopen(os.dup(_STDERR_DESCRIPTOR), "wb") as stderr:
        os.dup2(buffer.fileno(), _STDERR_DESCRIPTOR)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), _STDERR_DESCRIPTOR)
            buffer.seek(0)
            stderr.write(buffer.read().replace(_BANNER, b""))
