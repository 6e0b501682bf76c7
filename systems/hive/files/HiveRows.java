import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.FetchFormatter;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;

/** Hive's rows as Java's values. Its own formatter makes a line of text, in which NULL is a word. */
public final class HiveRows implements FetchFormatter<Object[]> {
    @Override
    public void initialize(Configuration settings, Properties properties) {}

    @Override
    public void close() {}

    @Override
    public Object[] convert(Object row, ObjectInspector type) {
        return fields(row, (StructObjectInspector) type).toArray();
    }

    static String resultType(String type) {
        return switch (type.split("[(<]")[0]) {
            case "boolean" -> "bool";
            case "tinyint", "smallint", "int", "bigint" -> "int";
            case "float" -> "float32";
            case "double" -> "float";
            case "binary" -> "bytes";
            case "timestamp with local time zone" -> "timestamptz";
            case "interval_year_month", "interval_day_time" -> "interval";
            case "decimal", "date", "timestamp", "array", "map", "struct" -> type.split("[(<]")[0];
            default -> "text";
        };
    }

    private static List<Object> fields(Object row, StructObjectInspector type) {
        return type.getAllStructFieldRefs().stream()
            .map(field -> plain(type.getStructFieldData(row, field), field.getFieldObjectInspector())).toList();
    }

    private static Object plain(Object value, ObjectInspector type) {
        return value == null ? null : switch (type) {
            case PrimitiveObjectInspector simple -> simple(simple.getPrimitiveJavaObject(value));
            case ListObjectInspector list -> list.getList(value) == null ? null
                : list.getList(value).stream().map(item -> plain(item, list.getListElementObjectInspector())).toList();
            case MapObjectInspector map -> {
                var pairs = new LinkedHashMap<>();
                map.getMap(value).forEach((key, item) ->
                    pairs.put(plain(key, map.getMapKeyObjectInspector()), plain(item, map.getMapValueObjectInspector())));
                yield pairs;
            }
            case StructObjectInspector struct -> {
                List<String> names = struct.getAllStructFieldRefs().stream().map(StructField::getFieldName).toList();
                boolean isNamed = names.stream().anyMatch(name -> !name.matches("col\\d+"));
                yield new Values.Fields(isNamed ? names : null, fields(value, struct));
            }
            case UnionObjectInspector union -> plain(union.getField(value), union.getObjectInspectors().get(union.getTag(value)));
            default -> value;
        };
    }

    private static Object simple(Object value) {
        return switch (value) {
            case HiveDecimal decimal -> decimal.bigDecimalValue();
            case Date date -> LocalDate.ofEpochDay(date.toEpochDay());
            case Timestamp moment -> LocalDateTime.ofEpochSecond(moment.toEpochSecond(), moment.getNanos(), ZoneOffset.UTC);
            case TimestampTZ moment -> Instant.ofEpochSecond(moment.getEpochSecond(), moment.getNanos());
            case HiveIntervalYearMonth months -> Period.ofMonths(months.getTotalMonths());
            case HiveIntervalDayTime span -> Duration.ofSeconds(span.getTotalSeconds(), span.getNanos());
            case null, default -> value;
        };
    }
}
