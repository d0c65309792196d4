"""Open tasks, and the kiosk's suggestions compared with this clinic's biopsies."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.domain.biopsy import BIOPSY_WINDOW, Biopsy, select_ground_truth_biopsy
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.task import get_task_rank
from dermakiosk.domain.worklist import TaskCounts, WorklistEntry, WorklistSection
from dermakiosk.records.repositories import tasks
from dermakiosk.records.repositories.biopsies import list_all_biopsies
from dermakiosk.records.repositories.captures import find_last_suggestion
from dermakiosk.records.repositories.lesions import find_lesion
from dermakiosk.records.repositories.patients import load_patient
from dermakiosk.records.repositories.settings import load_overdue_limits


@dataclass(frozen=True, kw_only=True)
class ConfusionCounts:
    """Lesions with a conclusive biopsy, by the kiosk's last suggestion before it.

    A lesion without a biopsy is not counted, so a cancer that everyone missed is absent.
    """

    referred_malignant: int
    missed_malignant: int
    referred_not_malignant: int
    not_referred_not_malignant: int
    without_verdict: int


@dataclass(frozen=True)
class WorklistService:
    _store: AuthorizedStore

    def count_tasks(self) -> TaskCounts:
        with self._store.read_transaction() as db:
            return tasks.count_tasks(db, self._store.now().date(), load_overdue_limits(db))

    def list_tasks(
        self, section: WorklistSection, offset: int = 0, limit: int = 200
    ) -> list[WorklistEntry]:
        """Return one page of a section, the most pressing first."""
        today = self._store.now().date()
        with self._store.read_transaction() as db:
            limits = load_overdue_limits(db)
            return [
                WorklistEntry(
                    task,
                    load_patient(db, task.patient_id),
                    find_lesion(db, task.lesion_id),
                    task.is_overdue(today, limits),
                )
                for task in tasks.list_tasks(db, section, today, limits, offset, limit)
            ]

    def find_top_tasks(self, patients: Iterable[Patient]) -> dict[str, WorklistEntry]:
        """Map the id of each patient who has open tasks to the most pressing of them."""
        today, entries = self._store.now().date(), {}
        patients_by_id = {patient.id: patient for patient in patients}
        with self._store.read_transaction(Permission.CAPTURE) as db:
            limits = load_overdue_limits(db)
            for task in sorted(tasks.list_patient_tasks(db, patients_by_id), key=get_task_rank):
                if task.patient_id not in entries:
                    entries[task.patient_id] = WorklistEntry(
                        task,
                        patients_by_id[task.patient_id],
                        find_lesion(db, task.lesion_id),
                        task.is_overdue(today, limits),
                    )
        return entries

    def compute_confusion_counts(self) -> ConfusionCounts:
        counts: Counter[tuple[bool | None, bool | None]] = Counter()
        biopsies_by_lesion: defaultdict[str, list[Biopsy]] = defaultdict(list)
        with self._store.read_transaction() as db:
            for biopsy in list_all_biopsies(db):
                biopsies_by_lesion[biopsy.lesion_id].append(biopsy)
            ground_truths = map(select_ground_truth_biopsy, biopsies_by_lesion.values())
            for biopsy in filter(None, ground_truths):
                # Format 1 accepted any year, so the window may begin before date.min.
                first_day = max(biopsy.taken_on, date.min + BIOPSY_WINDOW) - BIOPSY_WINDOW
                refer = find_last_suggestion(db, biopsy.lesion_id, first_day, biopsy.taken_on)
                counts[refer, biopsy.diagnosis.is_malignant] += 1
        return ConfusionCounts(
            referred_malignant=counts[True, True],
            missed_malignant=counts[False, True],
            referred_not_malignant=counts[True, False],
            not_referred_not_malignant=counts[False, False],
            without_verdict=counts[None, True] + counts[None, False],
        )
