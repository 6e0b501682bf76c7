#pragma once

#include "core/documents/reports/sidebyside.h"
#include "ui/theme/controls.h"

#include <QFrame>

class QPlainTextEdit;
class QStackedWidget;

namespace lineup {

class AgreementMatrix;
class PairView;

// Shows which systems agree, and any two of their results side by side.
class DiffPanel : public QFrame
{
    Q_OBJECT
public:
    explicit DiffPanel(QWidget *parent = nullptr);
    ~DiffPanel() override;

    // Null shows what to do to get a verdict.
    void setJudgement(std::shared_ptr<const Judgement> judgement);
    // Shows `activity`, such as "Comparing…", and holds back Settle, until the next judgement or an empty text.
    void setBusy(const QString &activity);
    // The earlier run goes on the left, as in the verdict's words.
    void showPair(int oneRun, int otherRun);

    void nextDifference();
    void previousDifference();
    // Takes away the choice of a baseline, and Settle.
    void setFixedVerdicts();
    void chooseExport();
    void exportTo(const QString &path);

Q_SIGNALS:
    void settleRequested();
    void baselineRequested(int run); // -1 for the largest group

private:
    QWidget *makeSidebar();
    QWidget *makeDetails();
    void addButtons(QHBoxLayout *bar);
    void chooseSystem(int side);
    void chooseBaseline();
    void refresh();
    void refreshPosition();
    [[nodiscard]] QString labelOf(int run) const;

    std::shared_ptr<const Judgement> m_judgement;
    const Pairing *m_pairing = nullptr; // in m_judgement
    QString m_activity;
    QString m_exportNote;
    bool m_fixed = false;
    std::stop_source m_aligning;

    QStackedWidget *m_pages;
    QLabel *m_placeholder;
    AgreementMatrix *m_matrix;
    ChoiceButton *m_baseline;
    StatusLabel *m_verdict;
    StatusLabel *m_summary;
    QPlainTextEdit *m_remarks;
    QLabel *m_position;
    QToolButton *m_settle;
    QList<QWidget *> m_needDifferences;
    PairView *m_pair;
};

} // namespace lineup
