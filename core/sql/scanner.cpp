#include "core/sql/select.h"

namespace lineup::sql {
namespace {

using Kind = Token::Kind;

// Finds clauses among the tokens that are outside all brackets.
class Clauses
{
public:
    explicit Clauses(Tokens tokens) : m_tokens(tokens) {}

    [[nodiscard]] bool at(size_t index, std::initializer_list<QByteArrayView> words) const
    {
        return index < m_tokens.size() && m_tokens[index].depth == 0 && m_tokens[index].isAnyOf(words);
    }

    // Many of these words can also name a column, but then they do not follow a whole value.
    [[nodiscard]] size_t find(size_t from, std::initializer_list<QByteArrayView> words) const
    {
        for (; from < m_tokens.size(); ++from) {
            if (!at(from, words))
                continue;
            const Token *before = from > 0 ? &m_tokens[from - 1] : nullptr;
            const bool reserved = m_tokens[from].kind == Kind::ReservedWord && !m_tokens[from].is("offset");
            if (!before || (reserved ? !before->isAnyOf({".", "as", "distinct"}) : before->endsValue()))
                break;
        }
        return std::min(from, m_tokens.size());
    }

    [[nodiscard]] QList<Tokens> list(size_t begin, size_t end) const
    {
        QList<Tokens> parts;
        for (size_t i = begin; i <= end; ++i) {
            if (i == end || at(i, {","})) {
                parts << m_tokens.subspan(begin, i - begin);
                begin = i + 1;
            }
        }
        return parts;
    }

private:
    Tokens m_tokens;
};

Tokens withoutLast(Tokens tokens, size_t count)
{
    return tokens.first(tokens.size() - count);
}

Expression expressionFor(Tokens tokens)
{
    Expression expression;
    bool isPath = true;
    for (size_t i = 0; i < tokens.size(); ++i) {
        expression.form += tokens[i].text + '\n';
        if (!isPath || expression.isStar()) // a star may go on: * EXCLUDE (a)
            continue;
        isPath = i % 2 == 0 ? tokens[i].isName() || tokens[i].is("*") : tokens[i].is(".");
        if (i % 2 == 0)
            expression.path << tokens[i].text;
    }
    if (!isPath)
        expression.path.clear();
    if (tokens.size() == 1 && tokens[0].kind == Kind::Integer)
        expression.position = tokens[0].text.toInt();
    return expression;
}

Expression itemFor(Tokens tokens)
{
    const size_t count = tokens.size();
    QByteArray alias;
    if (count > 2 && tokens[0].isName() && tokens[1].is(":")) { // DuckDB's total: sum(x)
        alias = tokens[0].text;
        tokens = tokens.subspan(2);
    } else if (count > 2 && tokens[count - 2].is("as")) {
        alias = tokens.back().text;
        tokens = withoutLast(tokens, 2);
    } else if (count > 1 && tokens.back().isName() && tokens[count - 2].endsValue()) {
        alias = tokens.back().text;
        tokens = withoutLast(tokens, 1);
    }
    Expression item = expressionFor(tokens);
    item.alias = alias;
    return item;
}

Expression sortKeyFor(Tokens tokens)
{
    if (tokens.size() > 2 && tokens[tokens.size() - 2].is("nulls"))
        tokens = withoutLast(tokens, 2);
    if (tokens.size() > 1 && tokens.back().isAnyOf({"asc", "desc"}))
        tokens = withoutLast(tokens, 1);
    return expressionFor(tokens);
}

Cut cutFor(Tokens tokens)
{
    while (!tokens.empty() && tokens.back().isAnyOf({"row", "rows", "only"}))
        tokens = withoutLast(tokens, 1);
    if (tokens.empty()) // FETCH FIRST ROW ONLY
        return {true, 1};
    if (tokens[0].isAnyOf({"all", "null", "-"}) || tokens.back().is("ties"))
        return {};
    bool isNumber = false;
    const qint64 rows = tokens[0].text.toLongLong(&isNumber);
    return {true, isNumber && tokens.size() == 1 ? std::optional(rows) : std::nullopt};
}

void readItems(Select &select, Tokens tokens)
{
    const Clauses clauses(tokens);
    size_t begin = clauses.find(0, {"select"}) + 1;
    if (begin > tokens.size() || clauses.find(0, {"union", "intersect", "except"}) < begin)
        return;
    begin += clauses.at(begin, {"distinct", "all"});
    if (clauses.at(begin, {"on"})) {
        begin = std::min(begin + 2, tokens.size());
        while (begin < tokens.size() && tokens[begin].depth > 0)
            ++begin;
        begin = std::min(begin + 1, tokens.size());
    }
    const size_t end =
        clauses.find(begin, {"from", "where", "group", "having", "order", "limit", "union", "intersect"});
    for (const Tokens item : clauses.list(begin, end)) {
        if (!item.empty())
            select.items << itemFor(item);
    }
}

// Reads the clauses from `begin` on, and returns where they end.
size_t readCuts(Select &select, Tokens tokens, size_t begin)
{
    const Clauses clauses(tokens);
    while (clauses.at(begin, {"limit", "offset", "fetch"})) {
        const size_t end = clauses.find(begin + 1, {"limit", "offset", "fetch", "settings", "format", "for"});
        const QList<Tokens> parts = clauses.list(std::min(end, begin + (tokens[begin].is("fetch") ? 2 : 1)), end);
        if (clauses.find(begin, {"by"}) < end) { // ClickHouse's LIMIT 1 BY x cuts each group
            select.innerLimit = true;
            select.limit = {};
        } else if (tokens[begin].is("offset")) {
            select.offset = cutFor(parts.first());
        } else {
            select.limit = cutFor(parts.last());
            if (parts.size() == 2) // LIMIT 20, 10
                select.offset = cutFor(parts.first());
        }
        begin = end;
    }
    return begin;
}

bool writes(Tokens tokens)
{
    for (size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (tokens[i].isAnyOf({"insert", "update", "delete", "merge", "into"}) && !tokens[i + 1].is("("))
            return true;
    }
    return false;
}

} // namespace

Select scanSelect(Tokens tokens)
{
    Select select;
    if (tokens.empty() || !tokens[0].isAnyOf({"select", "with", "from", "values", "table", "pivot", "unpivot", "("}))
        return select;
    const Clauses clauses(tokens);
    readItems(select, tokens);

    size_t lastQuery = 0;
    for (size_t i = 0; i < tokens.size(); i = clauses.find(i + 1, {"union", "intersect", "except"}))
        lastQuery = i;
    const size_t order = clauses.find(lastQuery, {"order"});
    const size_t cuts = clauses.find(order < tokens.size() ? order : lastQuery, {"limit", "offset", "fetch"});
    if (clauses.at(order + 1, {"by"}) && order + 2 <= cuts) {
        const size_t end = std::min(cuts, clauses.find(order + 2, {"settings", "format", "for", "interpolate"}));
        for (const Tokens key : clauses.list(order + 2, end))
            select.sortKeys << sortKeyFor(key);
        select.sortsByAll = select.sortKeys.first().form == "all\n";
    }
    const size_t cutsEnd = readCuts(select, tokens, cuts);
    if (!select.innerLimit && !writes(tokens))
        select.cutClauses = tokens.subspan(cuts, cutsEnd - cuts);
    select.innerLimit |=
        std::ranges::any_of(tokens.first(cuts), [](const Token &token) { return token.isAnyOf({"limit", "fetch"}); });
    return select;
}

} // namespace lineup::sql
