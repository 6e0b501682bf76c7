#include "core/verdict/hints.h"

#include "core/verdict/cells.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace lineup {
namespace {

using Kind = Value::Kind;

constexpr qint64 rowsSearched = 1000;
constexpr size_t longestText = 4096;
constexpr size_t mostHints = 8;
constexpr qsizetype roundingsNeeded = 6; // each fits by chance half of the time

struct Cause {
    const char *name;
    const char *text;
    bool telling = false; // one pair of cells is enough, because chance would hardly give it
};

namespace causes {
constexpr Cause integerDivision{"integer division", "one side may divide integers without a remainder"};
constexpr Cause overflow{"overflow", "an integer may have overflowed and wrapped around", true};
constexpr Cause bytes{"bytes against characters", "one side may count bytes where the other counts characters"};
constexpr Cause nullOrder{"NULL order", "NULL may sort first on one side and last on the other; try NULLS LAST"};
constexpr Cause collation{"case or collation",
                          "the two may have other collations, and so treat case, accents or punctuation differently",
                          true};
constexpr Cause padding{"padding", "one side may pad or trim spaces", true};
constexpr Cause zone{"time-zone shift", "the times are apart by what may be a time zone's offset"};
constexpr Cause throughDouble{"through a double", "an exact number may have gone through a double and lost digits"};
constexpr Cause approximate{"approximate count", "one side may estimate a distinct count"};
constexpr Cause nullValue{"NULL handling", "one side may give 0 or '' where the other gives NULL"};
constexpr Cause truncation{"truncation", "one side may cut off digits where the other rounds or keeps them"};
constexpr Cause noise{"float noise", "this may be rounding noise; a wider relative or absolute tolerance accepts it"};
constexpr Cause normalForm{"Unicode normal form", "the texts look alike, but may be in different normal forms", true};
constexpr Cause lookAlike{"look-alike characters", "the texts differ only in kinds of space, quote, dash or digit",
                          true};
constexpr Cause serialDate{"time as a number",
                           "one side may give the same times as a spreadsheet's serial days, or as a count since 1970",
                           true};
constexpr Cause joinDefaults{
    "outer join defaults", "one side may fill the rows that an outer join adds with 0, '' or 1970-01-01, and not NULL"};
constexpr Cause halfEven{"half-even rounding",
                         "one side may round a half to the even digit, and the other away from zero"};
} // namespace causes

// Two cells that differ, with their rows.
struct Clash {
    Both<Table::Row> rows;
    const Tables &tables;
    int column;

    [[nodiscard]] bool isNamed(const QRegularExpression &pattern) const
    {
        return std::ranges::any_of(tables,
                                   [&](const Table *table) { return table->columns()[column].name.contains(pattern); });
    }
};

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

Value plainValue(const Cell &cell)
{
    return underlyingValue(Value::of(cell), {});
}

QString shortText(const Cell &cell)
{
    const bool isText = cell.type == Type::Text || cell.type == Type::Untyped;
    return isText && cell.text.size() <= longestText ? cell.toString() : QString();
}

QString withoutCaseOrAccents(const QString &text)
{
    return text.normalized(QString::NormalizationForm_D).toCaseFolded().removeIf([](QChar c) { return c.isMark(); });
}

// As a typewriter would have it.
QString typewritten(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KC);
    for (QChar &c : plain) {
        if (c.category() == QChar::Punctuation_Dash || c == u'\u2212')
            c = u'-';
        else if (c.category() == QChar::Punctuation_InitialQuote || c.category() == QChar::Punctuation_FinalQuote ||
                 c == u'"')
            c = u'\'';
    }
    return plain;
}

// Whether a dictionary would put two texts in another order than their bytes do.
bool collationDecides(const Cell &left, const Cell &right)
{
    const QString a = withoutCaseOrAccents(shortText(left));
    const QString b = withoutCaseOrAccents(shortText(right));
    const auto letters = [](QString text) { return text.removeIf([](QChar c) { return !c.isLetterOrNumber(); }); };
    const std::strong_ordering bytes = left.text <=> right.text;
    return !a.isEmpty() && !b.isEmpty() && ((a <=> b) != bytes || (letters(a) <=> letters(b)) != bytes);
}

