import shutil

import pytest
from tests.support.synthetic_chests import write_dmr_dataset

from dermakiosk.datasets.breast.cohort import BreastSample, read_cohort, read_samples
from dermakiosk.errors import KioskError


def write_label_table(directory, text):
    (directory / "a.png").touch()
    (directory / "labels.csv").write_text(text)


def test_dmr_directories_give_one_image_for_each_position(tmp_path):
    write_dmr_dataset(tmp_path, 3)
    path = tmp_path / "healthy/T0000.1.1.S.2013-01-08.00.txt"
    for prefix in ("T0000.1.1.D", "T0000.1.3.S", "T0009.1.1.S"):
        shutil.copy(path, path.with_name(f"{prefix}.2013-01-08.00.txt"))
    cohort = read_cohort(read_samples([tmp_path]), print)
    assert cohort.samples[0] == BreastSample(
        path=path, patient_id="t0000", is_frontal=True, is_positive=False, month="2013-01"
    )
    assert [sample.is_positive for sample in cohort.samples] == [False, True, True, False, False]
    assert cohort.rejected_count == 1, "T0009 is a duplicate of T0000"


@pytest.mark.parametrize("month", ["2012-10", "10/2012", "Oct-12", "October 2012", "2012-10-08"])
def test_label_table_accepts_common_month_spellings(tmp_path, month):
    write_label_table(tmp_path, f"File;Patient;View;Label;Date\na.png;7;Front;SICK;{month}")
    expected = BreastSample(
        path=tmp_path / "a.png", patient_id="7", is_frontal=True, is_positive=True, month="2012-10"
    )
    assert read_samples([tmp_path]) == [expected]


def test_file_name_is_case_insensitive_and_date_order_applies(tmp_path):
    write_label_table(tmp_path, "file,patient,view,label,date\nA.PNG,7,front,sick,3/4/2013")
    assert read_samples([tmp_path], date_order="mdy")[0].month == "2013-03"


@pytest.mark.parametrize("patient_id", ["", "n/a", "NaN", "#REF!"])
def test_unknown_patient_id_is_rejected(tmp_path, patient_id):
    write_label_table(tmp_path, f"file,patient,view,label\na.png,{patient_id},front,sick")
    with pytest.raises(KioskError, match="row 2: the patient is missing"):
        read_samples([tmp_path])


def test_patient_with_two_labels_is_rejected(tmp_path):
    rows = "file,patient,view,label\na.png,7,frontal,sick\na.png,7,side,healthy"
    write_label_table(tmp_path, rows)
    with pytest.raises(KioskError, match="both healthy and sick"):
        read_samples([tmp_path])


def test_public_data_set_is_read(data):
    samples = read_samples([data / "thermal/breast"])
    assert len(samples) == 388
    assert len({sample.patient_id for sample in samples if sample.is_positive}) == 91
