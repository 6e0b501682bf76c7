import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.function.Function;
import org.apache.ignite.Ignition;
import org.apache.ignite.calcite.CalciteQueryEngineConfiguration;
import org.apache.ignite.configuration.ClientConnectorConfiguration;
import org.apache.ignite.configuration.DataRegionConfiguration;
import org.apache.ignite.configuration.DataStorageConfiguration;
import org.apache.ignite.configuration.IgniteConfiguration;
import org.apache.ignite.configuration.SqlConfiguration;
import org.apache.ignite.spi.discovery.isolated.IsolatedDiscoverySpi;

/** One node that looks for no others, and sessions with it through the thin driver. */
public final class IgniteNode extends JdbcSession {
    private IgniteNode(String url) throws SQLException {
        super(url);
    }

    public static void main(String[] arguments) throws IOException {
        var region = new DataRegionConfiguration().setMaxSize(Long.getLong("lineup.region.mib") << 20);
        Ignition.start(new IgniteConfiguration()
            .setWorkDirectory(Path.of("work").toAbsolutePath().toString())
            .setLocalHost("127.0.0.1")
            .setDiscoverySpi(new IsolatedDiscoverySpi())
            .setConnectorConfiguration(null)
            .setClientConnectorConfiguration(new ClientConnectorConfiguration().setHost("127.0.0.1").setHandshakeTimeout(0))
            .setMetricsLogFrequency(0)
            // A paused or emulated guest would look like a node that hangs.
            .setSystemWorkerBlockedTimeout(0)
            .setDataStorageConfiguration(new DataStorageConfiguration().setDefaultDataRegionConfiguration(region))
            .setSqlConfiguration(new SqlConfiguration()
                .setQueryEnginesConfiguration(new CalciteQueryEngineConfiguration().setDefault(true))));
        Bridge.serve(arguments[0], IgniteNode::new);
    }

    @Override
    public void insert(String cache, Path file, List<String> types) throws IOException {
        Streamer.load(cache, file, types);
    }

    /** The driver has no JDBC type for many of the engine's, and its texts drop fractions and move days before 1582. */
    @Override
    Reader reader(ResultSetMetaData columns, int column) throws SQLException {
        return switch (String.valueOf(columns.getColumnClassName(column))) {
            case "java.lang.Float" -> new Reader("float32", ResultSet::getObject);
            case "java.sql.Date" -> moment("date", LocalDateTime::toLocalDate);
            case "java.sql.Time" -> moment("time", LocalDateTime::toLocalTime);
            case "java.sql.Timestamp" -> moment("timestamp", whole -> whole);
            case "java.time.Period", "java.time.Duration" -> new Reader("interval", ResultSet::getObject);
            case "java.util.UUID" -> new Reader("uuid", ResultSet::getObject);
            case "java.util.List" -> new Reader("array", IgniteNode::value);
            case "java.util.Map" -> new Reader("map", IgniteNode::value);
            case "[B", "byte[]" -> new Reader("bytes", ResultSet::getBytes);
            default -> columns.getColumnType(column) == Types.OTHER ? new Reader("mixed", IgniteNode::tagged)
                                                                    : super.reader(columns, column);
        };
    }

    private static Reader moment(String type, Function<LocalDateTime, Object> part) {
        return new Reader(type, (result, column) -> {
            if (!(result.getObject(column) instanceof Date date))
                return result.getObject(column);
            Instant instant = date instanceof Timestamp exact ? exact.toInstant() : Instant.ofEpochMilli(date.getTime());
            return part.apply(LocalDateTime.ofInstant(instant, ZoneOffset.UTC));
        });
    }

    private static Object value(ResultSet result, int column) throws SQLException {
        return withRows(result.getObject(column));
    }

    /** An ARRAY is a list, so a Java array is a ROW. */
    private static Object withRows(Object value) {
        return switch (value) {
            case Object[] fields -> new Values.Fields(null, Arrays.stream(fields).map(IgniteNode::withRows).toList());
            case List<?> items -> items.stream().map(IgniteNode::withRows).toList();
            case null, default -> value;
        };
    }

    private static String tagged(ResultSet result, int column) throws SQLException {
        Object value = value(result, column);
        return value == null ? null : Values.typeOf(value) + ":" + Values.spell(value);
    }
}