const Cause *textCause(const Cell &left, const Cell &right)
{
    const QString a = shortText(left);
    const QString b = shortText(right);
    if (a.isNull() || b.isNull() || left.null || right.null || a == b)
        return nullptr;
    if (a.trimmed() == b.trimmed())
        return &causes::padding;
    if (a.normalized(QString::NormalizationForm_C) == b.normalized(QString::NormalizationForm_C))
        return &causes::normalForm;
    if (withoutCaseOrAccents(a) == withoutCaseOrAccents(b))
        return &causes::collation;
    return typewritten(a) == typewritten(b) ? &causes::lookAlike : nullptr;
}

// A whole number modulo 2^64.
quint64 wrapped(const Decimal &decimal)
{
    quint64 low = 0;
    for (const std::string_view digits : {decimal.head, decimal.tail}) {
        for (const char digit : digits)
            low = low * 10 + quint64(digit - '0');
    }
    for (int i = 0; i < std::min(decimal.exponent, 64); ++i)
        low *= 10;
    return decimal.negative ? -low : low;
}

bool mayBeByteCount(const Clash &clash, double smaller, double larger)
{
    if (smaller <= 0 || larger > 4 * smaller)
        return false;
    for (int column = 0; column < clash.tables[Left]->columnCount(); ++column) {
        const Cell cell = clash.rows[Left][column];
        const auto characters = double(shortText(cell).toUcs4().size());
        if (characters == smaller) // this is the text that was measured, if any is
            return double(cell.text.size()) == larger;
    }
    static const QRegularExpression length = anyCase(uR"(len(gth)?(utf8|b)?\s*\()"_s);
    return smaller == std::trunc(smaller) && larger == std::trunc(larger) && clash.isNamed(length);
}

bool mayBeEstimate(const Clash &clash, double smaller, double larger)
{
    static const QRegularExpression distinct = anyCase(u"distinct|uniq|approx|cardinality|hll"_s);
    return smaller >= 100 && larger <= 1.25 * smaller && clash.isNamed(distinct);
}

// A count of an outer join's missing row is 0 if its cells are NULL, and 1 if they are not. That side then has no 0.
bool mayCountMissingRow(const Clash &clash, Side sideOfOne)
{
    const Table &table = *clash.tables[sideOfOne];
    bool counts = false;
    for (qint64 row = 0; row < std::min(table.rowCount(), rowsSearched); ++row) {
        const Value value = plainValue(table.cell(row, clash.column));
        if (!isWhole(value) || value.approximate() < 1)
            return false;
        counts |= value.approximate() > 1;
    }
    return counts;
}

bool isEpoch(const Value &value)
{
    return value.isTime() && value.moment == Moment();
}

// What an engine without NULLs would put in place of one.
bool isDefault(const Cell &cell)
{
    const Value value = plainValue(cell);
    const bool isZero = (value.isNumber() || value.kind == Kind::Bool) && value.approximate() == 0;
    return !cell.null && (cell.text.empty() || isZero || isEpoch(value));
}

const Cause *nullCause(const Clash &clash, Side sideOfNull)
{
    const Table::Row &filled = clash.rows[sideOfNull == Left ? Right : Left];
    if (!isDefault(filled[clash.column]))
        return nullptr;
    Types defaulted = 0; // an aggregate of no rows gives a 0 too, but not values of several kinds
    for (int column = 0; column < clash.tables[Left]->columnCount(); ++column) {
        if (clash.rows[sideOfNull][column].null && isDefault(filled[column]))
            defaulted |= typeSet(isNumeric(filled[column].type) ? Type::Int : filled[column].type);
    }
    return !std::has_single_bit(defaulted) || isEpoch(plainValue(filled[clash.column])) ? &causes::joinDefaults
                                                                                        : &causes::nullValue;
}

// The number halfway between two that are one apart in their last place, if the one nearer to zero is the even one.
std::optional<double> halfRoundedTwoWays(const Value &a, const Value &b)
{
    const Both<std::string> spelled{spellDouble(a.approximate()), spellDouble(b.approximate())};
    int places = 0;
    for (const std::string &text : spelled)
        places = std::max(places, -Decimal::parse(text).value_or(Decimal()).exponent);
    const double scale = std::pow(10.0, places);
    const double one = std::round(std::abs(a.approximate()) * scale);
    const double other = std::round(std::abs(b.approximate()) * scale);
    if (std::max(one, other) > 1e12 || std::abs(one - other) != 1 || std::fmod(std::min(one, other), 2) != 0)
        return std::nullopt;
    return (a.approximate() + b.approximate()) / 2;
}

