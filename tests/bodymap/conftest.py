import pytest

from dermakiosk.bodymap import Mapper


@pytest.fixture(scope="session")
def mapper():
    return Mapper.load()
