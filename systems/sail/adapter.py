from importlib import metadata
from typing import Any

from lineup_agent.spark import SparkAdapter
from pysail.spark import SparkConnectServer
from pyspark.sql import SparkSession


class Engine(SparkAdapter):
    def open(self) -> Any:
        self.server = SparkConnectServer("127.0.0.1", 50051)
        self.server.start()
        return SparkSession.builder.remote("sc://127.0.0.1:50051").create()

    def version(self) -> str:
        return metadata.version("pysail")

    def stop(self) -> None:
        super().stop()
        self.server.stop()

    def cancel(self) -> None:
        self.spark.interruptAll()
