import pytest

from dermakiosk.datasets.lesion.splits import PAD_UFES_20, get_photo_split, get_split


@pytest.mark.parametrize(
    ("name", "group", "expected"),
    [
        ("ISIC_0000000", "ISIC_0000000", "test"),
        ("ISIC_0000001", "ISIC_0000001", "val"),
        ("ISIC_0015719", "IP_3075186", "train"),
        ("ISIC_0053456", "BCN_0000019", "train"),
    ],
)
def test_isic_downloads_get_the_splits_of_the_shipped_models(name, group, expected):
    assert get_split("download", name, group) == expected


def test_only_the_public_photos_have_a_validation_fold():
    assert get_photo_split(PAD_UFES_20, 1) == "val"
    assert get_photo_split("clinic", 1) == "train"
