"""A script keeps its instance from one statement to the next."""

import json
import time

import pytest
from agent.caller import CANCEL, EVENT

pytestmark = pytest.mark.vm
COUNT = "SELECT count(*) FROM hits"


class Script:
    def __init__(self, session, slot=""):
        self.session = session
        self.slot = slot
        self.stream = session.open("reserve", system="sqlite", slot=slot)
        self.key = None

    def event(self):
        kind, payload = self.session.next(self.stream)
        assert kind == EVENT, payload
        return json.loads(payload)

    def granted(self):
        self.key = self.event()["reservation"]
        return self

    def begin(self, text):
        return self.session.begin(text, slot=self.slot, reservation=self.key)

    def ask(self, text):
        return self.session.finish(self.begin(text))

    def release(self):
        self.session.send(self.stream, CANCEL)


def test_no_other_call_comes_between_a_scripts_statements(connect):
    one, other = connect(workspace="w"), connect(workspace="w")
    script = Script(one).granted()
    script.ask("CREATE TABLE t AS SELECT 1 AS n")
    waiting = [session.begin("SELECT n FROM t") for session in (one, other)]
    time.sleep(3)  # An idle instance would be paused by now.
    assert other.instances()[""]["state"] == "busy"
    assert "no longer reserved" in other.ask("DELETE FROM t", reservation=script.key).error["message"]
    assert "no longer reserved" in one.ask("SELECT 1", slot="b", reservation=script.key).error["message"]
    assert script.ask("SELEC").error["kind"] == "engine"
    script.ask("UPDATE t SET n = 2")
    assert "t" in [table["name"] for table in one.ok("schema", reservation=script.key)["tables"]]
    script.release()
    assert [one.finish(waiting[0]).rows, other.finish(waiting[1]).rows] == [[["2"]], [["2"]]]
    assert "no longer reserved" in script.ask("SELECT 1").error["message"]
    one.ok("reset")

    Script(one).granted()
    queued = Script(other)
    one.close()
    assert queued.granted().ask(COUNT).rows == [["10000"]]


def test_a_measurement_lets_a_script_finish_and_holds_up_the_next(connect):
    one, measurer, late = connect(), connect(), connect()
    one.ok("start")
    script = Script(one).granted()
    turn = measurer.open("take-turn")
    measurer.ok("status")
    held_up = Script(late)
    assert held_up.event()["detail"] == "waiting for a measurement"
    assert script.ask("SELECT 1").rows == [["1"]]
    measurer.ok("status")
    assert not measurer.unread[turn]
    script.release()
    assert measurer.finish(turn).reply["ticket"]
    assert Script(measurer).granted().ask("SELECT 2").rows == [["2"]]
    assert one.instances()[""]["state"] == "paused"
    measurer.ok("end-turn")
    assert held_up.granted().ask("SELECT 3").rows == [["3"]]


def test_scripts_that_do_not_fit_in_memory_together_take_turns(connect):
    session = connect("pool.memory_mib = 300\npool.warm_spares = false")
    first, second, third = (Script(session, slot).granted() for slot in "abc")
    first.ask("CREATE TEMP TABLE t AS SELECT 5 AS n")
    waiting = second.begin("SELECT 2")
    assert json.loads(session.next(waiting)[1])["detail"] == "waiting for memory"
    assert first.ask("SELECT n FROM t").rows == [["5"]]
    assert "pid" not in session.instances()["b"]
    first.release()
    assert session.finish(waiting).rows == [["2"]]
    # One that is kept without being used gives way in the end, and still stays in memory.
    assert third.ask("SELECT 3").rows == [["3"]]
    assert "pid" in session.instances()["b"]


def test_an_aside_leaves_no_trace(connect):
    session = connect("pool.restore_after_error = true")

    def facts(text, **request):
        reply = session.ask(text, **request).reply
        return reply["pristine"], reply["first_after_restore"]

    assert facts(COUNT, aside=True) == (True, True)
    session.ok("stop")
    assert session.instances()[""]["state"] == "stopped"
    assert facts("DELETE FROM hits") == (True, True)
    assert facts(COUNT, aside=True) == (False, False)
    assert session.ask("SELEC", aside=True).error["kind"] == "engine"
    assert session.value(COUNT) == "0"
    session.ok("stop")
    assert facts(COUNT) == (False, True)
    session.ok("reset")
    assert facts(COUNT) == (True, True)
