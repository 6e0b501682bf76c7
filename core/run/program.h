#pragma once

#include "core/sql/splitter.h"

namespace lineup {

// A text in Python, R or JavaScript, read only as far as its quotes, comments and brackets.
class Program
{
public:
    // What an interpreter is given at one time: any number of assignments and blocks, up to an expression.
    struct Part {
        Span span;
        bool endsInValue = false;
    };

    Program(const QString &text, const Dialect &dialect);

    // These are as long as the text. Comments are blank in both, and so is what is in quotes, ( ) and [ ] in the
    // second.
    [[nodiscard]] const QString &code() const { return m_code; }
    [[nodiscard]] const QString &outline() const { return m_outline; }

    // Where it is in doubt whether an expression ends, the part goes on.
    [[nodiscard]] QList<Part> parts(bool asOne) const;

private:
    [[nodiscard]] qsizetype commentEnd(qsizetype at) const;
    [[nodiscard]] qsizetype quoteEnd(qsizetype at, QChar before) const;
    [[nodiscard]] bool continues(QStringView statement, Span segment, bool afterSemicolon) const;
    [[nodiscard]] QList<Span> statements() const;

    bool m_isScript; // JavaScript
    QString m_code;
    QString m_outline;
    QString m_top; // the outline, with what is in { } blank too
};

} // namespace lineup
