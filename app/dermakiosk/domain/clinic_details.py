"""The sender's details that letters and handouts print."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ClinicDetails:
    name: str = ""
    address: str = ""
    phone: str = ""
    email: str = ""
    default_recipient: str = ""
    """The recipient that each new referral starts with."""
