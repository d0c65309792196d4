import pytest

from dermakiosk.lesion.answer_aliases import parse_region
from dermakiosk.lesion.answers import Answers, Region, Sex
from dermakiosk.lesion.answers_reader import get_photo_key, read_answers
from dermakiosk.presentation.labels import REGION_LABELS
from dermakiosk.tables import TableError


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def read_csv(tmp_path, warnings):
    def read_csv(text):
        (tmp_path / "answers.csv").write_text(text)
        return read_answers(tmp_path / "answers.csv", on_warning=warnings.append)

    return read_csv


def test_answers_are_keyed_by_file_stem(read_csv):
    text = "IMG_ID;Age;Region;grew;bleed;fitspatrick\nC:\\x\\Mole.1.PNG;55;FACE;UNK;True;3.0"
    expected = Answers(age=55, region=Region.FACE, bleed=True, skin_type=3)
    assert read_csv(text) == {get_photo_key("mole.1.jpg"): expected}


@pytest.mark.parametrize("header", ["Phototype", "fitzpatrick_skin_type", "Fototipo"])
@pytest.mark.parametrize("value", ["6", "VI", "Type VI"])
def test_skin_type_aliases_are_recognized(read_csv, header, value):
    assert read_csv(f"img_id,{header}\na,{value}")["a"].skin_type == 6


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Left palm", "palm"),
        ("sole of foot", "sole"),
        ("toenails", "nail"),
        ("Uña", "nail"),
        ("planta", "sole"),
        ("vulva", "mucosa"),
        ("Lower leg", "shin"),
        ("lower arm", "forearm"),
        ("back of hand", "hand"),
        ("Espalda", "back"),
        ("elbow", None),
        ("neck or chest", None),
    ],
)
def test_region_aliases_are_recognized(read_csv, text, expected):
    assert read_csv(f"img_id,region\na,{text}")["a"].region == expected


@pytest.mark.parametrize("region", Region)
def test_region_value_and_screen_label_are_recognized(region):
    assert parse_region(region.value) is region
    assert parse_region(REGION_LABELS[region]) is region


@pytest.mark.parametrize(("other", "expected"), [("F", Sex.MALE), ("H", Sex.FEMALE), ("", None)])
def test_sex_m_is_resolved_from_the_other_rows(read_csv, warnings, other, expected):
    assert read_csv(f"img_id,sex\na,M\nb,{other}")["a"].sex is expected
    assert any("mujer" in warning for warning in warnings) == (expected is None)


@pytest.mark.parametrize(
    ("rows", "expected_message"),
    [("a,300,", "between 0 and 125"), ("a,40,perhaps", "perhaps"), ("a,1,\nA.jpg,2,", "earlier")],
)
def test_invalid_answers_are_rejected(read_csv, rows, expected_message):
    with pytest.raises(TableError, match=expected_message):
        read_csv(f"img_id,age,grew\n{rows}")


def test_unused_columns_and_values_are_reported(read_csv, warnings):
    read_csv("img_id,age,region,itch,grew,hurt,changed,Tone,sex\na,1,elbow,,,,,dark,2")
    assert "no column for bleed, elevation" in warnings[0]
    assert 'ignored: "Tone"' in warnings[1]
    assert "elbow" in warnings[2]
    assert "sex count as unknown: 2" in warnings[3]
