"""The step of a flow that obtains a photo, from the camera or from a USB drive."""

from collections.abc import Callable
from functools import partial

from dermakiosk.devices.drives import Drive
from dermakiosk.domain.capture import Capture, CaptureKind
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.formatting import format_identity
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.camera import CameraScreen
from dermakiosk.gui.shared.drive_photos import DrivePhotosScreen
from dermakiosk.gui.shared.drives import choose_drive
from dermakiosk.gui.widgets.buttons import Action
from dermakiosk.presentation.formatting import join_labels

type PhotoCallback = Callable[[bytes, str | None], object]
"""Receives the encoded photo and the camera's name, which is None for a file from a drive."""


def open_camera(
    flow: Flow,
    title: str,
    patient: Patient,
    on_photo: PhotoCallback,
    *,
    baseline: Capture | None = None,
    kind: CaptureKind = CaptureKind.CLOSE_UP,
    on_resume: Action | None = None,
    on_skip: Action | None = None,
    starts_at_drive: bool = False,
) -> CameraScreen:
    """Push the camera screen and return it. It stays on the stack when `on_photo` is called.

    A file that another patient's record holds reaches `on_photo` only after a confirmation.
    """

    def check_owners(data: bytes) -> None:
        task = partial(flow.context.session.visits.find_photo_owners, data)
        flow.run_modal_job(tr("Opening the photo…"), task, partial(on_owners_found, data))

    def on_owners_found(data: bytes, owners: list[Patient]) -> None:
        use_photo = partial(on_photo, data, None)
        if others := [owner for owner in owners if owner.id != patient.id]:
            text = tr(
                "It is already in the record of {other}. Use it for {name} too?",
                other=join_labels(others[0].name, format_identity(others[0])),
                name=patient.name,
            )
            flow.confirm(tr("Another patient has this photo"), text, tr("Use it"), use_photo)
        else:
            use_photo()

    def show_drive_photos(drive: Drive) -> None:
        picker = DrivePhotosScreen(flow.context, patient, drive)
        picker.photo_selected.connect(check_owners)
        picker.drive_ejected.connect(flow.pop)
        flow.push(picker)

    camera = CameraScreen(flow.context, title, patient, baseline, kind, can_skip=bool(on_skip))
    camera.photo_captured.connect(on_photo)
    camera.drive_requested.connect(partial(choose_drive, flow, show_drive_photos))
    if on_resume:
        camera.resume_requested.connect(on_resume)
    if on_skip:
        camera.skip_requested.connect(on_skip)
    flow.push(camera)
    if starts_at_drive and patient.can_be_photographed:
        choose_drive(flow, show_drive_photos)
    return camera
