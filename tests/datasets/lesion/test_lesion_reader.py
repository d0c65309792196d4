import csv

import pytest

from dermakiosk.datasets.lesion.reader import read_datasets
from dermakiosk.errors import KioskError
from dermakiosk.lesion.answers import Answers, Region, Sex

ISIC_FILES = [f"images/ISIC_900000{index}.jpg" for index in range(4)]


@pytest.fixture
def read_dataset(tmp_path):
    def read_dataset(table_name, text, file_names):
        for name in (table_name, *file_names):
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).touch()
        (tmp_path / table_name).write_text(text)
        return read_datasets([tmp_path])

    return read_dataset


def test_published_ham10000_gets_the_bundled_split(read_dataset):
    (sample,) = read_dataset(
        "HAM10000_metadata",
        "lesion_id,image_id,dx\nHAM_0003577,ISIC_0024307,nv",
        ["HAM10000_images_part_1/ISIC_0024307.jpg", "truth/ISIC_0024307_segmentation.png"],
    )
    assert sample.source == "ham10000"
    assert sample.split == "test"
    assert sample.mask_path.parent.name == "truth"


def test_published_isic_2017_is_split_by_last_digit(read_dataset):
    samples = read_dataset(
        "ISIC-2017_Training_Part3_GroundTruth.csv",
        "image_id,melanoma,seborrheic_keratosis\n"
        "ISIC_0000004,1.0,0.0\nISIC_0000016,0,0\nISIC_0012095,0.0,1.0",
        [
            "ISIC_0000004.jpg",
            "ISIC_0000004_superpixels.png",
            "ISIC_0000016.jpg",
            "ISIC_0012095.jpg",
        ],
    )
    assert [sample.diagnosis for sample in samples] == ["mel", "nv", "bkl"]
    assert [sample.split for sample in samples] == ["train", "val", "test"]


def test_isic_2018_ground_truth_is_found_in_its_subdirectory(read_dataset):
    (sample,) = read_dataset(
        "ISIC2018_Task3_Training_GroundTruth/ISIC2018_Task3_Training_GroundTruth.csv",
        "image,MEL,NV,BCC,AKIEC,BKL,DF,VASC\nISIC_0024307,0.0,0.0,0.0,1.0,0.0,0.0,0.0",
        ["ISIC2018_Task3_Training_Input/ISIC_0024307.jpg"],
    )
    assert sample.diagnosis == "akiec"
    assert sample.split == "test"


def test_isic_2019_ground_truth_is_joined_with_its_metadata(read_dataset, tmp_path, caplog):
    (tmp_path / "ISIC_2019_Training_Metadata.csv").write_text(
        "image,age_approx,anatom_site_general,lesion_id,sex\n"
        "ISIC_0000015_downsampled,55,upper extremity,MSK_1,female"
    )
    samples = read_dataset(
        "ISIC_2019_Training_GroundTruth.csv",
        "image,MEL,NV,BCC,AK,BKL,DF,VASC,SCC,UNK\nISIC_0000015_downsampled,0,0,0,1,0,0,0,0,0\n"
        "ISIC_9000000,0,0,0,0,0,0,0,1,0\nISIC_9000001,0,0,0,0,0,0,0,0,1",
        ["ISIC_0000015_downsampled.jpg", *ISIC_FILES],
    )
    assert [sample.diagnosis for sample in samples] == ["ak", "scc"]
    assert samples[0].answers == Answers(age=55, region=Region.ARM, sex=Sex.FEMALE)
    assert samples[0].group == "MSK_1"
    assert samples[0].split == "test"
    assert "skipped 1 of 3 rows: no usable diagnosis" in caplog.text


def test_isic_2020_unknown_benign_diagnosis_is_benign(read_dataset):
    samples = read_dataset(
        "ISIC_2020_Training_GroundTruth_v2.csv",
        "image_name,patient_id,sex,age_approx,diagnosis,benign_malignant,target\n"
        "ISIC_9000000,IP_1,male,45,unknown,benign,0\nISIC_9000001,IP_1,male,45,melanoma,malignant,1"
        "\nISIC_9000002,IP_2,male,45,lichenoid keratosis,benign,0",
        ISIC_FILES,
    )
    assert [sample.diagnosis for sample in samples] == ["benign", "mel", "bkl"]
    assert [sample.is_cancer for sample in samples] == [False, True, False]


