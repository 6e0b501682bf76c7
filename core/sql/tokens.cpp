#include "core/sql/tokens.h"

#include <QScopeGuard>

#include <pg_query.h>
#include <pg_query/pg_query.pb-c.h>

namespace lineup::sql {
namespace {

using Kind = Token::Kind;

Token tokenFor(const PgQuery__ScanToken &scanned, const QByteArray &script)
{
    Token token{Kind::Symbol, script.sliced(scanned.start, scanned.end - scanned.start), scanned.start, scanned.end, 0};
    if (scanned.token == PG_QUERY__TOKEN__IDENT && token.text.startsWith('"')) {
        token.kind = Kind::QuotedName;
        token.text = token.text.sliced(1).chopped(1).replace("\"\"", "\"").toLower();
    } else if (scanned.token == PG_QUERY__TOKEN__IDENT || scanned.keyword_kind != PG_QUERY__KEYWORD_KIND__NO_KEYWORD) {
        token.kind = scanned.keyword_kind == PG_QUERY__KEYWORD_KIND__RESERVED_KEYWORD ? Kind::ReservedWord : Kind::Word;
        token.text = token.text.toLower();
    } else if (scanned.token == PG_QUERY__TOKEN__ICONST || scanned.token == PG_QUERY__TOKEN__FCONST) {
        const bool digitsOnly = std::ranges::all_of(token.text, [](uchar c) { return std::isdigit(c); });
        token.kind = digitsOnly ? Kind::Integer : Kind::Literal;
    } else if (scanned.token == PG_QUERY__TOKEN__SCONST) {
        token.kind = Kind::Literal;
    }
    return token;
}

std::optional<std::vector<Token>> scan(const QByteArray &script)
{
    const PgQueryScanResult result = pg_query_scan(script.constData());
    const auto freeResult = qScopeGuard([&] { pg_query_free_scan_result(result); });
    if (result.error)
        return std::nullopt;
    PgQuery__ScanResult *scanned =
        pg_query__scan_result__unpack(nullptr, result.pbuf.len, reinterpret_cast<const uint8_t *>(result.pbuf.data));
    const auto freeScanned = qScopeGuard([&] { pg_query__scan_result__free_unpacked(scanned, nullptr); });

    std::vector<Token> tokens;
    int depth = 0;
    bool ended = false;
    for (const PgQuery__ScanToken *next : std::span(scanned->tokens, scanned->n_tokens)) {
        if (next->token == PG_QUERY__TOKEN__SQL_COMMENT || next->token == PG_QUERY__TOKEN__C_COMMENT)
            continue;
        if (next->end < next->start || next->end > script.size())
            return std::nullopt;
        Token token = tokenFor(*next, script);
        if (token.is(";")) {
            ended = true;
            continue;
        }
        if (std::exchange(ended, false)) {
            tokens.clear();
            depth = 0;
        }
        depth -= token.isAnyOf({")", "]", "}"});
        token.depth = depth;
        depth += token.isAnyOf({"(", "[", "{"});
        tokens.push_back(std::move(token));
    }
    return tokens;
}

void dropOuterBrackets(std::vector<Token> &tokens)
{
    qsizetype pairs = 0;
    while (2 * pairs + 1 < std::ssize(tokens) && tokens[pairs].is("(") && tokens.end()[-1 - pairs].is(")"))
        ++pairs;
    // They are pairs only as far down as the text between them stays inside: not so in (a) UNION (b).
    const qsizetype candidates = pairs;
    for (qsizetype i = candidates; i < std::ssize(tokens) - candidates; ++i)
        pairs = std::clamp<qsizetype>(tokens[i].depth, 0, pairs);
    tokens.erase(tokens.end() - pairs, tokens.end());
    tokens.erase(tokens.begin(), tokens.begin() + pairs);
    for (Token &token : tokens)
        token.depth -= int(pairs);
}

} // namespace

bool Token::isAnyOf(std::initializer_list<QByteArrayView> words) const
{
    return std::ranges::any_of(words, [this](QByteArrayView word) { return is(word); });
}

bool Token::endsValue() const
{
    if (kind == Kind::Symbol || kind == Kind::ReservedWord)
        return isAnyOf({")", "]", "}", "end", "null", "true", "false", "asc", "desc", "all", "only"});
    return !is("by");
}

std::optional<Statement> lastStatement(const QByteArray &script)
{
    // MariaDB and ClickHouse quote names with `, start comments with # and escape quotes with \.
    QByteArray respelled = ('\n' + script).replace('`', '"').replace("\n# ", "\n--").sliced(1);
    std::optional<std::vector<Token>> tokens = scan(respelled);
    if (!tokens)
        tokens = scan(respelled.replace("\\\\", "__").replace("\\'", "__"));
    if (!tokens)
        return std::nullopt;
    dropOuterBrackets(*tokens);
    return Statement{respelled, std::move(*tokens)};
}

} // namespace lineup::sql
