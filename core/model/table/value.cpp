#include "core/model/table/value.h"

#include <cfloat>
#include <charconv>
#include <chrono>
#include <cmath>
#include <fast_float/fast_float.h>

namespace lineup {
namespace {

using Kind = Value::Kind;

constexpr int maxExponent = 200'000; // past any engine's, and small enough for exact arithmetic

bool isDigit(char character)
{
    return uchar(character - '0') < 10;
}

// Reads text from left to right.
struct Cursor {
    std::string_view rest;

    bool take(char character)
    {
        if (!rest.starts_with(character))
            return false;
        rest.remove_prefix(1);
        return true;
    }

    bool take(std::string_view word)
    {
        if (!rest.starts_with(word))
            return false;
        rest.remove_prefix(word.size());
        return true;
    }

    std::string_view digits()
    {
        size_t count = 0;
        while (rest.size() - count >= 8 &&
               fast_float::is_made_of_eight_digits_fast(qFromLittleEndian<quint64>(rest.data() + count)))
            count += 8;
        while (count < rest.size() && isDigit(rest[count]))
            ++count;
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }

    bool twoDigits(int &number, int limit)
    {
        if (rest.size() < 2 || !isDigit(rest[0]) || !isDigit(rest[1]))
            return false;
        number = (rest[0] - '0') * 10 + rest[1] - '0';
        rest.remove_prefix(2);
        return number <= limit;
    }
};

void dropLeadingZeros(std::string_view &digits)
{
    while (digits.starts_with('0'))
        digits.remove_prefix(1);
}

int dropTrailingZeros(std::string_view &digits)
{
    int count = 0;
    for (; digits.ends_with('0'); ++count)
        digits.remove_suffix(1);
    return count;
}

template<typename Float>
bool parseFloat(std::string_view text, double &number)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Float parsed = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), parsed);
    number = parsed;
    return end == text.data() + text.size() &&
           (error == std::errc() || (error == std::errc::result_out_of_range && parsed == 0));
}

bool parseBool(std::string_view text, double &number)
{
    const auto is = [text](std::string_view word) {
        return std::ranges::equal(text, word, {}, [](char letter) { return char(letter | 0x20); });
    };
    const bool isTrue = is("t") || is("true") || text == "1";
    number = isTrue;
    return isTrue || is("f") || is("false") || text == "0";
}

bool parseZone(Cursor &cursor, int &offsetSeconds)
{
    Cursor zone = cursor;
    zone.take(' ');
    if (!zone.take('Z') && !zone.take("UTC")) {
        const bool west = zone.take('-');
        int hours = 0, minutes = 0, seconds = 0;
        if ((!west && !zone.take('+')) || !zone.twoDigits(hours, 23))
            return false;
        for (int *part : {&minutes, &seconds}) {
            if ((zone.take(':') || (!zone.rest.empty() && isDigit(zone.rest[0]))) && !zone.twoDigits(*part, 59))
                return false;
        }
        offsetSeconds = (west ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds);
    }
    cursor = zone;
    return true;
}

// The kind that the spelling shows: Date, Timestamp, Instant, or else Opaque.
Kind parseMoment(std::string_view text, Moment &moment)
{
    Cursor cursor{text};
    const std::string_view yearDigits = cursor.digits();
    int year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0, offsetSeconds = 0;
    if (yearDigits.size() < 4 || yearDigits.size() > 5 || !cursor.take('-') || !cursor.twoDigits(month, 12) ||
        !cursor.take('-') || !cursor.twoDigits(day, 31))
        return Kind::Opaque;
    for (const char digit : yearDigits)
        year = year * 10 + digit - '0';

    Kind kind = Kind::Date;
    if (cursor.rest.size() > 1 && isDigit(cursor.rest[1]) && (cursor.take('T') || cursor.take(' '))) {
        if (!cursor.twoDigits(hour, 23) || !cursor.take(':') || !cursor.twoDigits(minute, 59))
            return Kind::Opaque;
        if (cursor.take(':')) {
            if (!cursor.twoDigits(second, 59))
                return Kind::Opaque;
            if (cursor.take('.')) {
                moment.fraction = cursor.digits();
                if (moment.fraction.empty())
                    return Kind::Opaque;
            }
            dropTrailingZeros(moment.fraction);
        }
        kind = !cursor.rest.empty() && parseZone(cursor, offsetSeconds) ? Kind::Instant : Kind::Timestamp;
    }
    if (year > int(std::chrono::year::max()))
        return Kind::Opaque;
    if (cursor.take(" BC"))
        year = 1 - year;
    const auto date = std::chrono::year(year) / month / day;
    if (!cursor.rest.empty() || !date.ok())
        return Kind::Opaque;
    moment.seconds = qint64(std::chrono::sys_days(date).time_since_epoch().count()) * 86400 + hour * 3600 +
                     minute * 60 + second - offsetSeconds;
    return kind;
}

