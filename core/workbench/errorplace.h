#pragma once

#include "core/workbench/statements.h"

namespace lineup {

// The parts of `text` at which an engine's message points. Empty if it names no place, or several places fit.
QList<Span> errorPlaces(const System &system, const QString &text, const QString &message);

} // namespace lineup
