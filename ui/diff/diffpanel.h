#pragma once

#include "core/session/session.h"

#include <QWidget>

namespace lineup {

// Shows which systems agree, and any two of their results side by side. It takes its colours from the palette.
class DiffPanel : public QWidget
{
    Q_OBJECT
public:
    explicit DiffPanel(QWidget *parent = nullptr);
    ~DiffPanel() override;

    // Null shows what to do to get a verdict.
    void setJudgement(std::shared_ptr<const Judgement> judgement);
    // Shows `activity`, such as "Comparing…", and holds back Settle, until the next judgement or an empty text.
    void setBusy(const QString &activity);
    void showPair(int leftRun, int rightRun);

    void nextDifference();
    void previousDifference();

Q_SIGNALS:
    void settleRequested();
    void baselineRequested(int run); // -1 for the largest group

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace lineup
