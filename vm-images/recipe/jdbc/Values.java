import java.math.BigDecimal;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** Java's values as the cells of a result file. */
final class Values {
    /** A struct. Without names it is a row, whose fields count by their place. */
    record Fields(List<String> names, List<?> values) {}

    private Values() {}

    static String typeOf(Object value) {
        return switch (value) {
            case Boolean _ -> "bool";
            case Byte _, Short _, Integer _, Long _ -> "int";
            case BigDecimal _ -> "decimal";
            case Float _ -> "float32";
            case Double _ -> "float";
            case byte[] _ -> "bytes";
            case LocalDate _, java.sql.Date _ -> "date";
            case LocalTime _, Time _ -> "time";
            case LocalDateTime _, Timestamp _ -> "timestamp";
            case OffsetDateTime _, Instant _ -> "timestamptz";
            case Period _, Duration _ -> "interval";
            case UUID _ -> "uuid";
            case Collection<?> _, Object[] _ -> "array";
            case Map<?, ?> _ -> "map";
            case Fields _ -> "struct";
            default -> "text";
        };
    }

    static String spell(Object value) {
        return switch (value) {
            case String text -> text;
            case BigDecimal decimal -> decimal.toPlainString();
            case byte[] bytes -> HexFormat.of().formatHex(bytes);
            case LocalTime time -> DateTimeFormatter.ISO_LOCAL_TIME.format(time);
            case Time time -> spell(new Timestamp(time.getTime()).toLocalDateTime().toLocalTime());
            case LocalDateTime moment -> moment.toLocalDate() + " " + spell(moment.toLocalTime());
            case OffsetDateTime moment -> DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(moment);
            case Instant moment -> spell(moment.atOffset(ZoneOffset.UTC));
            case Period period -> period.toTotalMonths() + " months " + period.getDays() + " days";
            case Duration duration -> BigDecimal.valueOf(duration.getNano(), 9)
                .add(BigDecimal.valueOf(duration.getSeconds())).stripTrailingZeros().toPlainString() + " seconds";
            case Object[] items -> spell(Arrays.asList(items));
            case Collection<?> items -> items.stream().map(Values::json).collect(Collectors.joining(",", "[", "]"));
            case Map<?, ?> map -> "{\"$map\":"
                + spell(map.entrySet().stream().map(pair -> Arrays.asList(pair.getKey(), pair.getValue())).toList()) + "}";
            case Fields fields -> fields.names() == null ? "{\"$row\":" + spell(fields.values()) + "}" : named(fields);
            default -> value.toString();
        };
    }

    private static String named(Fields fields) {
        var members = new ArrayList<String>();
        for (String name : fields.names())
            members.add(json(name.startsWith("$") ? "$" + name : name) + ":" + json(fields.values().get(members.size())));
        return "{" + String.join(",", members) + "}";
    }

    private static String json(Object value) {
        return value == null ? "null" : json(typeOf(value), spell(value));
    }

    /** A cell within another: exact numbers, floats with an exponent, and tags for other types. */
    static String json(String type, String text) {
        if (type.equals("float") && Character.isDigit(text.charAt(text.length() - 1)))
            return text.contains("E") ? text : text + "e0";
        if (List.of("bool", "int", "decimal", "array", "struct", "map").contains(type))
            return text;
        var quoted = new StringBuilder("\"");
        for (char c : text.toCharArray())
            quoted.append(c < ' ' || c == '"' || c == '\\' ? "\\u" + HexFormat.of().toHexDigits(c) : String.valueOf(c));
        quoted.append('"');
        return type.equals("text") ? quoted.toString() : "{\"$" + type + "\":" + quoted + "}";
    }
}
