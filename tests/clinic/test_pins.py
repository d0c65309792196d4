import pytest
from tests.support.factories import ADMIN_NAME, PASSWORD

from dermakiosk.clinic.errors import SignInError
from dermakiosk.clinic.pin_registry import PinUnavailableError
from dermakiosk.domain.errors import ValidationError

NAME, PIN = "Clinician", "739104"


@pytest.fixture
def account_id(clinician_session):
    """An account that has set `PIN` and then locked the screen."""
    clinician_session.accounts.set_pin(PIN)
    clinician_session.sign_out()
    return clinician_session.account.id


def test_pin_unlocks_only_its_own_account(clinic, account_id, patient):
    assert clinic.unlock_with_pin(NAME, PIN).patients.search_patients() == [patient]
    with pytest.raises(PinUnavailableError):
        clinic.unlock_with_pin(ADMIN_NAME, PIN)


def test_pin_is_not_stored_and_ends_with_process(clinic, account_id):
    for path in clinic.directory.rglob("*.json"):
        assert f'"{PIN}"' not in path.read_text()
    clinic.close()
    assert not clinic.can_unlock_with_pin(NAME)
    clinic.sign_in(NAME, PASSWORD)
    assert not clinic.can_unlock_with_pin(NAME)


def test_five_failures_require_password_and_are_audited(clinic, admin_session, account_id):
    for remaining_count in (4, 3, 2, 1):
        with pytest.raises(SignInError, match=f"left: {remaining_count}"):
            clinic.unlock_with_pin(NAME, "000001")
    for pin in ("000001", PIN):
        with pytest.raises(PinUnavailableError):
            clinic.unlock_with_pin(NAME, pin)
    clinic.sign_in(NAME, PASSWORD)
    assert admin_session.audit.list_entries()[1][0].detail == "5 since the last sign-in"
    assert clinic.can_unlock_with_pin(NAME)


def test_pin_expires_twelve_hours_after_password_sign_in(clinic, account_id, fake_clock):
    fake_clock.uptime_s += 12 * 3600 - 1
    clinic.unlock_with_pin(NAME, PIN)
    fake_clock.uptime_s += 1
    fake_clock.advance(-1)
    with pytest.raises(PinUnavailableError):
        clinic.unlock_with_pin(NAME, PIN)


def test_pin_expires_while_suspended(clinic, account_id, fake_clock):
    fake_clock.advance(1)
    assert not clinic.can_unlock_with_pin(NAME)


def test_password_reset_voids_pin(clinic, admin_session, account_id):
    admin_session.accounts.reset_password(account_id, PASSWORD)
    assert not clinic.can_unlock_with_pin(NAME)
    clinic.sign_in(NAME, PASSWORD)
    assert not clinic.can_unlock_with_pin(NAME)


def test_disabled_account_cannot_unlock(clinic, admin_session, account_id):
    admin_session.accounts.disable_account(account_id)
    with pytest.raises(PinUnavailableError):
        clinic.unlock_with_pin(NAME, PIN)


@pytest.mark.parametrize("pin", ["", "12345", "7391045", "73910a", "111111", "123456", "987654"])
def test_invalid_or_weak_pin_is_rejected(admin_session, pin):
    with pytest.raises(ValidationError):
        admin_session.accounts.set_pin(pin)
