"""The warning for a patient who refused photos."""

from dermakiosk.domain.patient import Consent, Patient
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.labels import Callout


def build_consent_warning(patient: Patient) -> Callout | None:
    if patient.consent is not Consent.REFUSED:
        return None
    return Callout(tr("This patient has refused photos."), theme.ALERT, size=theme.FONT_BODY)
