#pragma once

#include "core/features/replay/exhibit.h"

#include <QTabWidget>

class QComboBox;
class QPlainTextEdit;

namespace lineup {

class DiffGrid;
class PairView;
class StatusLabel;

// One request of one schedule: the response diff, the three-way diff of the tables, and the finding in words.
class ExchangeView : public QTabWidget
{
    Q_OBJECT
public:
    ExchangeView();

    void display(const replay::Report &report, int play, int exchange);
    void empty();

private:
    QWidget *makeTables();
    void setExhibits(const replay::Exhibits &exhibits);
    void showTable();

    replay::Exhibits m_exhibits;
    int m_turn = 0; // of the latest display(), whose exhibits alone are wanted
    PairView *m_response;
    QComboBox *m_table;
    StatusLabel *m_tableStatus;
    DiffGrid *m_base;
    PairView *m_rows;
    QPlainTextEdit *m_words;
};

} // namespace lineup
