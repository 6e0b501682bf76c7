#pragma once

#include "core/client/client.h"

namespace lineup::cli {

// Prints a table and the time, or the result document. A terminal gets only the first rows, and is told so.
void printAnswer(const Answer &answer, bool json);

// The result document, with no line feed at its end.
void printAnswerJson(const Answer &answer);

// A cell in a table: NULL, '' and padding are told apart.
QString shownCell(const Cell &cell);

// "12.3 ms"
QString formatSeconds(double seconds);

} // namespace lineup::cli
