import json

import pytest
from tests.support.labelled_photos import write_labelled_dataset

from dermakiosk.cli.main import main
from dermakiosk.lesion.classes import CANCERS


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    return write_labelled_dataset(
        tmp_path_factory.mktemp("data") / "clinic", "dermoscopy", ["test"]
    )


@pytest.fixture
def run_evaluate(dataset, capsys):
    def run_evaluate(recipe, *options):
        arguments = ["evaluate", recipe, "--data", dataset, "--format", "json", *options]
        assert main(list(map(str, arguments))) == 0
        return json.loads(capsys.readouterr().out)["clinic"]

    return run_evaluate


@pytest.fixture
def run_assess(dataset, capsys):
    def run_assess(*options):
        """Return the result of `assess` by diagnosis."""
        paths = sorted(dataset.glob("*.jpg"))
        arguments = ["assess", *paths, "--kind", "dermoscopy", "--format", "jsonl", *options]
        main(list(map(str, arguments)))
        results = map(json.loads, capsys.readouterr().out.splitlines())
        diagnoses = (path.stem.removeprefix("dermoscopy0") for path in paths)
        return dict(zip(diagnoses, results, strict=True))

    return run_assess


def test_sensitivity_matches_the_referrals_of_assess(run_evaluate, run_assess, dataset, tmp_path):
    results = run_assess("--answers", dataset / "labels.csv")
    referrals = [results[name]["refer"] for name in CANCERS & results.keys()]
    report = run_evaluate("dermoscopy", "--out", tmp_path)
    sensitivity = report["sensitivity"]
    assert report["pictures"] == 7
    assert sensitivity["value"] == pytest.approx(sum(referrals) / 3, abs=1e-4)
    assert sensitivity["high"] - sensitivity["low"] > 0.5  # There are three cancers.
    assert (tmp_path / "clinic.png").exists()


def test_hascc_accuracy_matches_the_scores_of_assess(run_evaluate, run_assess):
    scores = {name: r["probabilities"] for name, r in run_assess("--method", "hascc").items()}
    correct_count = sum(max(row, key=row.get) == name for name, row in scores.items())
    accuracy = run_evaluate("hascc")["balanced_accuracy"]["value"]
    assert accuracy == pytest.approx(correct_count / 7, abs=1e-4)


def test_outline_overlaps_the_reference_masks(run_evaluate):
    assert 0.6 < run_evaluate("outline")["jaccard"]["value"] < 1


def test_check_retakes_dark_copies_and_not_the_originals(run_evaluate):
    report = run_evaluate("check")
    assert report["retaken"]["value"] == 0
    assert report["dark_with_that_reason"]["value"] == 1


def test_empty_split_is_named(dataset, capsys):
    assert main(["evaluate", "dermoscopy", "--data", str(dataset), "--split", "val"]) == 1
    assert 'split "val"' in capsys.readouterr().err
