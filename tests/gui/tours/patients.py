from tests.support.gallery import capture_screen


def tour_registration(kiosk):
    kiosk.type_text("Search", "jose")
    yield "search"
    kiosk.tap("Hide the keyboard", "New patient")
    yield "new-patient"
    kiosk.tap_widget(kiosk.find_field("Name"))
    kiosk.tap("áñç")
    yield "keyboard-accents"
    kiosk.fill_fields({"Name": "Jose Munoz"})
    kiosk.tap_widget(kiosk.find_field("Birth date"))
    kiosk.send_keys("02111951")
    yield "keyboard-numbers"
    kiosk.tap("Hide the keyboard", "Save")
    yield "duplicate"


def tour_chart(kiosk):
    yield from capture_screen(kiosk, "patient-without-lesions", "Kwame")
    yield from capture_screen(kiosk, "patient-referred", "José")
    kiosk.tap("Ana")
    yield "patient"
    kiosk.tap("1.")
    yield "timeline"
    yield from capture_screen(kiosk, "compare", "Compare")
    kiosk.tap("Dermoscopy", "More", "Wrong patient or lesion?")
    yield "move-whose"
    kiosk.tap("José")
    yield "move-which"
    kiosk.tap("New lesion")
    yield "move-confirm"


def tour_worklist(kiosk):
    yield "home-overdue"
    kiosk.tap("Worklist")
    yield "worklist"
    yield from capture_screen(kiosk, "referral-outcome", "Margaret")
    kiosk.tap("Follow-ups")
    yield "worklist-due"
    kiosk.tap("Referrals")
    yield "worklist-referrals"
    kiosk.tap("José")
    yield "referral"
    yield from capture_screen(kiosk, "referral-step", "Record as sent")
    yield from capture_screen(kiosk, "referral-chase", "Chase")
    kiosk.tap("More")
    yield "referral-menu"
    kiosk.tap("Enter the outcome")
    yield "biopsy"
    kiosk.scroll_to_bottom()
    yield "biopsy-histology"


def tour_clinic_settings(kiosk):
    kiosk.tap("Menu", "Administration")
    yield from capture_screen(kiosk, "clinic-details", "Clinic details")
    yield from capture_screen(kiosk, "overdue-limits", "Overdue limits")


def tour_corrections(kiosk):
    kiosk.tap("José", "More")
    yield "patient-menu"
    kiosk.tap("Correct the record")
    yield "correct"
    kiosk.scroll_to_bottom()
    yield "correct-risk-factors"
    kiosk.tap("Go back", "More", "Merge two records", "Kwame")
    yield "merge"
    kiosk.tap("Cancel", "Go back", "More", "Erase this patient")
    yield "erase"
    kiosk.tap("I understand that this cannot be undone", "Erase")
    yield "erased"


TOURS = (tour_registration, tour_chart, tour_worklist, tour_clinic_settings, tour_corrections)
