#pragma once

#include "core/sql/tokens.h"

namespace lineup {

// A part of a text.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;

    [[nodiscard]] QString of(const QString &text) const { return text.sliced(begin, end - begin); }
    bool operator==(const Span &) const = default;
};

namespace sql {

// Where a statement is. Empty statements have none.
struct Piece {
    Span code;                         // from its first token, or a hint before that, to its last
    Span whole;                        // from just after the semicolon before it to just after its own
    std::optional<qsizetype> unclosed; // where a quote or a comment starts that runs to the end of the text
};

// Reads through the semicolon that ends the next statement. What is malformed stays whole, for the engine to report.
// Places are in bytes.
std::optional<Piece> nextStatement(Lexer &lexer, QByteArrayView text);

// Places are in the text's own units.
QList<Piece> split(const QString &text, const Dialect &dialect);

} // namespace sql
} // namespace lineup
