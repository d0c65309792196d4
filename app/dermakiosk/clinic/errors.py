"""Errors of authentication, authorization and the clock."""

from dermakiosk.errors import KioskError


class SignInError(KioskError):
    """A password or recovery code was rejected."""


class LoginThrottledError(SignInError):
    def __init__(self, delay_s: int) -> None:
        super().__init__(
            "auth.throttled", "Too many failed sign-ins. Retry in {delay_s} s.", delay_s=delay_s
        )


class SignedOutError(KioskError):
    def __init__(self) -> None:
        super().__init__("auth.signed_out", "The session has ended. Sign in again.")


class PermissionDeniedError(KioskError):
    """The account's role does not allow the operation."""


class ClockError(KioskError):
    def __init__(self) -> None:
        super().__init__(
            "clock.unconfirmed", "The system clock may be wrong. Confirm the date before saving."
        )
