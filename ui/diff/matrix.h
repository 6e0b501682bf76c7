#pragma once

#include "core/run/runner.h"

#include <QTableWidget>

namespace lineup {

// The verdict of every two systems, with those that agree listed together. Picking a cell picks the pair.
class AgreementMatrix : public QTableWidget
{
    Q_OBJECT
public:
    explicit AgreementMatrix(QWidget *parent = nullptr);

    void setJudgement(const Judgement &judgement);
    void setPair(int leftRun, int rightRun);

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void pairPicked(int leftRun, int rightRun);

private:
    QList<int> m_runs; // in the order shown
};

} // namespace lineup
