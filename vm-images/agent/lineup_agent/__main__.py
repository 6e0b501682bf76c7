import gc
import importlib
import os

from .agent import Agent
from .machine import Machine

machine = Machine()
os.chdir(machine.data)
agent = Agent(importlib.import_module("adapter").Engine(machine.data), machine)
# A collection writes to every object that it visits, which would give each clone its own copy of those pages.
gc.freeze()
agent.serve()
