"""PINs that unlock the idle screen. They exist only in memory, and never unwrap a key."""

import hmac
import re
import threading
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from dermakiosk.clinic.clock import Clock
from dermakiosk.clinic.errors import SignInError
from dermakiosk.domain.errors import ValidationError

PIN_LENGTH = 6
MAX_FAILED_PIN_ATTEMPTS = 5
PIN_LIFETIME = timedelta(hours=12)
_DIGIT_RUNS = "01234567890 09876543210"


class PinUnavailableError(SignInError):
    """The account has no PIN, or it has expired or been entered wrongly too often."""

    def __init__(self) -> None:
        super().__init__("auth.pin_unavailable", "The PIN is unavailable. Use the password.")


@dataclass(kw_only=True)
class _PinState:
    """`password_salt` identifies the password, so that changing or resetting it voids the PIN."""

    password_salt: str
    signed_in_at: datetime
    signed_in_uptime_s: float
    pin: str | None = field(repr=False)
    failure_count: int = 0


class PinRegistry:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._states: dict[str, _PinState] = {}
        self._lock = threading.Lock()

    def record_password_sign_in(self, account_id: str, password_salt: str) -> int:
        """Restart `PIN_LIFETIME`, and return the number of wrong PINs since the last sign-in."""
        with self._lock:
            previous = self._states.get(account_id)
            self._states[account_id] = _PinState(
                password_salt=password_salt,
                signed_in_at=self._clock.now(),
                signed_in_uptime_s=self._clock.get_uptime_s(),
                pin=previous.pin if previous and previous.password_salt == password_salt else None,
            )
            return previous.failure_count if previous else 0

    def set_pin(self, account_id: str, pin: str | None) -> None:
        """None removes the PIN."""
        if pin is not None and not re.fullmatch(f"[0-9]{{{PIN_LENGTH}}}", pin):
            raise ValidationError("account.invalid_pin", "pin must have 6 digits.", field="pin")
        if pin is not None and (len(set(pin)) == 1 or pin in _DIGIT_RUNS):
            raise ValidationError(
                "account.weak_pin", "pin must not be one repeated digit or a run.", field="pin"
            )
        with self._lock:
            self._states[account_id].pin = pin

    def is_available(self, account_id: str, password_salt: str) -> bool:
        state = self._states.get(account_id)
        if not (state and state.pin and state.password_salt == password_salt):
            return False
        # Uptime ignores a change of date, and the wall clock counts time in suspend.
        uptime = timedelta(seconds=self._clock.get_uptime_s() - state.signed_in_uptime_s)
        age = max(uptime, self._clock.now() - state.signed_in_at)
        return age < PIN_LIFETIME and state.failure_count < MAX_FAILED_PIN_ATTEMPTS

    def verify_pin(self, account_id: str, password_salt: str, pin: str) -> int:
        """Return the number of wrong PINs since the last sign-in, or raise `SignInError`."""
        with self._lock:
            if not self.is_available(account_id, password_salt):
                raise PinUnavailableError
            state = self._states[account_id]
            if hmac.compare_digest(pin.encode(errors="replace"), str(state.pin).encode()):
                failure_count, state.failure_count = state.failure_count, 0
                return failure_count
            state.failure_count += 1
            if state.failure_count == MAX_FAILED_PIN_ATTEMPTS:
                raise PinUnavailableError
            raise SignInError(
                "auth.wrong_pin",
                "The PIN is wrong. Attempts left: {remaining_count}.",
                remaining_count=MAX_FAILED_PIN_ATTEMPTS - state.failure_count,
            )
