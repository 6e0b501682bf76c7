#pragma once

#include "core/client/client.h"

namespace lineup::cli {

// Prints a table and the time. A terminal gets only the first rows, and is told so.
void printAnswer(const Answer &answer);

// The result document, with no line feed at its end.
void printAnswerJson(const Answer &answer, const QJsonObject &moreKeys = {});

// Writes to standard output as they are, for the parts of a JSON document.
void printBytes(QByteArrayView bytes);

// "12.3 ms"
QString formatSeconds(double seconds);

} // namespace lineup::cli
