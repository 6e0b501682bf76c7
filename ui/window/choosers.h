#pragma once

#include "core/workbench/workbench.h"

class QMenuBar;
class QWidget;

// What the window's pickers list. Each function opens one at `anchor`.
namespace lineup {

void chooseSystem(QWidget *anchor, Workbench *workbench, const QString &currentId,
                  const std::function<void(const System &)> &chosen);
void chooseSample(QWidget *anchor, Workbench *workbench);
void chooseDataset(QWidget *anchor, Workbench *workbench, const std::function<void()> &addFiles);
void chooseEarlierText(QWidget *anchor, Workbench *workbench, Pane *pane);
void chooseCheckpoint(QWidget *anchor, const Pane *pane, const QString &prompt,
                      const std::function<void(const QString &name)> &chosen);
void askToSaveCheckpoint(QWidget *parent, Pane *pane);
void chooseCommand(QWidget *anchor, const QMenuBar *menus);

} // namespace lineup
