import os
import time
from typing import Any

from lineup_agent.adapter import Result, Table
from lineup_agent.java import java_options
from lineup_agent.renaming import AsciiNames
from lineup_agent.spark import SparkAdapter
from py4j.protocol import Py4JError
from pyspark.sql import SparkSession


class Engine(SparkAdapter):
    errors = (Py4JError,)
    names = AsciiNames()

    def open(self) -> Any:
        heap, *options = java_options()
        settings = {
            "spark.master": "local[*]",
            "spark.driver.host": "127.0.0.1",
            "spark.driver.memory": heap.removeprefix("-Xmx"),
            "spark.driver.extraJavaOptions": " ".join(options),
            "spark.driver.maxResultSize": 0,
            "spark.sql.warehouse.dir": self.warehouse,
            "spark.sql.shuffle.partitions": os.cpu_count(),
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            # A restored guest's clock has jumped, and Spark would give its only executor up for lost.
            "spark.network.timeout": "36500d",
        }
        return SparkSession.builder.config(map=settings).getOrCreate()

    def version(self) -> str:
        return str(self.spark.version)

    def name_of(self, table: Table) -> str:
        return self.identifier(self.names[table.name])

    def query(self, text: str, limit: int) -> Result:
        try:
            return super().query(text, limit)
        finally:
            # A cancelled job fails at once, but a task that does not listen would keep its core from later queries.
            while self.cancelled.is_set() and self.has_running_tasks():
                time.sleep(0.05)

    def has_running_tasks(self) -> bool:
        executors = self.spark.sparkContext._jsc.sc().statusTracker().getExecutorInfos()
        return any(executor.numRunningTasks() for executor in executors)

    def cancel(self) -> None:
        self.spark.sparkContext.cancelAllJobs()