// Whether the column's name or another cell of the row shows that a half was rounded.
bool showsRounding(const Clash &clash)
{
    static const QRegularExpression rounding = anyCase(u"(^|[^a-z])round"_s);
    const std::optional<double> half =
        halfRoundedTwoWays(plainValue(clash.rows[Left][clash.column]), plainValue(clash.rows[Right][clash.column]));
    for (int column = 0; half && column < clash.tables[Left]->columnCount(); ++column) {
        const Value value = plainValue(clash.rows[Left][column]);
        if (value.isNumber() && std::abs(value.approximate() - *half) <= 1e-14 * std::abs(*half))
            return true;
    }
    return clash.isNamed(rounding);
}

// Whether `cut` is `full` with its later digits dropped.
bool isCutOff(const Value &cut, const Value &full)
{
    if (cut.kind != Kind::Exact || (full.kind == Kind::Exact && full.decimal.places <= cut.decimal.places))
        return false;
    const double lost = std::abs(full.approximate()) - std::abs(cut.approximate());
    return cut.approximate() * full.approximate() >= 0 && lost > 0 && lost < std::pow(10.0, -cut.decimal.places);
}

const Cause *numberCause(const Clash &clash, const Value &a, const Value &b)
{
    const double smaller = std::min(a.approximate(), b.approximate());
    const double larger = std::max(a.approximate(), b.approximate());
    const double magnitude = std::max(std::abs(smaller), std::abs(larger));
    const double gap = larger - smaller;
    if (!std::isfinite(gap))
        return nullptr;
    const bool bothWhole = isWhole(a) && isWhole(b);
    if (bothWhole && quint32(wrapped(a.decimal)) == quint32(wrapped(b.decimal)))
        return &causes::overflow;
    if ((a.kind == Kind::Exact || b.kind == Kind::Exact) && gap <= 1e-15 * magnitude)
        return &causes::throughDouble;
    if (mayBeByteCount(clash, smaller, larger))
        return &causes::bytes;
    if (bothWhole && smaller == 0 && larger == 1 && mayCountMissingRow(clash, a.approximate() == 1 ? Left : Right))
        return &causes::joinDefaults;
    if (bothWhole && mayBeEstimate(clash, smaller, larger))
        return &causes::approximate;
    if (halfRoundedTwoWays(a, b))
        return &causes::halfEven;
    if (a.approximate() == std::trunc(a.approximate()) && b.approximate() == std::trunc(b.approximate()))
        return nullptr;
    if ((isWhole(a) || isWhole(b)) && gap > 1e-9 * magnitude && (isCutOff(a, b) || isCutOff(b, a)))
        return &causes::integerDivision;
    if (smaller == std::trunc(larger) && (a.isFloat() && b.isFloat()) && gap > 1e-4)
        return &causes::integerDivision;
    if (!isWhole(a) && !isWhole(b) && (isCutOff(a, b) || isCutOff(b, a)))
        return &causes::truncation;
    const bool anyFloat = a.isFloat() || b.isFloat();
    return anyFloat && !isWhole(a) && !isWhole(b) && (gap <= 1e-4 * magnitude || magnitude < 1e-12) ? &causes::noise
                                                                                                    : nullptr;
}

bool countsTo(const Value &number, const Value &time)
{
    if (!number.isNumber() || !time.isTime() || time.moment.seconds == 0)
        return false;
    constexpr double day = 86400;
    constexpr double serialOf1970 = 25569;
    const double count = number.approximate();
    return std::ranges::any_of(
        std::array{(count - serialOf1970) * day, count * day, count, count / 1e3, count / 1e6, count / 1e9},
        [&](double seconds) { return std::abs(seconds - double(time.moment.seconds)) < 1; });
}

const Cause *cellCause(const Clash &clash)
{
    const Cell left = clash.rows[Left][clash.column];
    const Cell right = clash.rows[Right][clash.column];
    const Value a = plainValue(left);
    const Value b = plainValue(right);
    if (left.null || right.null)
        return nullCause(clash, left.null ? Left : Right);
    if (a.isNumber() && b.isNumber() && a.approximate() != b.approximate())
        return numberCause(clash, a, b);
    if (a.isNumber() && b.isNumber() && !compareCells({a.text, a.type}, {b.text, b.type}))
        return &causes::throughDouble;
    if (countsTo(a, b) || countsTo(b, a))
        return &causes::serialDate;
    if (a.isTime() && b.isTime()) {
        const qint64 apart = std::abs(a.moment.seconds - b.moment.seconds);
        const bool shifted = a.moment.fraction == b.moment.fraction && apart % 900 == 0 && apart <= 14 * 3600;
        return shifted && apart > 0 ? &causes::zone : nullptr;
    }
    static const QRegularExpression extreme = anyCase(uR"(^(min|max|least|greatest)\b)"_s);
    if (const Cause *cause = textCause(left, right))
        return cause;
    return clash.isNamed(extreme) && collationDecides(left, right) ? &causes::collation : nullptr;
}

