#include "core/sql/tokens.h"

#include <QSet>

#include <algorithm>

namespace lineup::sql {
namespace {

using Kind = Token::Kind;

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool isSpace(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

bool inName(char byte)
{
    return isDigit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '_' || uchar(byte) >= 0x80;
}

// Words that name nothing in any dialect, and so always start or join a clause.
bool isReserved(const QByteArray &word)
{
    static const QByteArrayList list =
        QByteArray("all and any array as asc both case cast check collate column constraint create default desc "
                   "distinct else end except false fetch for foreign from group having in intersect into lateral "
                   "leading limit not null offset on only or order primary references returning select some table "
                   "then to trailing true union unique using when where window with")
            .split(' ');
    static const QSet<QByteArray> words(list.begin(), list.end());
    return words.contains(word);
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

void Lexer::restartAt(qsizetype position)
{
    m_at = position;
    m_depth = 0;
}

bool Lexer::atLineComment() const
{
    if (m_dialect->hashComments && at("#"))
        return true;
    if (m_dialect->slashComments)
        return at("//");
    return at("--") && (!m_dialect->spacedDashes || m_at + 2 == m_text.size() || isSpace(m_text[m_at + 2]));
}

bool Lexer::atExecutableComment() const
{
    return m_dialect->executableComments && (at("/*!") || at("/*M!"));
}

// Of the $tag$ that starts here, or 0.
qsizetype Lexer::dollarTagLength() const
{
    const QByteArrayView rest = m_text.sliced(m_at + 1);
    const qsizetype name = std::ranges::find_if_not(rest, inName) - rest.begin();
    return name < rest.size() && rest[name] == '$' && !isDigit(rest[0]) ? name + 2 : 0;
}

void Lexer::skipWhile(bool (*fits)(char))
{
    while (m_at < m_text.size() && fits(m_text[m_at]))
        ++m_at;
}

bool Lexer::skipBlockComment()
{
    m_at += 2;
    for (int depth = 1; m_at < m_text.size();) {
        const int change = at("*/") ? -1 : int(m_dialect->nestedComments && at("/*"));
        m_at += change == 0 ? 1 : 2;
        depth += change;
        if (depth == 0)
            return true;
    }
    return false;
}

bool Lexer::skipQuoted(char closer, bool escapes)
{
    for (++m_at; m_at < m_text.size(); ++m_at) {
        if (escapes && m_text[m_at] == '\\') {
            ++m_at;
        } else if (m_text[m_at] == closer) {
            ++m_at;
            if (m_at == m_text.size() || m_text[m_at] != closer)
                return true;
        }
    }
    m_at = m_text.size();
    return false;
}

bool Lexer::skipDollarQuoted()
{
    const QByteArrayView tag = m_text.sliced(m_at, dollarTagLength());
    const qsizetype found = m_text.indexOf(tag, m_at + tag.size());
    m_at = found < 0 ? m_text.size() : found + tag.size();
    return found >= 0;
}

void Lexer::readNumber(Token &token)
{
    skipWhile(isDigit);
    const qsizetype digitsEnd = m_at;
    m_at += at(".");
    skipWhile(inName);
    if ((m_text[m_at - 1] | 0x20) == 'e' && (at("-") || at("+")) && m_at + 1 < m_text.size() &&
        isDigit(m_text[m_at + 1])) {
        ++m_at;
        skipWhile(isDigit);
    }
    token.kind = m_at == digitsEnd ? Kind::Integer : Kind::Literal;
}

void Lexer::read(Token &token)
{
    const char first = m_text[m_at];
    const bool escaped = at("E'") || at("e'");
    if (first == '\'' || escaped) {
        m_at += escaped;
        token.kind = Kind::Literal;
        token.open = !skipQuoted('\'', escaped || m_dialect->backslashEscapes);
    } else if (first == '"' || first == '`' || (first == '[' && m_dialect->bracketNames)) {
        const char closer = first == '[' ? ']' : first;
        token.kind = Kind::QuotedName;
        token.open = !skipQuoted(closer, m_dialect->backslashEscapes && (first == '"' || !m_dialect->backtickNames));
        token.text = m_text.sliced(token.begin + 1, m_at - token.begin - (token.open ? 1 : 2)).toByteArray().toLower();
        token.text.replace(QByteArray(2, closer), QByteArray(1, closer));
        return;
    } else if (first == '$' && dollarTagLength() > 0) {
        token.kind = Kind::Literal;
        token.open = !skipDollarQuoted();
    } else if (isDigit(first)) {
        readNumber(token);
    } else if (inName(first)) {
        skipWhile([](char byte) { return inName(byte) || byte == '$'; });
        token.text = m_text.sliced(token.begin, m_at - token.begin).toByteArray().toLower();
        token.kind = isReserved(token.text) ? Kind::ReservedWord : Kind::Word;
        return;
    } else if (atExecutableComment()) {
        m_at = m_text.indexOf('!', m_at) + 1;
        skipWhile(isDigit);
        token.text = "/*!";
        return;
    } else {
        m_at += m_dialect->executableComments && at("*/") && !at("*/*") ? 2 : 1;
    }
    token.text = m_text.sliced(token.begin, m_at - token.begin).toByteArray();
}

std::optional<Token> Lexer::next()
{
    for (skipWhile(isSpace); m_at < m_text.size(); skipWhile(isSpace)) {
        Token token{.begin = m_at};
        if (atLineComment()) {
            skipWhile([](char byte) { return byte != '\n' && byte != '\r'; });
            continue;
        }
        if (at("/*") && !atExecutableComment()) {
            if (skipBlockComment())
                continue;
            token.text = "/*";
            token.open = true;
        } else {
            read(token);
        }
        token.end = m_at;
        m_depth = std::max(0, m_depth - int(token.isAnyOf({")", "]", "}"})));
        token.depth = m_depth;
        m_depth += token.isAnyOf({"(", "[", "{"});
        return token;
    }
    return std::nullopt;
}

std::vector<Token> tokensOf(QByteArrayView statement, const Dialect &dialect)
{
    std::vector<Token> tokens;
    for (Lexer lexer(statement, dialect); std::optional<Token> token = lexer.next();) {
        if (!token->isAnyOf({"/*!", "*/"}))
            tokens.push_back(*token);
    }
    dropOuterBrackets(tokens);
    return tokens;
}

} // namespace lineup::sql
