import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** A session through a JDBC driver. One whose values need other getters overrides `reader`. */
class JdbcSession implements Session {
    interface Getter {
        Object get(ResultSet result, int column) throws SQLException;
    }

    /** A column's type in a result file, and how its values are fetched. */
    record Reader(String type, Getter getter) {}

    private final String url;
    private Connection connection;
    private volatile Statement statement;
    private ResultSet result;
    private Reader[] readers;

    JdbcSession(String url) throws SQLException {
        this.url = url;
        connection = DriverManager.getConnection(url);
    }

    Reader reader(ResultSetMetaData columns, int column) throws SQLException {
        var type = Cells.Type.of(columns.getColumnType(column), columns.getColumnTypeName(column));
        return new Reader(type.resultType(), type::read);
    }

    @Override
    public String version() throws SQLException {
        return connection.getMetaData().getDatabaseProductVersion();
    }

    @Override
    public List<String> execute(String text) throws SQLException {
        if (connection.isClosed())
            connection = DriverManager.getConnection(url);
        statement = connection.createStatement();
        result = statement.execute(text) ? statement.getResultSet() : null;
        ResultSetMetaData columns = result == null ? null : result.getMetaData();
        readers = new Reader[columns == null ? 0 : columns.getColumnCount()];
        var header = new ArrayList<String>();
        for (int i = 0; i < readers.length; i++) {
            readers[i] = reader(columns, i + 1);
            header.addAll(List.of(columns.getColumnLabel(i + 1), readers[i].type()));
        }
        return header;
    }

    @Override
    public Object[] next() throws SQLException {
        if (result == null || !result.next())
            return null;
        var row = new Object[readers.length];
        for (int i = 0; i < row.length; i++)
            row[i] = readers[i].getter().get(result, i + 1);
        return row;
    }

    @Override
    public void finish() throws SQLException {
        Statement open = statement;
        statement = null;
        if (open != null)
            open.close();
    }

    @Override
    public void cancel() throws SQLException {
        Statement running = statement;
        if (running != null)
            running.cancel();
    }

    @Override
    public void close() throws SQLException {
        if (!connection.isClosed() && !connection.getAutoCommit())
            connection.rollback();
        connection.close();
    }

    @Override
    public void insert(String text, Path file, List<String> types) throws SQLException, IOException {
        Cells.insert(connection, text, file, types);
    }
}
