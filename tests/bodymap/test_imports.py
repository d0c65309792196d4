import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("module", "library"), [("domain.spot_map", "numpy"), ("presentation.bodymap", "cv2")]
)
def test_stored_types_and_wording_do_not_load_slow_libraries(module, library):
    script = f"import sys, dermakiosk.{module}; sys.exit('{library}' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
