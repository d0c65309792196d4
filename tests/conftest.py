import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = ["tests.support.clinic_fixtures"]

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("quick", derandomize=True, max_examples=30, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def data():
    """The directory of the public data sets, which are not part of the repository."""
    default_directory = Path(__file__).resolve().parents[2] / "shared" / "data"
    directory = Path(os.environ.get("DERMAKIOSK_DATA", default_directory))
    if not directory.is_dir():
        pytest.skip("The public data is absent; set DERMAKIOSK_DATA to its directory.")
    return directory


@pytest.fixture(scope="session")
def synthetic_lesion():
    """A (600, 800, 3) rendered lesion that passes the bundled quality check."""
    from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, render_lesion

    return render_lesion(SyntheticLesionParameters(seed=3))


@pytest.fixture(scope="session")
def assessor():
    from dermakiosk.lesion.assessor import Assessor

    return Assessor()
