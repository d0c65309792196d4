"""Thread-safe application services. `Clinic` signs an account in and returns a `Session`."""

from dermakiosk.clinic.clinic import Clinic
from dermakiosk.clinic.session import Session

__all__ = ["Clinic", "Session"]
