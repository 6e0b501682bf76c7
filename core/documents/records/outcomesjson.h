#pragma once

#include "core/documents/records/record.h"

class QIODevice;

// The parts of a record that hold rows. Objects are written piece by piece, because rows may be too many for a
// document.
namespace lineup {

// The object's text without its closing brace.
QByteArray unclosed(const QJsonObject &object);

// Writes a result document with the rows that fit into `budget`, and takes them from it.
Result<> writeRows(QIODevice &out, const TablePtr &table, qint64 &budget, const QJsonObject &details = {});
Result<TablePtr> readRows(const QJsonValue &json);

// Adds the keys "statements" and "untouched" to a pane's object, unless its result tells all.
Result<> writeOutcomes(QIODevice &out, const RecordedPane &pane, qint64 maxBytes);
// The pane has its question and its answer. It gets no outcomes if its text has been edited since.
Result<> readOutcomes(const QJsonValue &json, RecordedPane &pane);

} // namespace lineup
