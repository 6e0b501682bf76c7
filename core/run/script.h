#pragma once

#include "core/run/outcome.h"

// A text as statements, in any language.
namespace lineup {

// None if it holds only comments.
QList<Statement> statementsOf(const QString &text, const Dialect &dialect);
// A sample in a language other than SQL is one statement that reads.
QList<Statement> statementsOf(const Question &question);

// What the engine's answer tells of the statement. Its effect is not in there.
Outcome outcomeOf(const Statement &statement, const Answer &answer, const Dialect &dialect);

// The start of its text, on one line.
QString titleOf(const QString &statement, qsizetype longest = 200);

} // namespace lineup
