"""How an audit entry is displayed."""

from dermakiosk.domain.audit import AuditAction, AuditEntry
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.i18n import format_datetime, tr
from dermakiosk.gui.widgets.labels import Label, build_caption
from dermakiosk.gui.widgets.layout import Card
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.presentation.formatting import join_labels

AUDIT_ACTION_LABELS = {
    AuditAction.SIGNED_IN: QT_TRANSLATE_NOOP("kiosk", "Signed in"),
    AuditAction.SIGNED_OUT: QT_TRANSLATE_NOOP("kiosk", "Signed out"),
    AuditAction.FAILED_SIGN_IN: QT_TRANSLATE_NOOP("kiosk", "Failed sign-in"),
    AuditAction.RECOVERED: QT_TRANSLATE_NOOP("kiosk", "Used the recovery code"),
    AuditAction.ACCOUNT_CHANGED: QT_TRANSLATE_NOOP("kiosk", "Changed an account"),
    AuditAction.SETTING_CHANGED: QT_TRANSLATE_NOOP("kiosk", "Changed a setting"),
    AuditAction.DATE_CONFIRMED: QT_TRANSLATE_NOOP("kiosk", "Confirmed the date"),
    AuditAction.REGISTERED: QT_TRANSLATE_NOOP("kiosk", "Registered"),
    AuditAction.IMPORTED: QT_TRANSLATE_NOOP("kiosk", "Imported"),
    AuditAction.VIEWED: QT_TRANSLATE_NOOP("kiosk", "Viewed"),
    AuditAction.SAVED: QT_TRANSLATE_NOOP("kiosk", "Saved"),
    AuditAction.CHANGED: QT_TRANSLATE_NOOP("kiosk", "Edited"),
    AuditAction.MOVED: QT_TRANSLATE_NOOP("kiosk", "Moved a photo"),
    AuditAction.MERGED: QT_TRANSLATE_NOOP("kiosk", "Merged"),
    AuditAction.ERASED: QT_TRANSLATE_NOOP("kiosk", "Erased"),
    AuditAction.EXPORTED: QT_TRANSLATE_NOOP("kiosk", "Exported"),
    AuditAction.BACKED_UP: QT_TRANSLATE_NOOP("kiosk", "Backed up"),
    AuditAction.RESTORED: QT_TRANSLATE_NOOP("kiosk", "Restored"),
}


def build_audit_card(entry: AuditEntry, patient: Patient | None = None) -> Card:
    headline = join_labels(tr(AUDIT_ACTION_LABELS[entry.action]), patient.name if patient else None)
    detail = join_labels(format_datetime(entry.at), entry.who, entry.detail)
    return Card(Label(headline, 16, bold=True), build_caption(detail), margin=8)
