"""Errors that the clinical rules raise."""

from dermakiosk.errors import KioskError


class ValidationError(KioskError):
    """An input value is invalid. The `field` parameter names it."""

    @property
    def field(self) -> str:
        return str(self.parameters["field"])


class NotFoundError(KioskError):
    def __init__(self) -> None:
        super().__init__(
            "record.not_found", "The record does not exist. It may have been merged or erased."
        )


class ConcurrentModificationError(KioskError):
    def __init__(self) -> None:
        super().__init__(
            "record.concurrent_modification",
            "Not saved: the lesion's record changed after it was read. Reload it and retry.",
        )


class ConsentRefusedError(KioskError):
    def __init__(self) -> None:
        super().__init__(
            "capture.consent_refused",
            "Not saved: the patient's consent is 'refused'. Change it before taking a photo.",
        )


class DuplicatePhotoError(KioskError):
    def __init__(self) -> None:
        super().__init__(
            "capture.duplicate_photo",
            "Not saved: another patient has the same photo, and is_duplicate_confirmed is False.",
        )
