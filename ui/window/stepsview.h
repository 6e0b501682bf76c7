#pragma once

#include "core/workbench/paneinstance.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace lineup {

class StatusLabel;

// The steps from nothing to a running instance, with the one that is under way, and Cancel or Resume.
class StepsView : public QWidget
{
    Q_OBJECT
public:
    explicit StepsView(QWidget *parent = nullptr);

    void showInstance(const QString &name, const PaneInstance &instance);

Q_SIGNALS:
    void clicked();

private:
    QLabel *m_title;
    QList<StatusLabel *> m_steps; // by Step
    QProgressBar *m_bar;
    StatusLabel *m_detail;
    QPushButton *m_button;
};

} // namespace lineup
