import time

from lineup_agent.adapter import Table
from lineup_agent.mongo import SHELL_NAME, MongoAdapter
from lineup_agent.process import Server
from pymongo import WriteConcern


class Engine(MongoAdapter):
    def serve(self) -> Server:
        # Diagnostic data capture would sample the server every second.
        options = "--bind_ip=127.0.0.1 --nounixsocket --quiet --setParameter=diagnosticDataCollectionEnabled=false"
        return Server("mongod", f"--dbpath={self.folder}", *options.split())

    def start(self) -> str:
        version = super().start()
        return f"{version} (debug build)" if self.client.server_info()["debug"] else version

    def load(self, table: Table) -> None:
        super().load(table)
        self.client.admin.command("fsync")

    def flush(self) -> None:
        # A write that changes nothing still waits for the journal, and is far cheaper than the command `fsync`.
        self.client.admin.get_collection("lineup", write_concern=WriteConcern(j=True)).delete_one({})

    def end_operations(self) -> None:
        admin = self.client.admin
        while operations := list(admin.aggregate([{"$currentOp": {}}, {"$match": {"appName": SHELL_NAME}}])):
            for operation in operations:
                admin.command("killOp", op=operation["opid"])
            time.sleep(0.05)

    def data_size(self) -> int:
        sizes = self.client.lineup.command("dbStats")
        return int(sizes["storageSize"] + sizes["indexSize"])
