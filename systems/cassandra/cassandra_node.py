"""What Cassandra's own scripts would run. Maven Central has only its jars."""

from pathlib import Path

from lineup_agent.java import java_options
from lineup_agent.process import Server, run

HERE = Path(__file__).parent
JARS = Path("/usr/local/lib/java")
JAVA = "/opt/conda/lib/jvm/bin/java"
JMX_PORT = "7199"
OPENED = {
    "java.base": "java.io java.lang java.lang.module java.lang.reflect java.math java.net java.nio java.util"
    " java.util.concurrent java.util.concurrent.atomic jdk.internal.loader jdk.internal.math jdk.internal.misc"
    " jdk.internal.module jdk.internal.ref jdk.internal.reflect jdk.internal.util.jar sun.nio.ch",
    "java.management": "com.sun.jmx.remote.security",
    "java.management.rmi": "com.sun.jmx.remote.internal.rmi",
    "java.rmi": "sun.rmi.registry sun.rmi.server",
    "java.sql": "java.sql",
    "jdk.management": "com.sun.management.internal",
}
COMMON = [
    *(f"--add-opens={module}/{name}=ALL-UNNAMED" for module, names in OPENED.items() for name in names.split()),
    f"--class-path={JARS}/*",
    f"-Dlogback.configurationFile={HERE / 'logback.xml'}",
    "-Djava.net.preferIPv4Stack=true",
    "-Dfile.encoding=UTF-8",
]


def serve(folder: Path) -> Server:
    properties = {
        "config": (HERE / "cassandra.yaml").as_uri(),
        "storagedir": folder,
        "logdir": "/var/log",
        "triggers_dir": folder,
        "jmx.local.port": JMX_PORT,
        # There are no other nodes to wait for.
        "skip_wait_for_gossip_to_settle": 0,
        "ring_delay_ms": 0,
        "shutdown_announce_in_ms": 0,
    }
    return Server(
        JAVA,
        *java_options(0.4),
        *COMMON,
        f"-javaagent:{next(JARS.glob('jamm-*.jar'))}",
        "-Djdk.attach.allowAttachSelf=true",
        "-Dchronicle.analytics.disable=true",
        "-Dcassandra-foreground=yes",
        *(f"-Dcassandra.{name}={value}" for name, value in properties.items()),
        "org.apache.cassandra.service.CassandraDaemon",
    )


def nodetool(*arguments: str) -> str:
    quick = ["-Xmx128m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]
    return run(JAVA, *quick, *COMMON, "org.apache.cassandra.tools.NodeTool", "-p", JMX_PORT, *arguments)
