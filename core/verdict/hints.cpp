#include "core/verdict/hints.h"

#include "core/verdict/cells.h"

#include <QRegularExpression>

#include <cmath>

namespace lineup {
namespace {

using Kind = Value::Kind;

constexpr qint64 rowsSearched = 1000;
constexpr size_t longestText = 4096;
constexpr size_t mostHints = 8;

struct Cause {
    const char *name;
    const char *text;
};

namespace causes {
constexpr Cause integerDivision{"integer division", "one side may divide integers without a remainder"};
constexpr Cause overflow{"overflow", "an integer may have overflowed and wrapped around"};
constexpr Cause bytes{"bytes against characters", "one side may count bytes where the other counts characters"};
constexpr Cause nullOrder{"NULL order", "NULL may sort first on one side and last on the other; try NULLS LAST"};
constexpr Cause collation{"case or collation", "the two may treat case or accents differently"};
constexpr Cause padding{"padding", "one side may pad or trim spaces"};
constexpr Cause zone{"time-zone shift", "the times are apart by what may be a time zone's offset"};
constexpr Cause throughDouble{"through a double", "an exact number may have gone through a double and lost digits"};
constexpr Cause approximate{"approximate count", "one side may estimate a distinct count"};
constexpr Cause nullValue{"NULL handling", "one side may give 0 or '' where the other gives NULL"};
constexpr Cause truncation{"truncation", "one side may cut off digits where the other rounds or keeps them"};
constexpr Cause noise{"float noise", "this may be rounding noise; a wider relative or absolute tolerance accepts it"};
constexpr Cause normalForm{"Unicode normal form", "the texts look alike, but may be in different normal forms"};
} // namespace causes

// Two cells that differ, with their rows.
struct Clash {
    Both<Table::Row> rows;
    const Tables &tables;
    int column;
};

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
    return withoutCaseOrAccents(a) == withoutCaseOrAccents(b) ? &causes::collation : nullptr;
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
    for (int column = 0; column < clash.tables[Left]->columnCount(); ++column) {
        const Cell cell = clash.rows[Left][column];
        if (double(cell.text.size()) == larger && double(shortText(cell).toUcs4().size()) == smaller)
            return true;
    }
    static const QRegularExpression length(u"len($|gth|[^a-z])"_s, QRegularExpression::CaseInsensitiveOption);
    return smaller > 0 && larger <= 4 * smaller && std::ranges::any_of(clash.tables, [&](const Table *table) {
               return table->columns()[clash.column].name.contains(length);
           });
}

bool mayBeEstimate(const Clash &clash, double smaller, double larger)
{
    static const QRegularExpression distinct(u"distinct|uniq|approx|cardinality|hll"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression count(u"count|cnt|users|^[nuc]$"_s, QRegularExpression::CaseInsensitiveOption);
    const QString names = clash.tables[Left]->columns()[clash.column].name;
    const QString others = clash.tables[Right]->columns()[clash.column].name;
    if (names.contains(distinct) || others.contains(distinct))
        return smaller > 0 && larger <= 1.25 * smaller;
    return smaller >= 1000 && larger <= (names.contains(count) || others.contains(count) ? 1.05 : 1.02) * smaller &&
           larger < 1e10;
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
    if (bothWhole)
        return mayBeEstimate(clash, smaller, larger) ? &causes::approximate : nullptr;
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

const Cause *cellCause(const Clash &clash)
{
    const Cell left = clash.rows[Left][clash.column];
    const Cell right = clash.rows[Right][clash.column];
    const Value a = plainValue(left);
    const Value b = plainValue(right);
    if (left.null || right.null) {
        const Value &other = left.null ? b : a;
        return other.text.empty() || (other.isNumber() && other.approximate() == 0) ? &causes::nullValue : nullptr;
    }
    if (a.isNumber() && b.isNumber() && a.approximate() != b.approximate())
        return numberCause(clash, a, b);
    if (a.isNumber() && b.isNumber() && !compareCells({a.text, a.type}, {b.text, b.type}))
        return &causes::throughDouble;
    if (a.isTime() && b.isTime()) {
        const qint64 apart = std::abs(a.moment.seconds - b.moment.seconds);
        const bool shifted = a.moment.fraction == b.moment.fraction && apart % 900 == 0 && apart <= 14 * 3600;
        return shifted && apart > 0 ? &causes::zone : nullptr;
    }
    return textCause(left, right);
}

void addHint(QList<Hint> &hints, const Tables &tables, int column, const Cause *cause)
{
    if (!cause || size_t(hints.size()) == mostHints)
        return;
    const QString name = QString::fromUtf8(cause->name);
    if (std::ranges::none_of(hints, [&](const Hint &hint) { return hint.column == column && hint.cause == name; })) {
        hints.append({name, column,
                      tr("In column %1 (%2), %3.")
                          .arg(QString::number(column + 1), tables[Left]->columns()[column].name, tr(cause->text))});
    }
}

// A row that one side lacks may be another spelling of a row that it has.
void addLoneRowHints(QList<Hint> &hints, const Tables &tables, Side side, qint32 row)
{
    const Table &other = *tables[side == Left ? Right : Left];
    for (int column = 0; column < std::min(other.columnCount(), 16); ++column) {
        for (qint64 candidate = 0; candidate < std::min(other.rowCount(), rowsSearched); ++candidate)
            addHint(hints, tables, column, textCause(tables[side]->cell(row, column), other.cell(candidate, column)));
    }
}

} // namespace

QList<Hint> rowHints(const Tables &tables, std::span<const RowPair> differences, const Tolerance &tolerance)
{
    QList<Hint> hints;
    int loneRowsLeft = 4;
    for (const RowPair &pair : differences) {
        if (pair.state == RowPair::State::Changed) {
            const Both<Table::Row> rows{tables[Left]->row(pair.left), tables[Right]->row(pair.right)};
            for (int column = 0; column < tables[Left]->columnCount(); ++column) {
                if (!compareCells(rows[Left][column], rows[Right][column], tolerance))
                    addHint(hints, tables, column, cellCause({rows, tables, column}));
            }
        } else if (pair.state > RowPair::State::Changed && !pair.open && loneRowsLeft-- > 0) {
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
        const QString a = shortText(left);
        const QString b = shortText(right);
        if (left.null || right.null)
            addHint(hints, tables, column, &causes::nullOrder);
        else if (!a.isNull() && !b.isNull() && (a <=> b) != (withoutCaseOrAccents(a) <=> withoutCaseOrAccents(b)))
            addHint(hints, tables, column, &causes::collation);
        break;
    }
    return hints;
}

} // namespace lineup
