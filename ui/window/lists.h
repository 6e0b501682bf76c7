#pragma once

#include "core/verdict/compare.h"

#include <QTreeWidget>

// The flat lists of runs, steps and verdicts.
namespace lineup {

QTreeWidget *plainList(const QString &name);
// Each cell has its whole text as a tooltip.
QTreeWidgetItem *addLine(QTreeWidget *list, const QStringList &cells);
// A failure is shown unless the verdict is worse.
void showVerdict(QTreeWidgetItem *item, int column, std::optional<Verdict> verdict, bool failed);
// All but the last, which takes what is left.
void fitColumns(QTreeWidget *list);

} // namespace lineup
