"""The notebook rules of the DataFrame family, on a real engine."""

import pytest

pytestmark = pytest.mark.process


def test_python_runs_as_in_a_notebook(private, connect):
    connect(workspace="notebook")  # Without a VM, saving it would lose its variables.

    def query(text):
        return private("query", "polars", text, "--dataset", "hits:10k", "--workspace", "notebook", "--json").json

    assert query("few = hits.lazy().head(3)")["columns"] == []
    assert query("print('hello')\nfew.select(pl.len())")["rows"] == [["3"]]
    assert query("{'big': 2**70, 'nothing': None}")["rows"] == [[str(2**70), None]]
    message = query("x = 1\nx / 0")["error"]["message"]
    assert "ZeroDivisionError" in message and "line 2" in message and "lineup_agent" not in message
    assert "SystemExit" in query("raise SystemExit")["error"]["message"]
    assert query("x")["rows"] == [["1"]]
