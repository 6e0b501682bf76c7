#pragma once

#include "core/model/table/table.h"

// What a cell's text means.
namespace lineup {

// An exact number of any size: the digits of `head` and then `tail`, times 10 to the `exponent`. They have no leading
// or trailing zero, so equal numbers have equal digits. Zero has none.
struct Decimal {
    std::string_view head;
    std::string_view tail;
    qint32 exponent = 0;
    qint32 places = 0; // as spelled, with trailing zeros
    bool negative = false;

    static std::optional<Decimal> parse(std::string_view text);

    [[nodiscard]] qint64 digitCount() const { return qint64(head.size() + tail.size()); }
    // As spelled: 0.0100 has 3.
    [[nodiscard]] qint64 significantDigits() const { return head.empty() ? 0 : digitCount() + exponent + places; }
    bool operator==(const Decimal &other) const;
};

// A date or a time, on the clock of UTC.
struct Moment {
    qint64 seconds = 0;        // since 1970
    std::string_view fraction; // its digits, without trailing zeros
    bool operator==(const Moment &) const = default;
};

// An interval, or a time of day. In UTC a day has 24 hours, but a month has no fixed length.
struct Duration {
    qint64 seconds = 0;
    qint32 nanoseconds = 0; // to add; never negative
    qint32 months = 0;
    bool operator==(const Duration &) const = default;
};

// It points into its cell's text.
struct Value {
    enum class Kind : quint8 {
        Null,
        Bool,
        Exact,
        NonFinite, // NaN or an infinity in an exact type
        Float,
        Float32,
        Text,
        Bytes,
        Date,
        Timestamp,
        Instant,
        Json,
        Time,
        Interval,
        Uuid,
        Nested,
        Opaque, // not spelled as its type asks, such as the date 'infinity'
    };

    Kind kind = Kind::Null;
    Type type = Type::Text;
    std::string_view text;
    double number = 0; // Bool, NonFinite, Float, Float32
    Decimal decimal;   // Exact
    Moment moment;     // Date, Timestamp, Instant
    Duration duration; // Time, Interval

    static Value of(const Cell &cell);
    // The number or time that a text holds, or else the text.
    static Value heldIn(std::string_view text);

    [[nodiscard]] bool isFloat() const { return kind == Kind::Float || kind == Kind::Float32; }
    [[nodiscard]] bool isNumber() const { return kind >= Kind::Exact && kind <= Kind::Float32; }
    [[nodiscard]] bool isTime() const { return kind >= Kind::Date && kind <= Kind::Instant; }
    [[nodiscard]] bool isDuration() const { return kind == Kind::Time || kind == Kind::Interval; }
    // The nearest double. An exact number never becomes an infinity, nor zero unless it is.
    [[nodiscard]] double approximate() const;

private:
    // An aggregate would be cleared whole for each cell, which takes a sixth of a comparison's time.
    Value(Type cellType, std::string_view cellText) : type(cellType), text(cellText) {}
};

// False for a boolean, a number or bytes that cannot be read. Engines have odd dates, so those always pass.
bool isWellSpelled(const Cell &cell);

} // namespace lineup
