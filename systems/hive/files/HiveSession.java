import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hive.common.util.HiveVersionInfo;

/** Hive's compiler, its metastore and Tez in one process. Settings are Java's system properties. */
public final class HiveSession implements Session {
    private final HiveConf settings = new HiveConf();
    private final SessionState state;
    private final LinkedList<Object> fetched = new LinkedList<>();
    private volatile IDriver driver;
    private int width;

    private HiveSession(String unusedUrl) {
        for (String name : System.getProperties().stringPropertyNames()) {
            if (name.matches("(hive|tez|datanucleus|javax\\.jdo)\\..*"))
                settings.set(name, System.getProperty(name));
        }
        settings.set(SerDeUtils.LIST_SINK_OUTPUT_FORMATTER, HiveRows.class.getName());
        state = SessionState.start(new SessionState(settings));
    }

    public static void main(String[] arguments) throws IOException {
        Bridge.serve(arguments[0], HiveSession::new);
    }

    @Override
    public String version() {
        return HiveVersionInfo.getVersion();
    }

    @Override
    public List<String> execute(String text) throws SQLException {
        String statement = text.strip().replaceFirst(";\\z", "");
        String[] words = statement.split("\\s+");
        CommandProcessor processor = CommandProcessorFactory.get(words, settings);
        driver = processor instanceof IDriver compiler ? compiler : null;
        try {
            processor.run(driver == null ? statement.substring(words[0].length()).strip() : statement);
        } catch (CommandProcessorException error) {
            throw new SQLException(error.getMessage());
        }
        var header = new ArrayList<String>();
        if (driver != null && driver.getFetchTask() != null) {
            for (var column : driver.getSchema().getFieldSchemas())
                header.addAll(List.of(column.getName(), HiveRows.resultType(column.getType())));
        }
        width = header.size() / 2;
        return header;
    }

    @Override
    public Object[] next() throws IOException {
        if (width == 0 || fetched.isEmpty() && (!driver.getResults(fetched) || fetched.isEmpty()))
            return null;
        Object row = fetched.removeFirst();
        return row instanceof Object[] values ? values : row.toString().split("\t", width);
    }

    @Override
    public void finish() {
        IDriver open = driver;
        driver = null;
        fetched.clear();
        if (open != null)
            open.close();
    }

    /** Closing a driver that is at work aborts its tasks. */
    @Override
    public void cancel() {
        IDriver running = driver;
        if (running != null)
            running.close();
    }

    @Override
    public void close() throws IOException {
        finish();
        state.close();
    }
}
