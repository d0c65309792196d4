"""Captures, with their assessments, findings and file lists."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import date, datetime
from typing import Any

import msgspec

from dermakiosk.domain.capture import (
    Capture,
    CaptureContent,
    CaptureFindings,
    CaptureKind,
    CaptureRevision,
    GrowthMeasurement,
    NewCapture,
    PhotoType,
    Withdrawal,
)
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Assessment
from dermakiosk.records.repositories.lesions import allocate_step
from dermakiosk.records.repositories.photo_hashes import compute_photo_hash
from dermakiosk.records.row_mapping import require_one, upsert_row
from dermakiosk.records.store import Db

_ENCODER = msgspec.json.Encoder(enc_hook=lambda numpy_value: numpy_value.tolist())
_ANSWERS_DECODER = msgspec.json.Decoder(Answers)
_SLIDERS_DECODER = msgspec.json.Decoder(HairRemovalParameters)
_ASSESSMENTS_DECODER = msgspec.json.Decoder(tuple[Assessment, ...])
_GROWTH_DECODER = msgspec.json.Decoder(GrowthMeasurement)
_WITHDRAWAL_DECODER = msgspec.json.Decoder(Withdrawal)
_NAMES_DECODER = msgspec.json.Decoder(tuple[str, ...])


def insert_capture(
    db: Db,
    capture: NewCapture,
    visit_id: str,
    lesion_id: str | None,
    taken_at: datetime,
    clinician: str,
) -> None:
    """Insert the capture and its assessments, but not its findings or files."""
    upsert_row(
        db,
        "captures",
        id=capture.id,
        visit_id=visit_id,
        lesion_id=lesion_id,
        kind=capture.kind,
        taken_at=taken_at,
        clinician=clinician,
        review=True,
        step=allocate_step(db, lesion_id),
        study_id=visit_id,
        photo_size=len(capture.photo) if capture.photo else None,
        photo_sha256=compute_photo_hash(capture.photo) if capture.photo else None,
        **_encode_revisable_columns(capture),
    )
    _insert_assessments(db, capture)


def update_capture(
    db: Db, old: Capture, new: Capture, revised_at: datetime, clinician: str
) -> None:
    """Save `new`'s step, review flag and `CaptureRevision` fields, and retain `old`'s."""
    upsert_row(
        db,
        "capture_revisions",
        capture_id=old.id,
        revised_at=revised_at,
        clinician=clinician,
        previous_values=_encode_json(
            {name: getattr(old, name) for name in CaptureRevision.__annotations__}
        ),
    )
    columns = _encode_revisable_columns(new) | {"step": new.step, "review": new.needs_review}
    assignments = ", ".join(f"{name} = ?" for name in columns)
    db.execute(f"UPDATE captures SET {assignments} WHERE id = ?", [*columns.values(), old.id])
    db.execute("DELETE FROM assessments WHERE capture_id = ?", (old.id,))
    _insert_assessments(db, new)


def list_previous_values(db: Db, capture_id: str) -> list[CaptureRevision]:
    """Return the values that each revision replaced, the oldest first."""
    query = "SELECT previous_values FROM capture_revisions WHERE capture_id = ? ORDER BY rowid"
    rows = db.execute(query, (capture_id,))
    return [msgspec.json.decode(content, type=CaptureRevision) for (content,) in rows]


def insert_file(db: Db, capture_id: str, name: str, chunk_sizes: Mapping[str, int]) -> None:
    """`chunk_sizes` maps each blob id to its size in bytes, in file order."""
    for position, (blob_id, size) in enumerate(chunk_sizes.items()):
        db.execute(
            "INSERT INTO files (id, capture_id, name, position, size) VALUES (?, ?, ?, ?, ?)",
            (blob_id, capture_id, name, position, size),
        )


def append_findings(db: Db, capture_id: str, findings: CaptureFindings) -> None:
    """Add a revision. The latest one applies, and the earlier ones are retained."""
    # Not msgspec: `data` may hold NaN, which only the standard library's JSON round-trips.
    content = json.dumps(
        asdict(findings), separators=(",", ":"), default=lambda numpy_value: numpy_value.tolist()
    )
    upsert_row(db, "findings", capture_id=capture_id, content=content)


def reassign_capture(db: Db, capture_id: str, visit_id: str, lesion_id: str | None) -> None:
    """The capture takes the lesion's next step, so that no earlier decision covers it."""
    db.execute(
        "UPDATE captures SET visit_id = ?, lesion_id = ?, step = ?, review = 1 WHERE id = ?",
        (visit_id, lesion_id, allocate_step(db, lesion_id), capture_id),
    )


def set_withdrawal(db: Db, capture_id: str, withdrawal: Withdrawal) -> None:
    query = "UPDATE captures SET withdrawal = ? WHERE id = ?"
    db.execute(query, (_encode_json(withdrawal), capture_id))


def clear_patient_references(db: Db, capture_id: str) -> None:
    """Reset the DICOM study, archive and spot links of a capture that changed patient."""
    db.execute(
        """UPDATE captures SET study_id = visit_id, archived_to = NULL WHERE id = :id;
        UPDATE findings SET content = json_set(content, '$.links', json('{}'))
        WHERE capture_id = :id""",
        {"id": capture_id},
    )


def load_capture(db: Db, capture_id: str) -> Capture:
    return require_one(select_captures(db, "c.id = ?", capture_id))


