#pragma once

#include "core/sql/splitter.h"

namespace lineup {

// The parts of a statement at which an engine's message points. Empty if it names no place, or several places fit.
QList<Span> errorPlaces(const Dialect &dialect, const QString &text, const QString &message);

// The message, with its line number counted in a script that has `lines` before the statement.
QString withLinesShifted(const Dialect &dialect, QString message, int lines);

} // namespace lineup
