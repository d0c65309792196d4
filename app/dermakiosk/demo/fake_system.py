"""A fake system clock and power control, which do not affect the host."""

from datetime import datetime, timedelta

from dermakiosk.clinic.clock import get_local_time


class FakeSystem:
    def __init__(self) -> None:
        self.is_on = True
        self._clock_offset = timedelta()

    def now(self) -> datetime:
        return get_local_time() + self._clock_offset

    def set_clock(self, timestamp: datetime) -> None:
        self._clock_offset = timestamp - get_local_time()

    def shut_down(self) -> None:
        self.is_on = False
