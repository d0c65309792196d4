from datetime import date, timedelta

import pytest
from tests.support.factories import TODAY, create_biopsy, create_patient

from dermakiosk.domain.biopsy import (
    Margins,
    select_ground_truth_biopsy,
    validate_biopsy_date,
    validate_histology,
)
from dermakiosk.domain.errors import ValidationError


def test_year_one_is_rejected_without_birth_date():
    biopsy = create_biopsy("lesion", "nevus", date(1, 1, 1))
    with pytest.raises(ValidationError, match="125 years"):
        validate_biopsy_date(biopsy, create_patient(birth_date=None), TODAY)


@pytest.mark.parametrize(
    ("diagnoses", "expected"),
    [
        (["nevus", "melanoma", "basal_cell_carcinoma"], "melanoma"),
        (["inconclusive", "nevus", "other_not_malignant"], "nevus"),
        (["inconclusive", "not_biopsied"], None),
    ],
)
def test_ground_truth_is_first_malignant_else_first_conclusive(diagnoses, expected):
    biopsies = [
        create_biopsy("lesion", diagnosis, TODAY + timedelta(index))
        for index, diagnosis in enumerate(diagnoses)
    ]
    selected = select_ground_truth_biopsy(reversed(biopsies))
    assert (selected and selected.diagnosis) == expected


@pytest.mark.parametrize(
    ("diagnosis", "fields", "invalid_field"),
    [
        ("melanoma_in_situ", {"breslow_mm": 0.5}, "breslow_mm"),
        ("melanoma", {"breslow_mm": 80}, "breslow_mm"),
        ("melanoma", {"breslow_mm": float("nan")}, "breslow_mm"),
        ("not_biopsied", {"margins": Margins.CLEAR}, "margins"),
    ],
)
def test_inconsistent_histology_is_rejected(diagnosis, fields, invalid_field):
    with pytest.raises(ValidationError) as error:
        validate_histology(create_biopsy("lesion", diagnosis, **fields))
    assert error.value.field == invalid_field
