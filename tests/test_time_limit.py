import sys
import threading
import time

import pytest

from wordlab.errors import BotFault
from wordlab.time_limit import TooSlow, limited


def test_results_and_errors_come_back():
    assert limited(lambda: 6 * 7) == 42
    with pytest.raises(BotFault, match="raised ZeroDivisionError"):
        limited(lambda: 1 / 0)
    with pytest.raises(BotFault, match="raised SystemExit"):
        limited(sys.exit)


@pytest.mark.parametrize("caught", [ValueError, Exception, BaseException])
def test_a_runaway_really_stops_whatever_it_catches(caught):
    laps = [0]

    def runaway():
        while True:
            try:
                while True:
                    laps[0] += 1
            except caught:
                pass

    with pytest.raises(TooSlow):
        limited(runaway, 0.05)
    time.sleep(0.2)
    before = laps[0]
    time.sleep(0.05)
    assert laps[0] == before


def test_blocked_code_is_left_behind():
    with pytest.raises(TooSlow):
        limited(threading.Event().wait, 0.05)
