"""Smoke tests, which fail when a rename or a schema change breaks `benchmarks/`."""

import importlib
from pathlib import Path

import benchmarks.measurement
import pytest
from benchmarks import synthetic_clinic

from dermakiosk.domain.worklist import WorklistSection

PATIENT_COUNT = 20
OPTIONAL_PACKAGES = {"autokeras", "lightgbm", "skimage", "timm", "torch", "xgboost"}
BENCHMARKS_DIRECTORY = Path(benchmarks.measurement.__file__).parent
MODULE_NAMES = sorted(
    ".".join(path.relative_to(BENCHMARKS_DIRECTORY.parent).with_suffix("").parts)
    for path in BENCHMARKS_DIRECTORY.rglob("*.py")
    if path.stem != "__init__"
)


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    directory = tmp_path_factory.mktemp("benchmarks") / "clinic"
    synthetic_clinic.build_clinic(directory, PATIENT_COUNT)
    with synthetic_clinic.open_clinic(directory) as clinic:
        yield clinic.sign_in(synthetic_clinic.ACCOUNT_NAME, synthetic_clinic.PASSWORD)


def test_modules_import_unless_optional_package_is_missing():
    missing_packages = set()
    for module_name in MODULE_NAMES:
        try:
            importlib.import_module(module_name)
        except ModuleNotFoundError as error:
            missing_packages.add(error.name)
    assert missing_packages <= OPTIONAL_PACKAGES


def test_synthetic_clinic_passes_verification(session):
    report = session.storage.verify_records()
    assert report.errors == ()
    assert report.visit_count == 1 + (PATIENT_COUNT - 1) * synthetic_clinic.VISITS_PER_PATIENT


@pytest.mark.parametrize("section", WorklistSection)
def test_synthetic_clinic_fills_worklist_section(session, section):
    assert session.worklist.list_tasks(section)
