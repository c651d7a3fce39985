import signal

import pytest

from stillroom.agent.cancelling import cancelled_by_ctrl_c
from stillroom.core.errors import CancelledError


def test_ctrl_c_reaches_the_work_on_other_threads():
    earlier = signal.getsignal(signal.SIGINT)
    with pytest.raises(KeyboardInterrupt), cancelled_by_ctrl_c() as cancel:
        signal.raise_signal(signal.SIGINT)
    with pytest.raises(CancelledError):
        cancel.check()
    assert signal.getsignal(signal.SIGINT) is earlier
