#pragma once

#include "core/features/talks/presentation.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace lineup {

class ResultGrid;
class RunnerCard;
class StatusLabel;

// A workbook as a talk: one step at a time, in large type.
class StageWindow : public QWidget
{
    Q_OBJECT
public:
    // `steps` is not empty. The race begins at once.
    StageWindow(Catalog catalog, const QList<Record> &steps, int first, QWidget *parent = nullptr);

    [[nodiscard]] Presentation &presentation() { return m_presentation; }
    // For a kiosk, whose visitors cannot leave with Escape.
    void holdOpen() { m_heldOpen = true; }

protected:
    bool eventFilter(QObject *editor, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void showStep();
    void showRace();
    void fitTexts();

    Catalog m_catalog;
    Presentation m_presentation;
    QVBoxLayout *m_column;
    QLabel *m_caption;
    QLabel *m_position;
    QWidget *m_body;
    QList<RunnerCard *> m_cards;
    ResultGrid *m_answer = nullptr; // the one result of systems that agree in different languages
    StatusLabel *m_verdict;
    StatusLabel *m_summary;
    StatusLabel *m_caveats;
    QTimer m_tick;
    QTimer m_fitSoon;
    int m_typeSize = 0;
    bool m_heldOpen = false;
};

} // namespace lineup
