#include "core/sql/select.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <pg_query.h>

namespace lineup::sql {
namespace {

// The library walks its tree by recursion, and does not check the stack.
constexpr size_t maxParsedTokens = 5000;

QByteArray lowered(const QJsonValue &name)
{
    return name.toString().toUtf8().toLower();
}

std::optional<qint64> integerIn(const QJsonValue &node)
{
    const QJsonValue constant = node[u"A_Const"];
    if (constant[u"ival"].isObject())
        return constant[u"ival"][u"ival"].toInteger();
    bool isInteger = false; // one past 32 bits is kept as text
    const qint64 large = constant[u"fval"][u"fval"].toString().toLongLong(&isInteger);
    return isInteger ? std::optional(large) : std::nullopt;
}

Expression expressionFor(const QJsonValue &node)
{
    static const QRegularExpression location(uR"("location":-?\d+)"_s);
    const QByteArray json = QJsonDocument(node.toObject()).toJson(QJsonDocument::Compact);
    Expression expression{.form = QString::fromUtf8(json).remove(location).toUtf8()};
    for (const QJsonValue &field : node[u"ColumnRef"][u"fields"].toArray())
        expression.path << (field[u"A_Star"].isObject() ? "*" : lowered(field[u"String"][u"sval"]));
    if (const std::optional<qint64> number = integerIn(node); number && *number <= maxResultColumns)
        expression.position = int(*number);
    return expression;
}

Cut cutFor(const QJsonValue &node)
{
    const std::optional<qint64> rows = integerIn(node);
    // LIMIT ALL is a NULL, and SQLite takes a negative number for no limit.
    if (!node.isObject() || node[u"A_Const"][u"isnull"].toBool() || rows.value_or(0) < 0)
        return {};
    return {true, rows};
}

// The statement with other dialects' quotes respelled, and without comments.
QByteArray standardText(Tokens tokens)
{
    QByteArray text;
    qsizetype end = 0;
    for (const Token &token : tokens) {
        if (token.begin > std::exchange(end, token.end))
            text += ' ';
        if (token.kind == Token::Kind::QuotedName)
            text += '"' + QByteArray(token.text).replace("\"", "\"\"") + '"';
        else if (token.kind == Token::Kind::Literal && token.text.startsWith('\''))
            text += '\'' + token.text.toHex() + '\'';
        else
            text += token.text;
    }
    return text;
}

} // namespace

std::optional<Select> parseSelect(Tokens tokens)
{
    if (tokens.empty() || tokens.size() > maxParsedTokens)
        return std::nullopt;
    const QByteArray text = standardText(tokens);
    const PgQueryParseResult result = pg_query_parse(text.constData());
    const QJsonDocument tree = QJsonDocument::fromJson(result.error ? "" : result.parse_tree);
    pg_query_free_parse_result(result);
    const QJsonValue outermost = tree[u"stmts"][0][u"stmt"][u"SelectStmt"];
    if (!outermost.isObject())
        return std::nullopt;

    Select select{.offset = cutFor(outermost[u"limitOffset"])};
    if (outermost[u"limitOption"] != "LIMIT_OPTION_WITH_TIES"_L1)
        select.limit = cutFor(outermost[u"limitCount"]);
    for (const QJsonValue &key : outermost[u"sortClause"].toArray())
        select.sortKeys << expressionFor(key[u"SortBy"][u"node"]);
    QJsonObject first = outermost.toObject(); // it names the columns of a UNION
    while (first.contains(u"larg"))
        first = first.value(u"larg").toObject();
    for (const QJsonValue &target : first.value(u"targetList").toArray()) {
        select.items << expressionFor(target[u"ResTarget"][u"val"]);
        select.items.last().alias = lowered(target[u"ResTarget"][u"name"]);
    }
    return select;
}

} // namespace lineup::sql