@pytest.mark.parametrize(
    "header",
    [
        "isic_id,diagnosis_1,diagnosis_3,image_type",
        "isic_id,benign_malignant,diagnosis,image_type",
        "name,meta.clinical.benign_malignant,meta.clinical.diagnosis,meta.acquisition.image_type",
    ],
)
def test_isic_archive_metadata_is_read(read_dataset, caplog, header):
    samples = read_dataset(
        "metadata.csv",
        f'{header}\nISIC_9000000,Malignant,"Melanoma, NOS",dermoscopic\n'
        "ISIC_9000001,Benign,Nevus,clinical: close-up\nISIC_9000002,Benign,,TBP tile: close-up\n"
        "ISIC_9000003,Malignant,Merkel cell carcinoma,dermoscopic",
        ISIC_FILES,
    )
    assert [sample.class_name for sample in samples] == ["mel", "nev"]
    assert "1 of 4 rows: not a close-up" in caplog.text
    assert "1 of 4 rows: no usable diagnosis" in caplog.text


def test_patient_with_a_training_image_is_not_tested(read_dataset):
    samples = read_dataset(
        "labels.csv",
        "image_id,dx,patient_id\nISIC_0000004,nv,p\nISIC_0000005,nv,p",
        ["ISIC_0000004.jpg", "ISIC_0000005.jpg"],
    )
    assert [sample.split for sample in samples] == ["train", "train"]


def test_photos_need_no_patient_column(read_dataset):
    samples = read_dataset("labels.csv", "image_id,dx\na,nev\nb,mel", ["a.jpg", "b.jpg"])
    assert [sample.scene for sample in samples] == ["photo", "photo"]


def test_each_patient_is_in_one_split(read_dataset):
    rows = "".join(f"\n{index};Melanoma;Dermoscopy;p{index // 3}" for index in range(90))
    file_names = [f"{index}.JPG" for index in range(90)]
    samples = read_dataset("Labels.CSV", f"File;Diagnosis;Kind;Patient{rows}", file_names)
    assert len({(sample.group, sample.split) for sample in samples}) == 30
    assert {sample.split for sample in samples} == {"train", "val", "test"}


@pytest.mark.parametrize(
    ("rows", "expected_message"),
    [
        ("a,nv,p,\nc,nv,p,", "no photo named c"),
        ("a,nv,p,\nb,wart,p,", "wart"),
        ("a,mel,p,", "dermoscopy or photo"),
        ("a,nv,p,train\nb,nv,p,test", "two splits"),
        ("a,nv,p,\na,mel,p,", "another diagnosis"),
    ],
)
def test_inconsistent_table_is_rejected(read_dataset, rows, expected_message):
    with pytest.raises(KioskError, match=expected_message):
        read_dataset("labels.csv", f"image_id,dx,patient_id,split\n{rows}", ["a.jpg", "b.jpg"])


def test_photos_with_one_name_are_rejected_unless_identical(read_dataset, tmp_path):
    text, file_names = "image_id,dx\nIMG_1,nv", ["ana/IMG_1.jpg", "rui/IMG_1.jpg"]
    assert len(read_dataset("labels.csv", text, file_names)) == 1
    (tmp_path / file_names[1]).write_bytes(b"another patient")
    with pytest.raises(KioskError, match=r"ana/IMG_1.jpg or .*rui/IMG_1.jpg"):
        read_dataset("labels.csv", text, file_names)


def test_empty_melanoma_cell_is_rejected(read_dataset):
    with pytest.raises(KioskError, match='"melanoma" is empty'):
        read_dataset("labels.csv", "image_id,melanoma,seborrheic_keratosis\na,,0", ["a.jpg"])


def test_bundled_splits_match_the_public_data_and_share_no_group(data):
    samples = {sample.name: sample for sample in read_datasets([data])}
    with (data / "ham10000/split.csv").open() as file:
        assert all(samples[row["image_id"]].split == row["split"] for row in csv.DictReader(file))
    with (data / "pad_ufes_20/folds.csv").open() as file:
        assert all(samples[name[:-4]].fold == int(fold) for name, fold in [*csv.reader(file)][1:])
    assignments = {(sample.group, sample.split, sample.fold) for sample in samples.values()}
    assert len(assignments) == len({sample.group for sample in samples.values()})
