def test_misfiled_photo_moves_to_another_patient(kiosk):
    kiosk.tap("José", "1.")
    kiosk.tap("Dermoscopy", "More", "Wrong patient or lesion?", "Kwame", "New lesion", "Move")
    assert kiosk.load_chart("José").captures == ()
    assert len(kiosk.load_chart("Kwame").captures) == 1


def test_erasure_requires_acknowledgement_and_lists_remaining_copies(kiosk):
    kiosk.tap("José", "Referral letter", "Save to a drive", "Done", "Go back")
    kiosk.tap("More", "Erase this patient")
    assert not kiosk.find_widget("Erase").isEnabled()
    kiosk.tap("I understand that this cannot be undone", "Erase")
    assert "may still hold them: 1" in kiosk.text
    kiosk.tap("Done")
    assert "José" not in kiosk.text
