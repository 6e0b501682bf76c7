#include "core/sql/shape.h"

#include "core/sql/select.h"

namespace lineup::sql {
namespace {

using MaybeColumn = std::optional<int>;

// Finds the result's column that a sort key means.
class Resolver
{
public:
    Resolver(const QList<Expression> &items, const QList<Column> &columns) : m_items(items), m_columns(columns) {}

    [[nodiscard]] MaybeColumn resolve(const Expression &key) const
    {
        if (key.position)
            return *key.position >= 1 && *key.position <= m_columns.size() ? MaybeColumn(*key.position - 1)
                                                                           : std::nullopt;
        // An output name comes before a table's column.
        if (key.path.size() == 1) {
            if (const auto item = findItem([&](const Expression &item) { return outputName(item) == key.path[0]; }))
                return columnOf(*item);
        }
        if (const auto item = findItem([&](const Expression &item) { return same(item, key); }))
            return columnOf(*item);
        const auto covers = [&](const Expression &item) {
            return item.isStar() && (key.path.size() == 1 || item.path.size() == 1 ||
                                     item.path.first(item.path.size() - 1) == key.path.first(key.path.size() - 1));
        };
        if (!key.path.isEmpty() && (m_items.isEmpty() || findItem(covers)))
            return columnNamed(key.path.last());
        return std::nullopt;
    }

private:
    static QByteArray outputName(const Expression &item)
    {
        return !item.alias.isEmpty() || item.path.isEmpty() ? item.alias : item.path.last();
    }

    // A name without its table is valid only where one table has it.
    static bool same(const Expression &item, const Expression &key)
    {
        if (item.path.isEmpty() || key.path.isEmpty())
            return item.form == key.form;
        return item.path == key.path ||
               (item.path.last() == key.path.last() && std::min(item.path.size(), key.path.size()) == 1);
    }

    std::optional<qsizetype> findItem(const std::function<bool(const Expression &)> &wanted) const
    {
        const auto found = std::ranges::find_if(m_items, wanted);
        return found == m_items.end() ? std::nullopt : std::optional(found - m_items.begin());
    }

    [[nodiscard]] MaybeColumn columnNamed(const QByteArray &name) const
    {
        const auto hasName = [&](const Column &column) { return column.name.toUtf8().toLower() == name; };
        if (name.isEmpty() || std::ranges::count_if(m_columns, hasName) != 1)
            return std::nullopt;
        return int(std::ranges::find_if(m_columns, hasName) - m_columns.begin());
    }

    // A star moves the items after it, and so does anything else that gives several columns.
    [[nodiscard]] MaybeColumn columnOf(qsizetype item) const
    {
        const bool starBefore = std::ranges::any_of(m_items.first(item), &Expression::isStar);
        const bool starAfter = std::ranges::any_of(m_items.sliced(item), &Expression::isStar);
        if (m_columns.size() >= m_items.size()) {
            if (!starBefore && (starAfter || m_columns.size() == m_items.size()))
                return int(item);
            if (starBefore && !starAfter)
                return int(m_columns.size() - m_items.size() + item);
        }
        return columnNamed(outputName(m_items[item]));
    }

    const QList<Expression> &m_items;
    const QList<Column> &m_columns;
};

// The last statement with something else in place of its cut, which `replace` is given.
std::optional<QString> rewritten(const QString &script,
                                 const std::function<QByteArray(const Select &, const QByteArray &)> &replace)
{
    const QByteArray text = script.toUtf8();
    const std::optional<Statement> statement = lastStatement(text);
    if (!statement)
        return std::nullopt;
    const Tokens tokens = statement->tokens;
    const Select select = scanSelect(tokens);
    const Tokens cut = select.cutClauses;
    if (cut.empty())
        return std::nullopt;
    const auto between = [&text](qsizetype begin, qsizetype end) { return text.sliced(begin, end - begin); };
    const Token &beforeCut = tokens[cut.data() - tokens.data() - 1];
    return QString::fromUtf8(between(tokens.front().begin, beforeCut.end) +
                             replace(select, between(cut.front().begin, cut.back().end)) +
                             between(cut.back().end, tokens.back().end));
}

} // namespace

std::optional<Shape> shapeOf(const QString &script, const QList<Column> &columns)
{
    const std::optional<Statement> statement = lastStatement(script.toUtf8());
    if (!statement)
        return std::nullopt;
    const Select scanned = scanSelect(statement->tokens);
    const Select select = parseSelect(*statement).value_or(scanned);
    Shape shape{.limit = select.limit, .offset = select.offset, .innerLimit = scanned.innerLimit};
    if (shape.offset.rows == 0)
        shape.offset = {};
    if (select.sortsByAll) {
        for (int column = 0; column < columns.size(); ++column)
            shape.orderBy << column;
        return shape;
    }
    const Resolver resolver(select.items, columns);
    for (const Expression &key : select.sortKeys) {
        const MaybeColumn column = resolver.resolve(key);
        shape.hiddenKey = !column;
        if (!column)
            break;
        if (!shape.orderBy.contains(*column))
            shape.orderBy << *column;
    }
    return shape;
}

std::optional<QString> withLimit(const QString &script, qint64 rows)
{
    return rewritten(script,
                     [rows](const Select &, const QByteArray &) { return " LIMIT " + QByteArray::number(rows); });
}

std::optional<QString> withTieBreaker(const QString &script, int columnCount)
{
    return rewritten(script, [columnCount](const Select &select, const QByteArray &cut) {
        QByteArray keys;
        for (int column = 1; column <= columnCount && !select.sortsByAll; ++column)
            keys += (column == 1 && select.sortKeys.isEmpty() ? " ORDER BY " : ", ") + QByteArray::number(column);
        return keys + ' ' + cut;
    });
}

} // namespace lineup::sql