void addHint(QList<Hint> &hints, int column, const Cause *cause)
{
    if (!cause || size_t(hints.size()) == mostHints)
        return;
    const QString name = QString::fromUtf8(cause->name);
    if (std::ranges::none_of(hints, [&](const Hint &hint) { return hint.column == column && hint.cause == name; }))
        hints.append({name, column, tr(cause->text)});
}

// Any count that is off by one looks like a rounding half of the time, so it takes a sign of one, or many without fail.
bool isRounding(const std::vector<Clash> &clashes, const QList<const Cause *> &found)
{
    QSet<QString> values;
    for (const auto [clash, cause] : std::views::zip(clashes, found)) {
        if (cause == &causes::halfEven && showsRounding(clash))
            return true;
        values << clash.rows[Left][clash.column].toString();
    }
    return found.count(&causes::halfEven) == found.size() && values.size() >= roundingsNeeded;
}

void addColumnHints(QList<Hint> &hints, const std::vector<Clash> &clashes)
{
    QList<const Cause *> found;
    std::ranges::transform(clashes, std::back_inserter(found), cellCause);
    if (found.contains(&causes::halfEven) && !isRounding(clashes, found))
        std::ranges::replace(found, &causes::halfEven, nullptr);
    for (const Cause *cause : std::as_const(found)) {
        if (cause && (cause->telling || 2 * found.count(cause) >= found.size()))
            addHint(hints, clashes.front().column, cause);
    }
}

// A row that one side lacks may be another spelling of a row that it has.
void addLoneRowHints(QList<Hint> &hints, const Tables &tables, Side side, qint32 row)
{
    const Table &other = *tables[side == Left ? Right : Left];
    for (int column = 0; column < std::min(other.columnCount(), 16); ++column) {
        for (qint64 candidate = 0; candidate < std::min(other.rowCount(), rowsSearched); ++candidate)
            addHint(hints, column, textCause(tables[side]->cell(row, column), other.cell(candidate, column)));
    }
}

bool holdsLater(const Table &table, int column, qint64 row, const Cell &cell)
{
    while (++row < table.rowCount()) {
        if (compareCells(table.cell(row, column), cell))
            return true;
    }
    return false;
}

} // namespace

QList<Hint> rowHints(const Tables &tables, std::span<const RowPair> differences, const Tolerance &tolerance)
{
    QList<Hint> hints;
    for (int column = 0; column < tables[Left]->columnCount() && size_t(hints.size()) < mostHints; ++column) {
        std::vector<Clash> clashes;
        for (const RowPair &pair : differences) {
            if (pair.state != RowPair::State::Changed)
                continue;
            const Both<Table::Row> rows{tables[Left]->row(pair.left), tables[Right]->row(pair.right)};
            if (!compareCells(rows[Left][column], rows[Right][column], tolerance))
                clashes.push_back({rows, tables, column});
        }
        addColumnHints(hints, clashes);
    }
    for (int loneRowsLeft = 4; const RowPair &pair : differences) {
        if (pair.state > RowPair::State::Changed && !pair.open && loneRowsLeft-- > 0) {
            const Side side = pair.state == RowPair::State::OnlyLeft ? Left : Right;
            addLoneRowHints(hints, tables, side, std::max(pair.left, pair.right));
        }
    }
    return hints;
}

QList<Hint> orderHints(const Tables &tables, const CompareOptions &options, qint32 firstBreak)
{
    QList<Hint> hints;
    for (const int column : options.orderBy) {
        const Cell left = tables[Left]->cell(firstBreak, column);
        const Cell right = tables[Right]->cell(firstBreak, column);
        if (compareCells(left, right, options.tolerance))
            continue;
        // Without a cut, a value that the other side lacks is another value, and shows nothing of the order.
        if (!options.limited && !options.offset &&
            !(holdsLater(*tables[Right], column, firstBreak, left) &&
              holdsLater(*tables[Left], column, firstBreak, right)))
            break;
        if (left.null || right.null)
            addHint(hints, column, &causes::nullOrder);
        else if (collationDecides(left, right))
            addHint(hints, column, &causes::collation);
        break;
    }
    return hints;
}

} // namespace lineup
