import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.ignite.Ignite;
import org.apache.ignite.Ignition;
import org.apache.ignite.cache.QueryEntity;
import org.apache.ignite.configuration.CacheConfiguration;
import org.apache.ignite.lang.IgniteUuid;

/** Fills a table through Ignite's bulk loader. An INSERT would be planned again for each pattern of NULLs. */
final class Streamer {
    private static final Pattern ESCAPE = Pattern.compile("\\\\([0tnrbfv\\\\])");

    private Streamer() {}

    /** The cache is that of a table without a primary key, whose rows Ignite keys by an id of its own. */
    @SuppressWarnings("unchecked")
    static void load(String cache, Path file, List<String> types) throws IOException {
        Ignite node = Ignition.ignite();
        CacheConfiguration<?, ?> configuration = node.cache(cache).getConfiguration(CacheConfiguration.class);
        QueryEntity table = configuration.getQueryEntities().iterator().next();
        List<String> fields = List.copyOf(table.getFields().keySet());
        try (var streamer = node.dataStreamer(cache); var lines = Files.newBufferedReader(file)) {
            streamer.keepBinary(true);
            for (String line; (line = lines.readLine()) != null;) {
                String[] cells = line.split("\t", -1);
                var row = node.binary().builder(table.getValueType());
                for (int i = 0; i < cells.length; i++) {
                    if (!cells[i].equals("\\N"))
                        row.setField(fields.get(i), value(cells[i], types.get(i)));
                }
                streamer.addData(IgniteUuid.randomUuid(), row.build());
            }
        }
    }

    private static Object value(String cell, String type) {
        return switch (type) {
            case "bool" -> Boolean.valueOf(cell);
            case "int16" -> Short.valueOf(cell);
            case "int32" -> Integer.valueOf(cell);
            case "int64" -> Long.valueOf(cell);
            case "float32" -> Float.valueOf(javaFloat(cell));
            case "float64" -> Double.valueOf(javaFloat(cell));
            case "decimal" -> new BigDecimal(cell);
            case "bytes" -> HexFormat.of().parseHex(cell);
            case "date" -> new Date(LocalDate.parse(cell).toEpochDay() * 86_400_000);
            case "timestamp", "timestamptz" ->
                Timestamp.from(LocalDateTime.parse(cell.replace("+00", "").replace(' ', 'T')).toInstant(ZoneOffset.UTC));
            default -> ESCAPE.matcher(cell).replaceAll(escape ->
                Matcher.quoteReplacement("" + "\0\t\n\r\b\f\013\\".charAt("0tnrbfv\\".indexOf(escape.group(1)))));
        };
    }

    private static String javaFloat(String cell) {
        return cell.replace("nan", "NaN").replace("inf", "Infinity");
    }
}