__extension__ using Nanoseconds = __int128;
constexpr qint64 billion = 1'000'000'000;

// Digits, with up to 9 more after a point, in billionths.
bool parseAmount(Cursor &cursor, Nanoseconds &amount)
{
    const std::string_view whole = cursor.digits();
    const std::string_view fraction = cursor.take('.') ? cursor.digits() : std::string_view();
    if (whole.empty() || whole.size() > 19 || fraction.size() > 9)
        return false;
    amount = 0;
    for (const char digit : whole)
        amount = amount * 10 + (digit - '0');
    for (size_t place = 0; place < 9; ++place)
        amount = amount * 10 + (place < fraction.size() ? fraction[place] - '0' : 0);
    return true;
}

// Counts with their units and a clock's reading, in any number: "1 year 2 mons -3 days +04:05:06.7", "1 day, 2:00:00".
bool parseDuration(std::string_view text, Duration &duration)
{
    struct Unit {
        std::string_view name;
        qint64 months;
        qint64 nanoseconds;
    };
    static constexpr std::array<Unit, 8> units{{{"year", 12, 0},
                                                {"month", 1, 0},
                                                {"mon", 1, 0},
                                                {"day", 0, 86400 * billion},
                                                {"hour", 0, 3600 * billion},
                                                {"minute", 0, 60 * billion},
                                                {"second", 0, billion},
                                                {"ns", 0, 1}}};
    constexpr size_t longest = 200;
    Cursor cursor{text};
    Nanoseconds months = 0;
    Nanoseconds total = 0;
    while (!cursor.rest.empty() && text.size() <= longest) {
        const int sign = !cursor.take('+') && cursor.take('-') ? -1 : 1;
        Nanoseconds amount = 0;
        if (!parseAmount(cursor, amount) || (amount % billion != 0 && !cursor.rest.starts_with(" second")))
            return false;
        if (int minutes = 0; cursor.take(':')) {
            Nanoseconds seconds = 0;
            if (!cursor.twoDigits(minutes, 59) || !cursor.take(':') || !parseAmount(cursor, seconds) ||
                seconds >= Nanoseconds(60) * billion)
                return false;
            total += sign * (amount * 3600 + Nanoseconds(minutes) * 60 * billion + seconds);
        } else {
            const auto isNext = [&cursor](const Unit &unit) { return cursor.take(unit.name); };
            const auto *unit = cursor.take(' ') ? std::ranges::find_if(units, isNext) : units.end();
            if (unit == units.end())
                return false;
            cursor.take('s');
            months += sign * amount / billion * unit->months;
            total += sign * (unit->nanoseconds == billion ? amount : amount / billion * unit->nanoseconds);
        }
        if (!cursor.take(' ') && !cursor.take(", ") && !cursor.rest.empty())
            return false;
    }
    const Nanoseconds rest = (total % billion + billion) % billion;
    duration = {qint64((total - rest) / billion), qint32(rest), qint32(months)};
    return !text.empty() && cursor.rest.empty() && !text.ends_with(' ') && duration.months == months &&
           duration.seconds == (total - rest) / billion;
}

bool isUuid(std::string_view text)
{
    const auto fits = [](uchar character, char pattern) {
        return pattern == '-' ? character == '-' : std::isxdigit(character) != 0;
    };
    return std::ranges::equal(text, std::string_view("00000000-0000-0000-0000-000000000000"), fits);
}

// It fills a new Decimal in place: copying one just after its fields are stored stalls the processor.
bool parseDecimal(std::string_view text, Decimal &decimal)
{
    Cursor cursor{text};
    decimal.negative = cursor.take('-');
    if (!decimal.negative)
        cursor.take('+');
    decimal.head = cursor.digits();
    if (cursor.take('.'))
        decimal.tail = cursor.digits();
    if (decimal.digitCount() == 0)
        return false;
    if (!cursor.rest.empty()) {
        if (!cursor.take('e') && !cursor.take('E'))
            return false;
        const bool negative = !cursor.take('+') && cursor.take('-');
        const std::string_view digits = cursor.digits();
        if (std::from_chars(digits.data(), digits.data() + digits.size(), decimal.exponent).ec != std::errc() ||
            decimal.exponent > maxExponent || !cursor.rest.empty())
            return false;
        decimal.exponent *= negative ? -1 : 1;
    }
    decimal.exponent -= qint32(decimal.tail.size());
    decimal.places = -decimal.exponent;

    dropLeadingZeros(decimal.head);
    if (decimal.head.empty()) {
        std::swap(decimal.head, decimal.tail);
        dropLeadingZeros(decimal.head);
    }
    decimal.exponent += dropTrailingZeros(decimal.tail);
    if (decimal.tail.empty())
        decimal.exponent += dropTrailingZeros(decimal.head);
    if (decimal.head.empty()) {
        decimal.exponent = 0;
        decimal.negative = false;
    }
    return true;
}

