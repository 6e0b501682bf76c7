import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** JDBC values to and from the rows of docs/protocol.md. */
final class Cells {
    private static final int INSERTED_ROWS = 8192;
    private static final List<String> UNITS = List.of("year", "month", "day", "hour", "minute", "second");

    private Cells() {}

    enum Type {
        BOOL, INT, DECIMAL, FLOAT32, FLOAT, BYTES, DATE, TIMESTAMP, TIMESTAMPTZ, TIME, INTERVAL, UUID, ARRAY, STRUCT, JSON, TEXT;

        static Type of(int sqlType, String name) {
            if (name.equals("UUID") || name.equals("JSON"))
                return valueOf(name);
            if (sqlType != Types.ARRAY && (name.startsWith("INTERVAL") || name.startsWith("ROW(")))
                return name.startsWith("ROW(") ? STRUCT : INTERVAL;
            return switch (sqlType) {
                case Types.BOOLEAN -> BOOL;
                case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> INT;
                case Types.DECIMAL, Types.NUMERIC -> DECIMAL;
                case Types.REAL -> FLOAT32;
                case Types.FLOAT, Types.DOUBLE -> FLOAT;
                case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> BYTES;
                case Types.DATE -> DATE;
                case Types.TIMESTAMP -> TIMESTAMP;
                case Types.TIMESTAMP_WITH_TIMEZONE -> TIMESTAMPTZ;
                case Types.TIME -> TIME;
                case Types.ARRAY -> ARRAY;
                default -> TEXT;
            };
        }

        String resultType() {
            return name().toLowerCase(Locale.ROOT);
        }

        Object read(ResultSet result, int column) throws SQLException {
            return switch (this) {
                case BOOL, INT, DECIMAL, FLOAT32, FLOAT -> result.getObject(column);
                case BYTES -> result.getBytes(column);
                case TIMESTAMPTZ -> result.getObject(column, OffsetDateTime.class);
                case INTERVAL -> interval(result.getString(column), result.getMetaData().getColumnTypeName(column));
                case ARRAY -> items(result.getArray(column));
                case STRUCT -> fields(result.getObject(column, ResultSet.class));
                // java.sql.Date would move days before 1582 to another calendar.
                case DATE, TIME, TIMESTAMP, UUID, JSON, TEXT -> result.getString(column);
            };
        }
    }

    /** From the standard's "1-2" or "-3 04:05", whose parts only the type's name tells. */
    private static String interval(String text, String type) {
        if (text == null)
            return null;
        String sign = text.matches("[^0-9]*-.*") ? "-" : "";
        int unit = 0;
        while (!type.startsWith("INTERVAL " + UNITS.get(unit).toUpperCase(Locale.ROOT)))
            unit++;
        var parts = new StringJoiner(" ");
        for (var number = Pattern.compile("[0-9.]+").matcher(text); number.find();)
            parts.add(sign + number.group() + " " + UNITS.get(unit++) + "s");
        return parts.toString();
    }

    private static String items(java.sql.Array array) throws SQLException {
        if (array == null)
            return null;
        var items = new StringJoiner(",", "[", "]");
        try (ResultSet rows = array.getResultSet()) {
            while (rows.next())
                items.add(json(rows, 2));
        }
        return items.toString();
    }

    private static String fields(ResultSet row) throws SQLException {
        if (row == null || !row.next())
            return null;
        var fields = new StringJoiner(",", "{\"$row\":[", "]}");
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++)
            fields.add(json(row, column));
        return fields.toString();
    }

    private static String json(ResultSet row, int column) throws SQLException {
        Type type = Type.of(row.getMetaData().getColumnType(column), row.getMetaData().getColumnTypeName(column));
        Object value = type.read(row, column);
        return value == null ? "null" : Values.json(type.resultType(), Values.spell(value));
    }

    private static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
    }

    private static String unescape(String cell) {
        if (cell.indexOf('\\') < 0)
            return cell;
        var text = new StringBuilder();
        for (int i = 0; i < cell.length(); i++) {
            int known = cell.charAt(i) == '\\' ? "0tnrbfv".indexOf(cell.charAt(++i)) : -1;
            text.append(known < 0 ? cell.charAt(i) : "\0\t\n\r\b\f\013".charAt(known));
        }
        return text.toString();
    }

    static String encode(List<Object[]> rows) {
        var text = new StringBuilder();
        for (Object[] row : rows) {
            for (int i = 0; i < row.length; i++)
                text.append(row[i] == null ? "\\N" : escape(Values.spell(row[i])))
                    .append(i + 1 < row.length ? '\t' : '\n');
        }
        return text.toString();
    }

    private static String javaFloat(String cell) {
        return cell.replace("nan", "NaN").replace("inf", "Infinity");
    }

    private static Object parameter(String cell, String datasetType) {
        return switch (datasetType) {
            case "bool" -> Boolean.valueOf(cell);
            case "int16", "int32", "int64" -> Long.valueOf(cell);
            case "float32" -> Float.valueOf(javaFloat(cell));
            case "float64" -> Double.valueOf(javaFloat(cell));
            case "decimal" -> new BigDecimal(cell);
            case "bytes" -> HexFormat.of().parseHex(cell);
            case "timestamptz" -> OffsetDateTime.parse(cell.replace(' ', 'T'));
            default -> unescape(cell);
        };
    }

    /** Runs an INSERT with a parameter for each column, in batches, for each row of a dataset's file. */
    static void insert(Connection connection, String text, Path file, List<String> types)
        throws SQLException, IOException {
        connection.setAutoCommit(false);
        try (PreparedStatement insert = connection.prepareStatement(text); var lines = Files.newBufferedReader(file)) {
            String line = lines.readLine();
            for (long count = 1; line != null; count++) {
                String[] row = line.split("\t", -1);
                for (int i = 0; i < row.length; i++)
                    insert.setObject(i + 1, row[i].equals("\\N") ? null : parameter(row[i], types.get(i)));
                insert.addBatch();
                line = lines.readLine();
                if (line == null || count % INSERTED_ROWS == 0) {
                    insert.executeBatch();
                    connection.commit();
                }
            }
        } finally {
            connection.setAutoCommit(true);
        }
    }
}
