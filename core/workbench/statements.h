#pragma once

#include "core/model/catalog/catalog.h"

namespace lineup {

// A part of a text, in UTF-16 units.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
    bool operator==(const Span &) const = default;
};

// The statements of SQL, each from just after the semicolon before it to just after its own. In other languages, the
// paragraphs between empty lines. Those that hold only comments are left out.
QList<Span> statementsOf(const System &system, const QString &text);

// The one that a caret at `position` is in, or has just ended on its line. Empty if there is none.
QString statementAt(const System &system, const QString &text, qsizetype position);

} // namespace lineup
