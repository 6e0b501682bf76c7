#include "core/verdict/cells.h"

#include "core/verdict/canonical.h"
#include "core/verdict/nestedcells.h"

#include <cfloat>
#include <charconv>
#include <cmath>
#include <mpdecimal.h>

namespace lineup {
namespace {

using Kind = Value::Kind;
using Agreement = std::optional<Rules>;

constexpr double exactWholeFloats = 1e12; // whole floats below it must be equal

Agreement when(bool condition, Rules rules = {})
{
    return condition ? Agreement(rules) : std::nullopt;
}

bool sameNumber(double a, double b)
{
    return a == b || (std::isnan(a) && std::isnan(b));
}

bool isRounded(const Value &value)
{
    return value.kind == Kind::Exact && value.decimal.places >= 4 && value.decimal.significantDigits() >= 3;
}

double halfOfLastPlace(const Value &value)
{
    return 0.5 * std::pow(10.0, -value.decimal.places);
}

// More than reading two numbers as doubles can have moved them apart.
double roundingSlack(double magnitude)
{
    return 4 * DBL_EPSILON * magnitude + DBL_MIN;
}

struct DeleteDecimal {
    void operator()(mpd_t *decimal) const { mpd_del(decimal); }
};

bool exactlyWithin(const std::string &a, const std::string &b, const std::string &distance)
{
    mpd_context_t context;
    mpd_maxcontext(&context);
    uint32_t status = 0;
    const auto read = [&](const std::string &text) {
        std::unique_ptr<mpd_t, DeleteDecimal> decimal(q_check_ptr(mpd_qnew()));
        mpd_qset_string(decimal.get(), text.c_str(), &context, &status);
        return decimal;
    };
    const auto difference = read(a);
    mpd_qsub(difference.get(), difference.get(), read(b).get(), &context, &status);
    mpd_qabs(difference.get(), difference.get(), &context, &status);
    return mpd_qcmp(difference.get(), read(distance).get(), &status) <= 0;
}

bool roundsTo(const Value &other, const Value &rounded)
{
    if (!isRounded(rounded))
        return false;
    const double a = rounded.approximate();
    const double b = other.approximate();
    const double half = halfOfLastPlace(rounded);
    const double excess = std::abs(a - b) - half;
    if (std::abs(excess) > roundingSlack(std::max({std::abs(a), std::abs(b), half})))
        return excess < 0;
    return exactlyWithin(std::string(rounded.text), other.isFloat() ? spellDouble(b) : std::string(other.text),
                         "5e-" + std::to_string(rounded.decimal.places + 1));
}

bool hasNoFraction(const Value &value)
{
    return value.kind == Kind::Exact ? value.decimal.exponent >= 0 : value.number == std::trunc(value.number);
}

// `first` is the nearest double to `a`, and `b` is a float.
bool withinTolerance(const Value &a, double first, const Value &b, const Tolerance &tolerance)
{
    const double magnitude = std::max(std::abs(first), std::abs(b.number));
    // Noise does not move a value by 1. A tolerance that the user set may be meant for more than noise.
    const bool counted = !tolerance.relative && magnitude < exactWholeFloats && hasNoFraction(a) && hasNoFraction(b);
    const double relative = counted ? 0 : tolerance.relativeFor(b.kind == Kind::Float32);
    return std::abs(first - b.number) <= std::max(tolerance.absolute, relative * magnitude);
}

// In the order of their kinds, so a float is second.
Agreement compareNumbers(const Value &a, const Value &b, const Tolerance &tolerance)
{
    if (a.kind == Kind::Exact && b.kind == Kind::Exact)
        return a.decimal == b.decimal ? Rules() : when(roundsTo(a, b) || roundsTo(b, a), Rule::RoundedDecimal);
    if (a.kind == b.kind && sameNumber(a.number, b.number))
        return Rules();
    const double first = a.approximate();
    if (!std::isfinite(first) || !std::isfinite(b.number))
        return when(sameNumber(first, b.number), Rule::Float);
    if (isWhole(a))
        return when(first == b.number && Decimal::parse(spellDouble(b.number)) == a.decimal, Rule::Float);
    if (withinTolerance(a, first, b, tolerance))
        return Rule::Float;
    return when(roundsTo(b, a), Rule::RoundedDecimal);
}

Agreement compareBoolean(const Value &boolean, const Value &number)
{
    const bool equal = number.kind == Kind::Exact ? number.decimal == Decimal::parse(boolean.number != 0 ? "1" : "0")
                                                  : number.number == boolean.number;
    return when(equal, Rule::Boolean);
}

// In the order of their kinds: date, timestamp, instant.
Agreement compareTimes(const Value &a, const Value &b)
{
    Rules rules;
    rules.setFlag(Rule::Midnight, a.kind == Kind::Date && b.kind != Kind::Date);
    rules.setFlag(Rule::Utc, a.kind != Kind::Instant && b.kind == Kind::Instant);
    return when(a.moment == b.moment, rules);
}

Agreement compareJson(std::string_view a, std::string_view b)
{
    if (a == b)
        return Rules();
    for (const auto keys : {Canonical::Keys::AsWritten, Canonical::Keys::Sorted}) {
        Canonical first, second;
        if (!first.addJson({a}, keys) || !second.addJson({b}, keys))
            break;
        if (first.bytes() == second.bytes())
            return keys == Canonical::Keys::Sorted ? Rule::KeyOrder : Rules();
    }
    return std::nullopt;
}

Agreement compareValues(const Value &a, const Value &b, const Tolerance &tolerance);

Agreement compareTypedText(std::string_view text, const Value &typed, const Tolerance &tolerance)
{
    Agreement agreement;
    if (typed.kind == Kind::Json) {
        agreement = compareJson(text, typed.text);
    } else if (typed.kind == Kind::Opaque) {
        agreement = when(text == typed.text);
    } else if (typed.isDuration() || typed.kind == Kind::Uuid) {
        agreement = compareValues(Value::of({text, typed.type}), typed, tolerance);
    } else if (typed.isNumber() || typed.isTime()) {
        if (const Value held = Value::heldIn(text); held.kind != Kind::Text)
            agreement = compareValues(held, typed, tolerance);
    }
    return agreement ? Agreement(*agreement | Rule::TypedText) : std::nullopt;
}

// A string is only ever a text, and JSON's null is not NULL.
Agreement compareJsonScalar(const Value &json, const Value &other, const Tolerance &tolerance)
{
    const std::optional<Nested> scalar = Nested::parse({json.text, Type::Json});
    if (!scalar || scalar->shape != Nested::Shape::Leaf || scalar->null ||
        (scalar->type == Type::Text) != (other.kind == Kind::Text))
        return std::nullopt;
    const Agreement agreement = compareValues(Value::of(scalar->cell()), other, tolerance);
    return agreement ? Agreement(*agreement | Rule::JsonScalar) : std::nullopt;
}

Agreement compareWithNested(const Value &nested, const Value &other, const Tolerance &tolerance)
{
    const std::optional<Nested> one = Nested::parse({nested.text, nested.type});
    const std::optional<Nested> partner = other.kind == Kind::Nested
                                              ? Nested::parse({other.text, other.type})
                                              : Nested{.type = other.type, .text = std::string(other.text)};
    return one && partner && one->shape != Nested::Shape::Leaf ? compareNested(*one, *partner, tolerance)
                                                               : std::nullopt;
}

Agreement compareValues(const Value &a, const Value &b, const Tolerance &tolerance)
{
    if (a.kind > b.kind)
        return compareValues(b, a, tolerance);
    if (a.isNumber() && b.isNumber())
        return compareNumbers(a, b, tolerance);
    if (a.isTime() && b.isTime())
        return compareTimes(a, b);
    if (a.kind == Kind::Bool && b.isNumber())
        return compareBoolean(a, b);
    if (a.isDuration() && b.isDuration())
        return when(a.duration == b.duration, a.kind == b.kind ? Rules() : Rule::Duration);
    if (b.kind == Kind::Nested)
        return compareWithNested(b, a, tolerance);
    if (b.kind == Kind::Json && a.kind != Kind::Json) {
        if (const Agreement agreement = compareJsonScalar(b, a, tolerance))
            return agreement;
    }
    if (a.kind != b.kind) {
        if (a.kind == Kind::Text)
            return compareTypedText(a.text, b, tolerance);
        return b.kind == Kind::Text ? compareTypedText(b.text, a, tolerance) : std::nullopt;
    }
    switch (a.kind) {
    case Kind::Bool:
        return when(a.number == b.number);
    case Kind::Bytes:
    case Kind::Uuid:
        return when(QByteArrayView(a.text).compare(b.text, Qt::CaseInsensitive) == 0);
    case Kind::Json:
        return compareJson(a.text, b.text);
    case Kind::Opaque:
        return when(a.type == b.type && a.text == b.text);
    default:
        return when(a.text == b.text);
    }
}

} // namespace

std::optional<Rules> compareCells(const Cell &left, const Cell &right, const Tolerance &tolerance)
{
    if (left.null || right.null)
        return when(left.null == right.null);
    if (left.type == right.type && left.text == right.text)
        return Rules();
    return compareValues(Value::of(left), Value::of(right), tolerance);
}

std::optional<Rules> compareRows(const Table::Row &left, const Table::Row &right, const QList<int> &columns,
                                 const Tolerance &tolerance)
{
    Rules rules;
    for (const int column : columns) {
        const Agreement agreement = compareCells(left[column], right[column], tolerance);
        if (!agreement)
            return std::nullopt;
        rules |= *agreement;
    }
    return rules;
}

bool isWhole(const Value &value)
{
    return value.kind == Kind::Bool ||
           (value.kind == Kind::Exact && value.decimal.places <= 0 &&
            (value.type == Type::Int || value.text.find_first_of("eE") == std::string_view::npos));
}

double reach(const Value &value, double approximate, const Tolerance &tolerance)
{
    double distance = 0;
    if (value.isFloat()) {
        // The tolerance is relative to the larger of the two, which may be the other.
        const double relative = tolerance.relativeFor(value.kind == Kind::Float32);
        distance = std::max(tolerance.absolute, std::abs(approximate) * relative / (1 - relative));
    } else if (isRounded(value)) {
        distance = halfOfLastPlace(value);
    } else {
        return 0;
    }
    return distance + roundingSlack(std::abs(approximate) + distance);
}

std::string spellDouble(double number)
{
    std::array<char, DBL_MAX_10_EXP + 8> text;
    char *const last = text.data() + text.size();
    const auto written = number == std::trunc(number)
                             ? std::to_chars(text.data(), last, number, std::chars_format::fixed, 0)
                             : std::to_chars(text.data(), last, number);
    return {text.data(), written.ptr};
}

} // namespace lineup
