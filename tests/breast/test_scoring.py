import numpy as np
import pytest

from dermakiosk.breast.scoring import fuse_logits


@pytest.mark.parametrize(("logits", "expected"), [([np.log(3)], 0.75), ([2, -2, 0], 0.5)])
def test_fusion_accepts_any_number_of_logits(logits, expected):
    assert fuse_logits(np.array(logits)) == pytest.approx(expected)
