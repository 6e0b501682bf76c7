#pragma once

#include "core/workbench/scoreboard.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace lineup {

// A bar chart of the panes' engine times, fastest first, with what a reader must know about them.
class TimingPanel : public QWidget
{
    Q_OBJECT
public:
    explicit TimingPanel(Scoreboard *scoreboard, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void paneActivated(const lineup::Pane *pane);

private:
    void refresh();

    Scoreboard *m_scoreboard;
    QList<Timing> m_timings;
    QListWidget *m_chart;
    QLabel *m_caveats;
};

} // namespace lineup
