"""Exponential backoff for failed sign-ins. It uses uptime, so setting the date has no effect."""

import math
from typing import Any

from dermakiosk.clinic.clock import Clock
from dermakiosk.clinic.errors import LoginThrottledError
from dermakiosk.clinic.state_file import StateFile

UNTHROTTLED_ATTEMPT_COUNT = 3
INITIAL_DELAY_S = 5
MAX_DELAY_S = 900


class LoginThrottle:
    def __init__(self, state_file: StateFile, clock: Clock) -> None:
        self._state_file = state_file
        self._clock = clock

    def begin_attempt(self, account_id: str) -> None:
        """Count the attempt as failed in advance, so that a power cut cannot avoid the delay."""
        with self._state_file.write_transaction(allow_full_disk=True) as state:
            failure = state.setdefault("failures", {}).get(account_id)
            if delay_s := self._get_remaining_delay_s(failure):
                raise LoginThrottledError(delay_s)
            state["failures"][account_id] = {
                "count": failure["count"] + 1 if failure else 1,
                "boot": self._clock.get_boot_id(),
                "uptime_s": self._clock.get_uptime_s(),
            }

    def clear_attempts(self, account_id: str) -> int:
        """Reset the account's attempt count, and return its previous value."""
        with self._state_file.write_transaction(allow_full_disk=True) as state:
            return int(state.get("failures", {}).pop(account_id, {}).get("count", 0))

    def _get_remaining_delay_s(self, failure: dict[str, Any] | None) -> int:
        if not failure or failure["count"] < UNTHROTTLED_ATTEMPT_COUNT:
            return 0
        exponent = failure["count"] - UNTHROTTLED_ATTEMPT_COUNT
        delay_s = min(INITIAL_DELAY_S * 2**exponent, MAX_DELAY_S)
        # After a reboot, the full delay is counted from boot.
        start_s = failure["uptime_s"] if failure["boot"] == self._clock.get_boot_id() else 0
        return int(min(delay_s, max(0, math.ceil(start_s + delay_s - self._clock.get_uptime_s()))))
