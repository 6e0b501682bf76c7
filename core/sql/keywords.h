#pragma once

#include <QString>

namespace lineup::sql {

// Whether a word is a keyword that some engine does not take for a name.
bool needsQuotes(const QString &word);

} // namespace lineup::sql
