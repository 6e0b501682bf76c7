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
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** JDBC values to and from the rows of docs/protocol.md. */
final class Cells {
    private static final int INSERTED_ROWS = 8192;

    private Cells() {}

    enum Type {
        BOOL, INT, DECIMAL, FLOAT32, FLOAT, BYTES, DATE, TIMESTAMP, TIMESTAMPTZ, JSON, TEXT;

        static Type of(int sqlType) {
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
                case Types.ARRAY -> JSON;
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
                case JSON -> unwrap(result.getArray(column));
                // java.sql.Date would move days before 1582 to another calendar.
                case DATE, TIMESTAMP, TEXT -> result.getString(column);
            };
        }
    }

    private static Object unwrap(Object value) throws SQLException {
        if (!(value instanceof java.sql.Array array))
            return value;
        var items = (Object[]) array.getArray();
        var unwrapped = new Object[items.length];
        for (int i = 0; i < items.length; i++)
            unwrapped[i] = unwrap(items[i]);
        return unwrapped;
    }

    private static String spell(Object value) {
        if (value instanceof BigDecimal decimal)
            return decimal.toPlainString();
        if (value instanceof byte[] bytes)
            return HexFormat.of().formatHex(bytes);
        if (value instanceof OffsetDateTime moment)
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(moment);
        if (value instanceof Object[] items)
            return Arrays.stream(items).map(Cells::json).collect(Collectors.joining(",", "[", "]"));
        return value.toString();
    }

    private static String json(Object value) {
        if (value == null)
            return "null";
        String text = spell(value);
        if (value instanceof Object[] || value instanceof Boolean
            || value instanceof Number && Character.isDigit(text.charAt(text.length() - 1)))
            return text;
        var quoted = new StringBuilder("\"");
        for (char c : text.toCharArray())
            quoted.append(c < ' ' || c == '"' || c == '\\' ? "\\u" + HexFormat.of().toHexDigits(c) : String.valueOf(c));
        return quoted.append('"').toString();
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
                text.append(row[i] == null ? "\\N" : escape(spell(row[i]))).append(i + 1 < row.length ? '\t' : '\n');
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
