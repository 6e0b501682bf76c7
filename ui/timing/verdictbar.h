#pragma once

#include "core/workbench/scoreboard.h"
#include "ui/theme/controls.h"

#include <QFrame>

namespace lineup {

// A verdict is always shown by its word and its icon as well as by its colour.
void showVerdict(StatusLabel *label, Verdict verdict);
theme::Color verdictColor(Verdict verdict);
QString verdictIcon(Verdict verdict);

// One line under the panes that says whether their results agree.
class VerdictBar : public QFrame
{
    Q_OBJECT
public:
    explicit VerdictBar(Scoreboard *scoreboard, QWidget *parent = nullptr);

Q_SIGNALS:
    void detailsRequested();

private:
    void refresh();

    Scoreboard *m_scoreboard;
    StatusLabel *m_verdict;
    StatusLabel *m_summary;
    StatusLabel *m_settings;
    QToolButton *m_settle;
    QToolButton *m_details;
};

} // namespace lineup
