import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.ResultKind;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.TableResult;
import org.apache.flink.table.api.internal.TableEnvironmentInternal;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.operations.Operation;
import org.apache.flink.table.operations.QueryOperation;
import org.apache.flink.table.operations.command.SetOperation;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.types.Row;
import org.apache.flink.types.RowKind;
import org.apache.flink.util.CloseableIterator;

/** A mini cluster that outlives its jobs, and sessions that share one catalogue. Settings are properties under "flink.". */
public final class FlinkSession implements Session {
    private static final Configuration SETTINGS = new Configuration();
    private static final GenericInMemoryCatalog CATALOG = new GenericInMemoryCatalog("lineup");

    private final TableEnvironmentInternal tables;
    private volatile JobClient job;
    private CloseableIterator<Row> rows;

    private FlinkSession(String unusedUrl) {
        var settings = EnvironmentSettings.newInstance().withConfiguration(new Configuration(SETTINGS)).inBatchMode();
        tables = (TableEnvironmentInternal) TableEnvironment.create(settings.build());
        tables.registerCatalog("lineup", CATALOG);
        tables.useCatalog("lineup");
    }

    public static void main(String[] arguments) throws Exception {
        for (String name : System.getProperties().stringPropertyNames()) {
            if (name.startsWith("flink."))
                SETTINGS.setString(name.substring("flink.".length()), System.getProperty(name));
        }
        var cluster = new MiniClusterConfiguration.Builder().setConfiguration(SETTINGS).setCommonBindAddress("127.0.0.1");
        new MiniCluster(cluster.build()).start();
        Bridge.serve(arguments[0], FlinkSession::new);
    }

    @Override
    public String version() {
        return EnvironmentInformation.getVersion();
    }

    @Override
    public List<String> execute(String text) throws SQLException {
        try {
            Operation operation = tables.getParser().parse(text).getFirst();
            // Flink leaves SET to its clients.
            if (operation instanceof SetOperation set && set.getKey().isPresent()) {
                tables.getConfig().set(set.getKey().get(), set.getValue().orElseThrow());
                return List.of();
            }
            TableResult result = tables.executeInternal(operation);
            job = result.getJobClient().orElse(null);
            if (result.getResultKind() == ResultKind.SUCCESS || job != null && !(operation instanceof QueryOperation)) {
                result.await();
                return List.of();
            }
            rows = result.collect();
            var header = new ArrayList<String>();
            for (var column : result.getResolvedSchema().getColumns())
                header.addAll(List.of(column.getName(), resultType(column.getDataType().getLogicalType())));
            return header;
        } catch (Exception error) {
            throw worded(error);
        }
    }

    @Override
    public Object[] next() throws SQLException {
        try {
            if (rows == null || !rows.hasNext())
                return null;
        } catch (RuntimeException error) {
            throw worded(error);
        }
        Row row = rows.next();
        if (row.getKind() != RowKind.INSERT)
            throw new SQLException("This result takes back rows that it has given. Run the query in batch mode.");
        return fields(row).toArray();
    }

    @Override
    public void finish() throws Exception {
        CloseableIterator<Row> open = rows;
        rows = null;
        job = null;
        if (open != null)
            open.close();
    }

    @Override
    public void cancel() {
        JobClient running = job;
        if (running != null)
            running.cancel();
    }

    @Override
    public void close() throws Exception {
        finish();
    }

    /** The first message often says only that a job failed, and the last one why. */
    private static SQLException worded(Throwable error) {
        Throwable cause = error;
        while (cause.getCause() != null)
            cause = cause.getCause();
        String first = String.valueOf(error.getMessage());
        String last = cause.getMessage() == null ? cause.toString() : cause.getMessage();
        return new SQLException(first.contains(last) ? first : first + "\n" + last);
    }

    private static List<Object> fields(Row row) {
        return IntStream.range(0, row.getArity()).mapToObj(index -> plain(row.getField(index))).toList();
    }

    private static Object plain(Object value) {
        return switch (value) {
            case Row row -> {
                List<String> names = List.copyOf(row.getFieldNames(true));
                boolean isNamed = names.stream().anyMatch(name -> !name.startsWith("EXPR$"));
                yield new Values.Fields(isNamed ? names : null, fields(row));
            }
            case Object[] items -> Arrays.stream(items).map(FlinkSession::plain).toList();
            case Map<?, ?> map -> {
                var pairs = new HashMap<>();
                map.forEach((key, item) -> pairs.put(plain(key), plain(item)));
                yield pairs;
            }
            case null, default -> value;
        };
    }

    private static String resultType(LogicalType type) {
        return switch (type.getTypeRoot()) {
            case BOOLEAN -> "bool";
            case TINYINT, SMALLINT, INTEGER, BIGINT -> "int";
            case DECIMAL -> "decimal";
            case FLOAT -> "float32";
            case DOUBLE -> "float";
            case BINARY, VARBINARY -> "bytes";
            case DATE -> "date";
            case TIME_WITHOUT_TIME_ZONE -> "time";
            case TIMESTAMP_WITHOUT_TIME_ZONE -> "timestamp";
            case TIMESTAMP_WITH_LOCAL_TIME_ZONE -> "timestamptz";
            case INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> "interval";
            case ARRAY -> "array";
            case MAP, MULTISET -> "map";
            case ROW -> "struct";
            default -> "text";
        };
    }
}
