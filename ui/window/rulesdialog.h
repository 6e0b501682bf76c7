#pragma once

#include "core/workbench/workbench.h"

class QWidget;

namespace lineup {

// "Strict", or "Usual rules".
QString rulesTitle(const Policy &policy);
void askForRules(QWidget *parent, Workbench *workbench);

} // namespace lineup
