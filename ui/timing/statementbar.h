#pragma once

#include "core/workbench/scoreboard.h"
#include "ui/theme/controls.h"

#include <QFrame>

namespace lineup {

class StatementMarks;

// Steps through the statements of a script, which has a mark for each one's verdict. It is hidden for a single one.
class StatementBar : public QFrame
{
    Q_OBJECT
public:
    explicit StatementBar(Scoreboard *scoreboard, QWidget *parent = nullptr);

private:
    void refresh();

    Scoreboard *m_scoreboard;
    QToolButton *m_previous;
    QToolButton *m_next;
    QLabel *m_position;
    StatementMarks *m_marks;
    StatusLabel *m_verdict;
    StatusLabel *m_title;
};

} // namespace lineup