def find_capture(db: Db, capture_id: str) -> Capture | None:
    return next(iter(select_captures(db, "c.id = ?", capture_id)), None)


def list_patient_captures(db: Db, patient_id: str) -> list[Capture]:
    return select_captures(db, "patient_id = ?", patient_id)


def list_visit_captures(db: Db, visit_id: str) -> list[Capture]:
    return select_captures(db, "visit_id = ?", visit_id)


def list_lesion_captures(db: Db, lesion_id: str) -> list[Capture]:
    return select_captures(db, "lesion_id = ?", lesion_id)


def find_capture_owner(db: Db, capture_id: str) -> str | None:
    """Return the id of the capture's patient, or None if the capture does not exist."""
    query = "SELECT patient_id FROM captures c JOIN visits v ON v.id = visit_id WHERE c.id = ?"
    patient_id: str | None = db.execute(query, (capture_id,)).get
    return patient_id


def list_blob_ids(db: Db, capture_id: str, name: str) -> list[str]:
    """Return the blob ids of one file's chunks, in file order."""
    query = "SELECT id FROM files WHERE capture_id = ? AND name = ? ORDER BY position"
    return [blob_id for (blob_id,) in db.execute(query, (capture_id, name))]


def list_patient_blob_ids(db: Db, patient_id: str) -> list[str]:
    query = """SELECT f.id FROM visits v JOIN captures c ON visit_id = v.id
        JOIN files f ON capture_id = c.id WHERE patient_id = ?"""
    return [blob_id for (blob_id,) in db.execute(query, (patient_id,))]


def count_archived_captures(db: Db, capture_ids: Iterable[str]) -> int:
    query = "SELECT count(archived_at) FROM captures WHERE id IN (SELECT value FROM json_each(?))"
    return int(db.execute(query, (json.dumps(list(capture_ids)),)).get)


def find_last_suggestion(db: Db, lesion_id: str, first_day: date, last_day: date) -> bool | None:
    """Return whether the last assessed visit in the range said "Refer", or None without one."""
    # This join order reads only the visits in the range, not the lesion's whole history.
    query = """SELECT max(refer) FROM lesions l CROSS JOIN visits v USING (patient_id)
        CROSS JOIN captures c ON visit_id = v.id AND +lesion_id = l.id
        WHERE l.id = ? AND refer IS NOT NULL AND withdrawal IS NULL AND day BETWEEN ? AND ?
        GROUP BY day ORDER BY day DESC LIMIT 1"""
    refer = db.execute(query, (lesion_id, str(first_day), str(last_day))).get
    return None if refer is None else bool(refer)


def select_captures(db: Db, condition: str, *values: str) -> list[Capture]:
    """Return the oldest first, withdrawn ones included. `condition` may use visit columns."""
    query = f"""
        SELECT c.id, visit_id, lesion_id, kind, taken_at, clinician, answers, sliders, mm_per_px,
            archived_at, step, study_id, photo_type, growth, review, withdrawal,
            (SELECT group_concat(result) FROM assessments WHERE capture_id = c.id),
            (SELECT content FROM findings WHERE capture_id = c.id ORDER BY rowid DESC LIMIT 1),
            (SELECT json_group_array(name) FROM files WHERE capture_id = c.id AND position = 0)
        FROM captures c JOIN visits v ON v.id = visit_id WHERE {condition} ORDER BY day, c.rowid"""
    return [_decode_capture(row) for row in db.execute(query, values).fetchall()]


def _decode_capture(row: tuple[Any, ...]) -> Capture:
    capture_id, visit_id, lesion_id, kind, taken_at, clinician, answers, sliders, *rest = row
    mm_per_px, archived_at, step, study_id, photo_type, growth, review, withdrawal, *rest = rest
    assessments, findings, file_names = rest
    return Capture(
        id=capture_id,
        visit_id=visit_id,
        lesion_id=lesion_id,
        kind=CaptureKind(kind),
        taken_at=datetime.fromisoformat(taken_at),
        clinician=clinician,
        answers=_ANSWERS_DECODER.decode(answers),
        sliders=sliders and _SLIDERS_DECODER.decode(sliders),
        mm_per_px=mm_per_px,
        assessments=_ASSESSMENTS_DECODER.decode(f"[{assessments or ''}]"),
        findings=findings and CaptureFindings(**json.loads(findings)),
        files=_NAMES_DECODER.decode(file_names),
        archived=archived_at is not None,
        step=step,
        study_id=study_id,
        photo_type=photo_type and PhotoType(photo_type),
        growth=growth and _GROWTH_DECODER.decode(growth),
        needs_review=bool(review),
        withdrawal=withdrawal and _WITHDRAWAL_DECODER.decode(withdrawal),
    )


def _encode_revisable_columns(capture: CaptureContent) -> dict[str, Any]:
    return {
        "answers": _encode_json(capture.answers),
        "sliders": capture.sliders and _encode_json(capture.sliders),
        "mm_per_px": capture.mm_per_px,
        "photo_type": capture.photo_type,
        "growth": capture.growth and _encode_json(capture.growth),
        "refer": capture.suggests_referral,
    }


def _insert_assessments(db: Db, capture: CaptureContent) -> None:
    for assessment in capture.assessments:
        upsert_row(db, "assessments", capture_id=capture.id, result=_encode_json(assessment))


def _encode_json(value: object) -> str:
    return _ENCODER.encode(value).decode()
