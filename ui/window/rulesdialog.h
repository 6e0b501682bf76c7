#pragma once

#include "core/workbench/workbench.h"

class QWidget;

namespace lineup {

// "Strict", or "Usual rules".
QString rulesTitle(const CompareOptions &rules);
void askForRules(QWidget *parent, Workbench *workbench);

} // namespace lineup
