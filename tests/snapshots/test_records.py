import json
import re
import shutil
from pathlib import Path

import pytest
from tests.snapshots.commands import (
    assert_matches_snapshot,
    list_key_paths,
    parse_csv_header,
    read_workbook_headers,
    run_command,
)

FORMAT_1_CLINIC = Path(__file__).parents[1] / "records" / "formats" / "1" / "clinic"


@pytest.fixture(scope="module")
def run_records(tmp_path_factory):
    clinic = shutil.copytree(FORMAT_1_CLINIC, tmp_path_factory.mktemp("records") / "clinic")
    options = ("--clinic", clinic, "--user", "Clinic Administrator")
    return lambda *arguments: run_command(
        "records", *arguments, *options, stdin="a long enough password\n"
    )


def list_files(directory, pattern="*"):
    return sorted(path for path in directory.rglob(pattern) if path.is_file())


def list_file_names(directory):
    return [path.relative_to(directory).as_posix() for path in list_files(directory)]


def read_csv_headers(directory):
    return {
        path.relative_to(directory).as_posix(): parse_csv_header(path.read_text("utf-8"))
        for path in list_files(directory, "*.csv")
    }


def test_workbook_export_keeps_its_headers_files_and_json_keys(run_records, tmp_path):
    run_records("export", tmp_path / "all.xlsx")
    sections = read_workbook_headers(tmp_path / "all.xlsx") | {"files": list_file_names(tmp_path)}
    for path in list_files(tmp_path, "*.json"):
        sections[path.name] = list_key_paths(json.loads(path.read_bytes()))
    assert_matches_snapshot("export-xlsx", sections)


def test_csv_export_keeps_its_files_and_headers(run_records, tmp_path):
    run_records("export", tmp_path / "all.csv")
    assert_matches_snapshot("export-csv", read_csv_headers(tmp_path))


def test_training_set_keeps_its_headers(run_records, tmp_path):
    run_records("training-set", tmp_path / "set")
    assert_matches_snapshot("training-set", read_csv_headers(tmp_path))


def test_live_workbook_keeps_its_headers(run_records, tmp_path):
    run_records("workbook", tmp_path)
    workbook = list_files(tmp_path, "*.xlsx")[0]
    assert_matches_snapshot("workbook", read_workbook_headers(workbook))


def test_backup_keeps_its_manifest_keys(run_records, tmp_path):
    run_records("backup", tmp_path)
    (manifest,) = tmp_path.glob("*/manifest-*.json")
    assert_matches_snapshot("backup", {"manifest": sorted(json.loads(manifest.read_bytes()))})


def test_audit_keeps_its_columns(run_records):
    header = run_records("audit").splitlines()[0]
    assert_matches_snapshot("audit", {"table": re.split(r"\s{2,}", header.strip())})
