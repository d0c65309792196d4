"""Fits HASCC's PCA and XGBoost, and converts them to a `TreeEnsemble`. Needs no PyTorch."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from xgboost import Booster, XGBClassifier

from dermakiosk.imaging.types import FloatArray, IntArray
from dermakiosk.inference.trees import TreeEnsemble

COMPONENT_COUNT = 375
PAPER_TREE_PARAMETERS: dict[str, Any] = {
    "learning_rate": 0.1,
    "n_estimators": 400,
    "max_depth": 5,
    "gamma": 0.04,
    "subsample": 0.8,
    "colsample_bytree": 0.85,
    "random_state": 27,
}


def fit_pipeline(
    features: FloatArray,
    labels: IntArray,
    class_weights: FloatArray,
    val_features: FloatArray,
    thread_count: int,
) -> dict[str, NDArray[Any]]:
    """Return the PCA's `mean` and `components`, the serialized `booster`, and `val` predictions."""
    pca = PCA(min(COMPONENT_COUNT, len(features) - 1, features.shape[1]), random_state=0)
    trees = XGBClassifier(**PAPER_TREE_PARAMETERS, max_bin=64, n_jobs=thread_count)
    pipeline = make_pipeline(pca, trees)
    pipeline.fit(features, labels, xgbclassifier__sample_weight=class_weights[labels])
    return {
        "val": pipeline.predict_proba(val_features),
        "mean": pca.mean_,
        "components": pca.components_,
        "booster": np.frombuffer(trees.get_booster().save_raw(), np.uint8),
    }


def convert_to_tree_ensemble(pipeline: Mapping[str, NDArray[Any]]) -> TreeEnsemble:
    """Convert `fit_pipeline`'s result.

    In XGBoost's JSON, a leaf has the child index -1, and its value is its split condition.
    """
    booster = Booster(model_file=bytearray(pipeline["booster"]))
    learner = json.loads(booster.save_raw("json"))["learner"]
    trees = learner["gradient_booster"]["model"]["trees"]
    node_counts = [len(tree["left_children"]) for tree in trees]
    roots = np.cumsum([0, *node_counts[:-1]])
    left, feature, condition = (
        np.concatenate([tree[name] for tree in trees])
        for name in ("left_children", "split_indices", "split_conditions")
    )
    is_leaf = left < 0
    left = np.where(is_leaf, np.arange(len(left)), left + roots.repeat(node_counts))
    return TreeEnsemble(
        mean=pipeline["mean"],
        components=np.ascontiguousarray(pipeline["components"]),
        roots=roots,
        left=left.astype(np.int32),
        feature=feature.astype(np.int16),
        threshold=np.where(is_leaf, np.inf, condition).astype(np.float32),
        value=np.where(is_leaf, condition, 0).astype(np.float32),
        intercepts=np.array(json.loads(learner["learner_model_param"]["base_score"])),
    )
