#pragma once

#include <QByteArray>

#include <optional>
#include <span>
#include <vector>

namespace lineup::sql {

struct Token {
    enum class Kind { Word, ReservedWord, QuotedName, Integer, Literal, Symbol };

    Kind kind;
    QByteArray text; // words and names in lower case, and names without their quotes
    qsizetype begin; // in bytes
    qsizetype end;
    int depth; // of brackets; a bracket itself is outside the pair

    // Whether it is this word or symbol, and not a name or string that is spelled so.
    [[nodiscard]] bool is(QByteArrayView word) const { return kind != Kind::QuotedName && text == word; }
    [[nodiscard]] bool isAnyOf(std::initializer_list<QByteArrayView> words) const;
    [[nodiscard]] bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
    [[nodiscard]] bool endsValue() const;
};

using Tokens = std::span<const Token>;

struct Statement {
    QByteArray script; // with other dialects' quotes and comments respelled, byte for byte
    std::vector<Token> tokens;
};

// A script's last statement, without comments or brackets around it all. Empty if PostgreSQL's scanner cannot read it.
std::optional<Statement> lastStatement(const QByteArray &script);

} // namespace lineup::sql
