import tracemalloc
from dataclasses import replace

import pytest

from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.patient import Consent
from dermakiosk.tables import reader


@pytest.fixture
def preview_csv(admin_session, tmp_path):
    def preview(text):
        (path := tmp_path / "list.csv").write_text(text)
        return admin_session.imports.preview_import(path)

    return preview


@pytest.fixture
def record(admin_session, preview_csv):
    text = "MRN,Name,DOB,Skin type,Phone,Consent\nR0,Ana Ruiz,1960-01-01,2,111111,research\n"
    admin_session.imports.commit_import(preview_csv(text))
    (patient,) = admin_session.patients.search_patients()
    return patient


def test_differences_are_previewed_and_applied_only_on_request(admin_session, preview_csv, record):
    text = "MRN,Name,Skin type,Phone,Consent,Sex\nR0,Ana Ruiz,5,222222,refused,\n"
    preview = preview_csv(text)
    expected_changes = {"skin_type": 5, "contact": "222222\n111111", "consent": Consent.REFUSED}
    assert [match.changes for match in preview.differences] == [expected_changes]
    assert preview.withdrawal_count == 1
    assert admin_session.imports.commit_import(preview).updated_count == 0
    assert admin_session.patients.search_patients() == [record]
    assert admin_session.imports.commit_import(preview, update=True).updated_count == 1
    assert admin_session.patients.search_patients() == [replace(record, **expected_changes)]
    entry, _ = admin_session.audit.list_entries(record.id)[0]
    assert entry.action is AuditAction.CHANGED
    assert "consent: research → refused" in entry.detail
    assert preview_csv(text).differences == []


@pytest.mark.usefixtures("record")
def test_namesake_with_another_phone_can_be_added(admin_session, preview_csv):
    text = "Name,DOB,Phone\nAna Ruiz,1960-01-01,333333\n"
    preview = preview_csv(text)
    assert preview.namesake_count == 1
    result = admin_session.imports.commit_import(preview, update=True, add_namesakes=True)
    assert result.added_count == 1
    contacts = {patient.contact for patient in admin_session.patients.search_patients()}
    assert contacts == {"111111", "333333"}
    assert preview_csv(text).difference_count == 0


def test_commit_imports_what_was_previewed(admin_session, preview_csv, tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_CACHED_SIZE_MB", 0)
    preview = preview_csv("Name\nAna\n")
    (tmp_path / "list.csv").write_text("Name\nBo\n")
    admin_session.imports.commit_import(preview)
    assert [patient.name for patient in admin_session.patients.search_patients()] == ["Ana"]


def test_streamed_preview_retains_no_rows(preview_csv, monkeypatch):
    monkeypatch.setattr(reader, "MAX_CACHED_SIZE_MB", 0)
    row_count = 4000
    text = "MRN,Name\n" + "".join(f"{index},Person {index}\n" for index in range(row_count))
    preview_csv("MRN,Name\n1,Ana\n")
    tracemalloc.start()
    try:
        assert preview_csv(text).new_count == row_count
        peak_bytes = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak_bytes / row_count < 250
