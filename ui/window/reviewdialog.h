#pragma once

#include "core/workbench/review.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace lineup {

class DiffPanel;

// A review's lines, above the differences of the one that is chosen. It deletes itself when it closes.
class ReviewDialog : public QDialog
{
    Q_OBJECT
public:
    // It owns `review`.
    ReviewDialog(Review *review, QWidget *parent);

private:
    void refresh();
    void showCurrent();

    Review *m_review;
    Review::Page m_page;
    std::shared_ptr<const Judgement> m_shown;
    QString m_chosen; // the first cell of the line that the user chose
    QLabel *m_status;
    QTreeWidget *m_lines;
    DiffPanel *m_diff;
    QPushButton *m_stop;
    QPushButton *m_offer;
};

} // namespace lineup
