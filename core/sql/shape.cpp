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

    const QList<Expression> &m_items;
    const QList<Column> &m_columns;
};

// Whether the key uses a name that only the select list gives, and that would mean something else within that list.
bool usesAlias(const Expression &key, const QList<Expression> &items)
{
    return std::ranges::any_of(key.tokens, [&](const Token &token) {
        return token.isName() && std::ranges::any_of(items, [&](const Expression &item) {
                   return item.alias == token.text && (item.path.isEmpty() || item.path.last() != item.alias);
               });
    });
}

} // namespace

std::optional<Shape> shapeOf(const QString &statement, const Dialect &dialect, const QList<Column> &columns)
{
    const std::vector<Token> tokens = tokensOf(statement.toUtf8(), dialect);
    if (!tokens.empty() && tokens.back().open)
        return std::nullopt;
    const Select scanned = scanSelect(tokens);
    // To the parser, TOP (5) a is a function with an alias.
    const bool leadingCut =
        !scanned.cutClauses.isEmpty() && scanned.cutClauses.first().data() < tokens.data() + scanned.cutPlace;
    const Select select = leadingCut ? scanned : parseSelect(tokens).value_or(scanned);
    Shape shape{.limit = select.limit, .offset = select.offset, .innerLimit = scanned.innerLimit};
    if (shape.offset.rows == 0)
        shape.offset = {};
    for (qsizetype item = 0; item < scanned.items.size(); ++item) {
        const auto divides = [](const Token &token) { return token.text == "/" || token.text == "avg"; };
        const MaybeColumn column = Resolver(scanned.items, columns).columnOf(item);
        if (column && std::ranges::any_of(scanned.items[item].tokens, divides))
            shape.quotients << *column;
    }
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

std::optional<Widened> widened(const QString &statement, const Dialect &dialect, const QList<Column> &columns,
                               qint64 rows)
{
    const QByteArray text = statement.toUtf8();
    const std::vector<Token> tokens = tokensOf(text, dialect);
    const Select select = scanSelect(tokens);
    const std::optional<Shape> shape = shapeOf(statement, dialect, columns);
    if (!shape || select.cutPlace == 0 || select.cutsGroups)
        return std::nullopt;
    const auto spelling = [&text](Tokens part) {
        return text.sliced(part.front().begin, part.back().end - part.front().begin);
    };

    Widened wide{.keys = shape->orderBy};
    QByteArray added;
    int width = int(columns.size());
    const Resolver resolver(select.items, columns);
    for (const Expression &key : shape->hiddenKey ? select.sortKeys : QList<Expression>()) {
        const MaybeColumn column = resolver.resolve(key);
        if (!column && (select.itemsEnd == 0 || key.tokens.empty() || key.position || usesAlias(key, select.items)))
            return std::nullopt;
        if (!column)
            added += ", " + spelling(key.tokens) + " AS lineup_key" + QByteArray::number(width + 1);
        wide.keys << column.value_or(width);
        width += !column;
        wide.exact = wide.exact && std::ranges::none_of(key.tokens, [](const Token &t) { return t.is("collate"); });
    }

    QByteArray rewritten;
    for (size_t i = 0; i <= tokens.size(); ++i) {
        if (i == select.itemsEnd)
            rewritten += added;
        if (i == select.cutPlace && !select.cutClauses.isEmpty())
            rewritten += ' ' + QString(dialect.limitClause).replace(u"{}"_s, QString::number(rows)).toUtf8();
        const auto holds = [&](Tokens clause) { return clause.data() <= &tokens[i] && &tokens[i] <= &clause.back(); };
        if (i == tokens.size() || std::ranges::any_of(select.cutClauses, holds))
            continue;
        if (i > 0 && tokens[i].begin > tokens[i - 1].end)
            rewritten += ' ';
        rewritten += spelling({&tokens[i], 1});
    }
    wide.text = QString::fromUtf8(rewritten);
    return wide;
}

} // namespace lineup::sql
