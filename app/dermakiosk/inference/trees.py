"""PCA and boosted trees in NumPy. A dedicated runtime would use more memory than VGG16 does."""

from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.types import FloatArray, IntArray


@dataclass(frozen=True, kw_only=True)
class TreeEnsemble:
    """All trees share four node arrays. Tree `n` contributes to class `n % len(intercepts)`.

    A node's right child has index `left + 1`. A leaf is its own left child, with an infinite
    threshold. The field names are the array names in `trees.npz`.
    """

    mean: FloatArray
    components: FloatArray
    roots: IntArray
    left: IntArray
    feature: IntArray
    threshold: FloatArray
    value: FloatArray
    intercepts: FloatArray

    def compute_logits(self, features: FloatArray) -> FloatArray:
        """Return the (class count,) logits of one feature vector."""
        # Unlike `@`, einsum starts no BLAS threads, which would compete with LiteRT's.
        projected = np.einsum("ij,j", self.components, features - self.mean)
        nodes, previous_nodes = self.roots, None
        while previous_nodes is None or (nodes != previous_nodes).any():
            is_right = projected[self.feature[nodes]] >= self.threshold[nodes]
            nodes, previous_nodes = self.left[nodes] + is_right, nodes
        leaf_values = self.value[nodes].reshape(-1, len(self.intercepts))
        return np.asarray(self.intercepts + leaf_values.sum(0))
