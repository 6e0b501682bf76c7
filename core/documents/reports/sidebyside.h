#pragma once

#include "core/run/judgement.h"

namespace lineup {

// A pairing's two results, line by line.
struct SideBySide {
    Pairing pairing;
    std::vector<RowPair> lines;
    std::vector<qint32> differences; // indexes of lines

    // It compares the tables again, and blocks.
    static Result<SideBySide> of(const Pairing &pairing, const std::stop_token &stop = {});
};

// The view's columns follow the left's order, and each side may lack some of the last.
int viewColumnCount(const Pairing &pairing);
ColumnPair viewColumn(const Pairing &pairing, int column);

// How a cell stands against its partner on a line. The column is the view's.
struct CellMatch {
    bool changed = false;
    Rules rules;
};
CellMatch matchOfCell(const Pairing &pairing, const RowPair &line, int column);

// The verdict, and a line that differs, as `lineup diff --json` prints them.
QJsonObject pairingToJson(const Pairing &pairing);
QJsonObject differenceToJson(const Pairing &pairing, const RowPair &line);

// For people, beside the verdict.
QStringList ruleLines(const Comparison &comparison);
QStringList columnLines(const Comparison &comparison); // how often each column differs
QStringList hintLines(const Comparison &comparison);

} // namespace lineup