Kind parseExact(Value &value)
{
    if (parseDecimal(value.text, value.decimal)) {
        if (value.type != Type::Int)
            return Kind::Exact;
        value.decimal.places = 0;
        return value.decimal.exponent >= 0 ? Kind::Exact : Kind::Opaque;
    }
    return parseFloat<double>(value.text, value.number) && !std::isfinite(value.number) ? Kind::NonFinite
                                                                                        : Kind::Opaque;
}

Kind parse(Value &value)
{
    switch (value.type) {
    case Type::Bool:
        return parseBool(value.text, value.number) ? Kind::Bool : Kind::Opaque;
    case Type::Int:
    case Type::Decimal:
        return parseExact(value);
    case Type::Float:
        return parseFloat<double>(value.text, value.number) ? Kind::Float : Kind::Opaque;
    case Type::Float32:
        return parseFloat<float>(value.text, value.number) ? Kind::Float32 : Kind::Opaque;
    case Type::Bytes:
        return value.text.size() % 2 == 0 && std::ranges::all_of(value.text, [](uchar c) { return std::isxdigit(c); })
                   ? Kind::Bytes
                   : Kind::Opaque;
    case Type::Date:
        return parseMoment(value.text, value.moment);
    case Type::Timestamp:
    case Type::TimestampTz:
        if (parseMoment(value.text, value.moment) == Kind::Opaque)
            return Kind::Opaque;
        return value.type == Type::Timestamp ? Kind::Timestamp : Kind::Instant;
    case Type::Json:
        return Kind::Json;
    case Type::Time:
    case Type::Interval:
        if (!parseDuration(value.text, value.duration))
            return Kind::Opaque;
        return value.type == Type::Time ? Kind::Time : Kind::Interval;
    case Type::Uuid:
        return isUuid(value.text) ? Kind::Uuid : Kind::Opaque;
    case Type::Array:
    case Type::Struct:
    case Type::Map:
        return Kind::Nested;
    default:
        return Kind::Text;
    }
}

} // namespace

std::optional<Decimal> Decimal::parse(std::string_view text)
{
    Decimal decimal;
    return parseDecimal(text, decimal) ? std::optional(decimal) : std::nullopt;
}

bool Decimal::operator==(const Decimal &other) const
{
    if (negative != other.negative || exponent != other.exponent || digitCount() != other.digitCount())
        return false;
    if (head.size() == other.head.size())
        return head == other.head && tail == other.tail;
    return std::string(head).append(tail) == std::string(other.head).append(other.tail);
}

[[gnu::flatten]] Value Value::of(const Cell &cell)
{
    Value value(cell.type, cell.text);
    if (!cell.null)
        value.kind = parse(value);
    return value;
}

Value Value::heldIn(std::string_view text)
{
    Value value(Type::Decimal, text);
    value.kind = parseExact(value);
    if (value.kind == Kind::Exact) {
        // Codes and telephone numbers are not numbers: 01234, +4420.
        const std::string_view unsignedText = text.substr(text.starts_with('-'));
        const bool leadingZero = unsignedText.size() > 1 && unsignedText[0] == '0' && isDigit(unsignedText[1]);
        if (leadingZero || !isDigit(unsignedText.front()) || !isDigit(text.back()))
            value.kind = Kind::Opaque;
    } else if (value.kind == Kind::Opaque) {
        value.kind = parseMoment(text, value.moment);
    }
    return value.kind == Kind::Opaque ? of({text, Type::Text}) : value;
}

double Value::approximate() const
{
    if (kind != Kind::Exact)
        return number;
    double nearest = 0;
    parseFloat<double>(text, nearest);
    const double magnitude = decimal.head.empty() ? 0 : std::clamp(std::abs(nearest), DBL_TRUE_MIN, DBL_MAX);
    return decimal.negative ? -magnitude : magnitude;
}

bool isWellSpelled(const Cell &cell)
{
    if (isNumeric(cell.type) && cell.text.size() < 32) { // Most are digits and a point, too few to overflow a float32.
        Cursor cursor{cell.text};
        cursor.take('-');
        if (!cursor.digits().empty() && cell.type != Type::Int && cursor.take('.'))
            cursor.digits();
        if (cursor.rest.empty() && !cell.text.empty() && isDigit(cell.text.back()))
            return true;
    }
    const bool checked = isNumeric(cell.type) || cell.type == Type::Bool || cell.type == Type::Bytes;
    return !checked || Value::of(cell).kind != Kind::Opaque;
}

} // namespace lineup
