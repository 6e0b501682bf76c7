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
    Expression expression{.tokens = tokens};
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
    if (tokens.size() == 3 && tokens[0].is("(") && tokens[2].is(")"))
        tokens = tokens.subspan(1, 1);
    if (tokens[0].isAnyOf({"all", "null", "-"}) || tokens.back().is("ties"))
        return {};
    bool isNumber = false;
    const qint64 rows = tokens[0].text.toLongLong(&isNumber);
    return {true, isNumber && tokens.size() == 1 ? std::optional(rows) : std::nullopt};
}

// Where the number, or the expression in brackets, that starts there ends. `begin` if there is none.
size_t countEnd(Tokens tokens, size_t begin)
{
    if (begin >= tokens.size() || tokens[begin].kind == Kind::Integer)
        return std::min(begin + 1, std::max(begin, tokens.size()));
    if (!tokens[begin].is("("))
        return begin;
    size_t end = begin + 1;
    while (end < tokens.size() && tokens[end].depth > 0)
        ++end;
    // Otherwise it is the argument of a function, as in first(x).
    const bool itemFollows = end + 1 < tokens.size() && tokens[begin + 1].kind == Kind::Integer &&
                             (tokens[end + 1].isName() || tokens[end + 1].isAnyOf({"*", "distinct"})) &&
                             !tokens[end + 1].isAnyOf({"over", "filter"});
    return itemFollows ? end + 1 : begin;
}

// Reads TOP 5, FIRST 5 SKIP 2 or LIMIT 2 5, and returns where the items start.
size_t readLeadingCuts(Select &select, Tokens tokens, size_t begin)
{
    const Clauses clauses(tokens);
    while (clauses.at(begin, {"top", "first", "skip", "limit"}) && countEnd(tokens, begin + 1) > begin + 1) {
        size_t end = countEnd(tokens, begin + 1);
        Cut cut = cutFor(tokens.subspan(begin + 1, end - begin - 1));
        if (const size_t second = countEnd(tokens, end); tokens[begin].is("limit") && second > end) {
            select.offset = std::exchange(cut, cutFor(tokens.subspan(end, second - end)));
            end = second;
        }
        if (clauses.at(end, {"percent"})) {
            cut.rows.reset();
            ++end;
        }
        if (clauses.at(end, {"with"}) && clauses.at(end + 1, {"ties"})) {
            cut = {};
            end += 2;
        }
        (tokens[begin].is("skip") ? select.offset : select.limit) = cut;
        select.cutClauses << tokens.subspan(begin, end - begin);
        begin = end;
    }
    return begin;
}

// Returns where the items start.
size_t readItems(Select &select, Tokens tokens)
{
    const Clauses clauses(tokens);
    size_t begin = clauses.find(0, {"select"}) + 1;
    if (begin > tokens.size() || clauses.find(0, {"union", "intersect", "except"}) < begin)
        return 0;
    begin = readLeadingCuts(select, tokens, begin);
    const bool distinct = clauses.at(begin, {"distinct"}) && !clauses.at(begin + 1, {"on"});
    begin += clauses.at(begin, {"distinct", "all"});
    if (clauses.at(begin, {"on"})) {
        begin = std::min(begin + 2, tokens.size());
        while (begin < tokens.size() && tokens[begin].depth > 0)
            ++begin;
        begin = std::min(begin + 1, tokens.size());
    }
    begin = readLeadingCuts(select, tokens, begin);
    const size_t end =
        clauses.find(begin, {"from", "where", "group", "having", "order", "limit", "union", "intersect"});
    select.itemsEnd = distinct ? 0 : end;
    for (const Tokens item : clauses.list(begin, end)) {
        if (!item.empty())
            select.items << itemFor(item);
    }
    return begin;
}

