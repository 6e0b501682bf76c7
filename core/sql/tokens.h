#pragma once

#include "core/sql/dialect.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace lineup::sql {

struct Token {
    enum class Kind { Word, ReservedWord, QuotedName, Integer, Literal, Symbol };

    Kind kind = Kind::Symbol;
    QByteArray text;     // words and names in lower case, and names without their quotes
    qsizetype begin = 0; // in bytes
    qsizetype end = 0;
    int depth = 0;     // of brackets; a bracket itself is outside the pair
    bool open = false; // a quote or a comment that is never closed

    // Whether it is this word or symbol, and not a name or string that is spelled so.
    [[nodiscard]] bool is(QByteArrayView word) const { return kind != Kind::QuotedName && text == word; }
    [[nodiscard]] bool isAnyOf(std::initializer_list<QByteArrayView> words) const;
    [[nodiscard]] bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
    [[nodiscard]] bool endsValue() const;
};

using Tokens = std::span<const Token>;

// Reads the tokens of UTF-8 text, and passes over comments. The text and the dialect must outlive it. A copy looks
// ahead.
class Lexer
{
public:
    Lexer(QByteArrayView text, const Dialect &dialect) : m_text(text), m_dialect(&dialect) {}

    std::optional<Token> next();
    [[nodiscard]] qsizetype position() const { return m_at; }
    // To go on after text that is not SQL.
    void restartAt(qsizetype position);

private:
    [[nodiscard]] bool at(QByteArrayView text) const { return m_text.sliced(m_at).startsWith(text); }
    [[nodiscard]] bool atLineComment() const;
    [[nodiscard]] bool atExecutableComment() const;
    [[nodiscard]] qsizetype dollarTagLength() const;
    void skipWhile(bool (*fits)(char));
    // These say whether they found the end.
    bool skipBlockComment();
    bool skipQuoted(char closer, bool escapes);
    bool skipDollarQuoted();
    void readNumber(Token &token);
    void read(Token &token);

    QByteArrayView m_text;
    const Dialect *m_dialect;
    qsizetype m_at = 0;
    int m_depth = 0;
};

// Those of one statement, without brackets around them all.
std::vector<Token> tokensOf(QByteArrayView statement, const Dialect &dialect);

} // namespace lineup::sql
