"""One client measures at a time."""

import pytest

pytestmark = pytest.mark.vm


def test_a_turn_pauses_other_guests_and_makes_other_clients_wait(connect):
    one, other = connect(), connect()
    one.ok("start", slot="a", dataset="hits:10k")
    one.ok("start", slot="b", dataset="hits:10k")
    one.ok("take-turn")
    waiting = other.begin("SELECT 2", dataset="hits:10k")
    assert b"waiting for a measurement" in other.next(waiting)[1]
    for slot, resting in ("ba", "ab"):
        assert one.value("SELECT 1", slot=slot, dataset="hits:10k") == "1"
        assert one.instances()[resting]["state"] == "paused"
    assert not other.instances()
    one.ok("end-turn")
    assert other.finish(waiting).rows == [["2"]]

    one.ok("take-turn")
    waiting = other.open("take-turn")
    assert b"waiting for a measurement" in other.next(waiting)[1]
    one.close()
    assert other.finish(waiting).reply["ticket"]
