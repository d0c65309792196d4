"""Encodes a saved photo as a DICOM Dermoscopic or VL Photographic Image (DICOM PS3.3, A.32).

A visit is a study, and each photo is a series of one instance. UIDs derive from ids that a merge
preserves, so an archive that receives a photo twice stores it once.
"""

import io
from importlib.metadata import version
from uuid import UUID, uuid5

from PIL import Image
from pydicom import uid
from pydicom.dataset import Dataset, FileMetaDataset
from pydicom.encaps import encapsulate

from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Laterality, Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.answers import Sex
from dermakiosk.lesion.classes import ImageKind

# A photo of more than twice this is downscaled, which bounds the memory use.
MIN_SIDE_PX = 2000
JPEG_QUALITY = 95
# The limit of the LO and PN value representations, in characters (DICOM PS3.5, section 6.2).
MAX_TEXT_LENGTH = 64
_SOFTWARE_VERSION = version("dermakiosk")
_SEX_CODES = {Sex.FEMALE: "F", Sex.MALE: "M", Sex.OTHER: "O", None: ""}
_LATERALITY_CODES = {Laterality.LEFT: "L", Laterality.RIGHT: "R", None: ""}


def encode_dicom(
    chart: Chart, capture_id: str, photo: bytes, clinic_id: str, issuer: str = ""
) -> bytes:
    """Return a DICOM file. `issuer` names the system that assigned the record number."""
    capture = chart.get_capture(capture_id)
    lesion = chart.get_lesion(capture.lesion_id) if capture.lesion_id else None
    study_captures = [other for other in chart.captures if other.study_id == capture.study_id]
    dataset = Dataset()
    dataset.SpecificCharacterSet = "ISO_IR 192"
    _add_patient(dataset, chart.patient, issuer, f"DermaKiosk-{clinic_id[:8]}")
    _add_study(dataset, study_captures, capture)
    _add_site(dataset, lesion)
    _add_modality(dataset, capture, lesion)
    _add_pixels(dataset, photo, capture.mm_per_px)
    dataset.Manufacturer = dataset.ManufacturerModelName = "DermaKiosk"
    dataset.DeviceSerialNumber = clinic_id[:8]
    dataset.SoftwareVersions = _SOFTWARE_VERSION
    dataset.save_as(buffer := io.BytesIO(), enforce_file_format=True)
    return buffer.getvalue()


def _add_patient(dataset: Dataset, patient: Patient, issuer: str, kiosk_issuer: str) -> None:
    # The family name is not recorded separately, so the full name is one component.
    name = _sanitize_text(patient.name.replace("^", " ").replace("=", " "))
    dataset.PatientName = f"{name}^"[:MAX_TEXT_LENGTH]
    number = patient.record_number
    if number and _sanitize_text(number) == number:
        dataset.PatientID, dataset.IssuerOfPatientID = number, issuer or kiosk_issuer
    else:
        dataset.PatientID, dataset.IssuerOfPatientID = patient.id, kiosk_issuer
    dataset.PatientBirthDate = f"{patient.birth_date:%Y%m%d}" if patient.birth_date else ""
    dataset.PatientSex = _SEX_CODES[patient.sex]


def _add_study(dataset: Dataset, study_captures: list[Capture], capture: Capture) -> None:
    started_at = study_captures[0].taken_at
    dataset.StudyInstanceUID = _derive_uid(capture.study_id, "study")
    dataset.StudyDate, dataset.StudyTime = f"{started_at:%Y%m%d}", f"{started_at:%H%M%S}"
    dataset.StudyID = capture.study_id[:8]
    dataset.StudyDescription = "Skin lesion photography"
    dataset.AccessionNumber = dataset.ReferringPhysicianName = ""
    dataset.SeriesInstanceUID = _derive_uid(capture.study_id, f"series {capture.id}")
    dataset.SeriesNumber, dataset.InstanceNumber = study_captures.index(capture) + 1, 1
    dataset.SOPInstanceUID = _derive_uid(capture.study_id, capture.id)
    dataset.ContentDate = f"{capture.taken_at:%Y%m%d}"
    dataset.ContentTime = f"{capture.taken_at:%H%M%S}"
    dataset.TimezoneOffsetFromUTC = f"{capture.taken_at:%z}"
    dataset.AcquisitionContextSequence = []


def _add_site(dataset: Dataset, lesion: Lesion | None) -> None:
    dataset.Laterality = _LATERALITY_CODES[lesion.side if lesion else None]
    dataset.PatientOrientation = ""
    site = (f"Lesion {lesion.number}", lesion.side, lesion.region) if lesion else ("Skin",)
    dataset.SeriesDescription = " ".join(filter(None, site))


def _add_modality(dataset: Dataset, capture: Capture, lesion: Lesion | None) -> None:
    assessment = capture.get_assessment()
    if not assessment or assessment.kind != ImageKind.DERMOSCOPY:
        dataset.SOPClassUID, dataset.Modality = uid.VLPhotographicImageStorage, "XC"
        return
    dataset.SOPClassUID, dataset.Modality = uid.DermoscopicPhotographyImageStorage, "DMS"
    dataset.FrameOfReferenceUID = _derive_uid(capture.id, "frame")
    dataset.PositionReferenceIndicator = ""
    dataset.RecognizableVisualFeatures = "NO"
    # Type 2 attributes: required, and empty when unknown.
    dataset.LightSourcePolarization = dataset.ContactMethod = ""
    dataset.EmitterColorTemperature = dataset.OpticalMagnificationFactor = None
    if lesion:
        dataset.TrackingID = f"Lesion {lesion.number}"
        dataset.TrackingUID = _derive_uid(lesion.id, "lesion")


def _add_pixels(dataset: Dataset, original: bytes, mm_per_px: float | None) -> None:
    """Re-encode upright and in sRGB, because viewers ignore EXIF orientation and ICC profiles."""
    photo = read_photo(original, MIN_SIDE_PX)
    jpeg = io.BytesIO()
    Image.fromarray(photo.pixels).save(jpeg, "JPEG", quality=JPEG_QUALITY, subsampling="4:2:2")
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = uid.JPEGBaseline8Bit
    dataset.ImageType = ["ORIGINAL", "PRIMARY"]
    dataset.Rows, dataset.Columns, dataset.SamplesPerPixel = photo.pixels.shape
    dataset.PhotometricInterpretation = "YBR_FULL_422"
    dataset.BitsAllocated, dataset.BitsStored, dataset.HighBit = 8, 8, 7
    dataset.PixelRepresentation = dataset.PlanarConfiguration = 0
    dataset.LossyImageCompression, dataset.LossyImageCompressionMethod = "01", "ISO_10918_1"
    if mm_per_px:
        dataset.PixelSpacing = [f"{mm_per_px * photo.width / dataset.Columns:.6g}"] * 2
    dataset.PixelData = encapsulate([jpeg.getvalue()])


def _derive_uid(namespace_id: str, seed: str) -> str:
    return f"2.25.{uuid5(UUID(namespace_id), seed).int}"


def _sanitize_text(text: str) -> str:
    """Replace backslashes, which separate multiple values, and truncate to the limit."""
    return text.replace("\\", "/")[:MAX_TEXT_LENGTH]
