"""Fixtures for a temporary clinic. The root conftest loads this module as a plugin.

Each imports the factories when it runs, so that tests without a clinic do not load the services.
"""

import pytest


@pytest.fixture
def fake_clock():
    from tests.support.factories import FakeClock

    return FakeClock()


@pytest.fixture
def clinic(tmp_path, fake_clock):
    from tests.support.factories import open_clinic

    with open_clinic(tmp_path / "clinic", fake_clock) as clinic:
        yield clinic


@pytest.fixture
def clinic_setup(clinic):
    """The first administrator's session, and the recovery code."""
    from tests.support.factories import ADMIN_NAME, PASSWORD

    return clinic.create(ADMIN_NAME, PASSWORD)


@pytest.fixture
def admin_session(clinic_setup):
    return clinic_setup[0]


@pytest.fixture
def clinician_session(clinic, admin_session):
    from tests.support.factories import PASSWORD

    admin_session.accounts.add_account("Clinician", PASSWORD)
    return clinic.sign_in("Clinician", PASSWORD)


@pytest.fixture
def patient(admin_session):
    from tests.support.factories import create_patient

    return admin_session.patients.register_patient(create_patient())


@pytest.fixture
def usb_directory(tmp_path):
    (tmp_path / "usb").mkdir()
    return tmp_path / "usb"
