import pytest
from tests.support.thermal_factories import record_simulation

from dermakiosk.datasets.thermal.cohort import read_cases, read_labels
from dermakiosk.errors import KioskError
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.recording.format import Outline, outline_chunk


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("a.dkt;P1;maybe", "benign, malignant"),
        ("b.dkt;P1;benign", "no recording named"),
        ("a.dkt;;benign", "patient is missing"),
        ("a.dkt;P1;benign\na.dkt;P2;BCC", "are the same recording"),
    ],
)
def test_invalid_label_table_error_names_the_cause(tmp_path, rows, cause):
    simulation, _, chunks = record_simulation()
    outline = outline_chunk(Outline(OutlineKind.AUTOMATIC, simulation.lesion_mask))
    (tmp_path / "a.dkt").write_bytes(b"".join([*chunks, outline]))
    (tmp_path / "Labels.csv").write_text(f"Recording;Patient;Biopsy result\n{rows}\n")
    with pytest.raises(KioskError, match=cause):
        read_cases(read_labels([tmp_path]), None, print)
