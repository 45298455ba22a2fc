import pytest

from tests.game.conftest import words as words
from tests.page.driver import Device


@pytest.fixture
def device():
    device = Device()
    yield device
    device.close()
