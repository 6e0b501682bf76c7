#pragma once

class QWidget;

namespace lineup {

class Workbench;

// Opens a window with each pane's plan for its text, side by side.
void showPlans(Workbench *workbench, QWidget *parent);

} // namespace lineup
