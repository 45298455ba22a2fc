import pytest

from tests.page.driver import Device


@pytest.fixture
def device():
    device = Device()
    yield device
    device.close()
