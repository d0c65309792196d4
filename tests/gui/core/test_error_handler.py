from dermakiosk.gui.core.dialogs import UnexpectedErrorScreen


def test_unexpected_error_logs_no_patient_data_and_keeps_unsaved_work(kiosk, caplog, monkeypatch):
    def raise_with_patient_name(*_):
        raise ValueError(kiosk.navigator.top_screen.get_text_fields()[0].text())

    kiosk.tap("New patient")
    kiosk.fill_fields({"Name": "Bo Lind"})
    kiosk.allow_error_screen = True
    with monkeypatch.context() as patches:
        patches.setattr(type(kiosk.session.patients), "register_patient", raise_with_patient_name)
        kiosk.tap("Save")
    assert isinstance(kiosk.screen, UnexpectedErrorScreen)
    assert "ValueError" in caplog.text
    assert "Bo Lind" not in caplog.text
    kiosk.tap("Go back", "Save")
    assert kiosk.load_chart("Bo Lind").patient.name == "Bo Lind"
