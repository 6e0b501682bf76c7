#pragma once

#include "core/run/runner.h"

namespace lineup {

// A list of verdicts that fills in as its work goes on. Destroying it stops that work.
class Review : public QObject
{
    Q_OBJECT
public:
    struct Line {
        QStringList cells;
        std::optional<Verdict> verdict;
        QString remark;
        bool failed = false;
        bool winner = false;
        std::optional<double> bar;                  // from 0 to 1
        std::shared_ptr<const Judgement> judgement; // what it is about
        std::optional<std::pair<int, int>> pair;    // the two of its runs to show first
    };

    struct Page {
        QString title;
        QStringList headers; // of the cells
        QList<Line> lines;
        QString status;
        bool busy = false;
        QString offer; // more that can be done, as a button's text
    };

    ~Review() override { m_stop.request_stop(); }

    [[nodiscard]] virtual Page page() const = 0;
    virtual void takeOffer() {}
    void stop() { m_stop.request_stop(); }

Q_SIGNALS:
    void changed();

protected:
    std::stop_source m_stop;
};

} // namespace lineup