// Firebird's ROWS 5, or ROWS 3 TO 7, counts from 1.
void readRows(Select &select, Tokens tokens)
{
    const size_t to = Clauses(tokens).find(0, {"to"});
    select.limit = cutFor(tokens.first(to));
    if (to == tokens.size())
        return;
    const std::optional<qint64> first = select.limit.rows;
    const std::optional<qint64> last = cutFor(tokens.subspan(to + 1)).rows;
    select.offset = {true, first.transform([](qint64 row) { return row - 1; })};
    select.limit = {true, first && last ? std::optional(*last - *first + 1) : std::nullopt};
}

size_t findCuts(Tokens tokens, size_t from)
{
    const Clauses clauses(tokens);
    for (size_t at = from;; ++at) {
        at = clauses.find(at, {"limit", "offset", "fetch", "rows"});
        if (!clauses.at(at, {"rows"}) ||
            (at + 1 < tokens.size() && (tokens[at + 1].kind == Kind::Integer || tokens[at + 1].is("("))))
            return at;
    }
}

// Reads the clauses from `begin` on.
void readCuts(Select &select, Tokens tokens, size_t begin)
{
    const Clauses clauses(tokens);
    while (clauses.at(begin, {"limit", "offset", "fetch", "rows"})) {
        const size_t end = clauses.find(begin + 1, {"limit", "offset", "fetch", "settings", "format", "for"});
        const QList<Tokens> parts = clauses.list(std::min(end, begin + (tokens[begin].is("fetch") ? 2 : 1)), end);
        if (clauses.find(begin, {"by"}) < end) { // ClickHouse's LIMIT 1 BY x cuts each group
            select.innerLimit = select.cutsGroups = true;
            select.limit = {};
        } else if (tokens[begin].is("rows")) {
            readRows(select, parts.first());
        } else if (tokens[begin].is("offset")) {
            select.offset = cutFor(parts.first());
        } else {
            select.limit = cutFor(parts.last());
            if (parts.size() == 2) // LIMIT 20, 10
                select.offset = cutFor(parts.first());
        }
        select.cutClauses << tokens.subspan(begin, end - begin);
        begin = end;
    }
}

} // namespace

Select scanSelect(Tokens tokens)
{
    Select select;
    if (tokens.empty() || !tokens[0].isAnyOf({"select", "with", "from", "values", "table", "pivot", "unpivot", "("}))
        return select;
    const Clauses clauses(tokens);
    const size_t items = readItems(select, tokens);
    size_t lastQuery = 0;
    for (size_t i = 0; i < tokens.size(); i = clauses.find(i + 1, {"union", "intersect", "except"}))
        lastQuery = i;
    if (lastQuery > 0) { // TOP then cuts only the first of the queries
        select = {.items = select.items, .innerLimit = !select.cutClauses.isEmpty()};
    }
    const size_t order = clauses.find(lastQuery, {"order"});
    const size_t last = order < tokens.size() ? order : std::max(lastQuery, items);
    const size_t cuts = findCuts(tokens, last);
    select.cutPlace = std::min(cuts, clauses.find(last, {"settings", "format", "for"}));
    if (clauses.at(order + 1, {"by"}) && order + 2 <= cuts) {
        const size_t end = std::min(cuts, clauses.find(order + 2, {"settings", "format", "for", "interpolate"}));
        for (const Tokens key : clauses.list(order + 2, end))
            select.sortKeys << sortKeyFor(key);
        select.sortsByAll = select.sortKeys.first().form == "all\n";
    }
    readCuts(select, tokens, cuts);
    for (size_t i = 1; i < cuts; ++i) {
        const bool leads = tokens[i].isAnyOf({"top", "first"}) && tokens[i - 1].isAnyOf({"select", "distinct"}) &&
                           i + 1 < cuts && tokens[i + 1].kind == Kind::Integer;
        select.innerLimit |= (i >= items || tokens[i].depth > 0) && (leads || tokens[i].isAnyOf({"limit", "fetch"}));
    }
    return select;
}

} // namespace lineup::sql
