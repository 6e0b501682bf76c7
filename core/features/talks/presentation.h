#pragma once

#include "core/documents/records/record.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lineup {

// One system in a step's race.
struct Runner {
    Question question;
    std::optional<Run> recorded;
    std::optional<Run> run; // empty while it runs
    QString whyRecorded;    // set if `run` is the recorded one, because the live one failed
    std::optional<Verdict> standing;
    bool winner = false;

    [[nodiscard]] const Answer *result() const { return run && run->answer ? &*run->answer : nullptr; }
};

struct Race {
    QList<Runner> runners;
    std::optional<Judgement> judgement; // once all have an answer

    [[nodiscard]] bool sharesText() const;
    [[nodiscard]] bool differs() const;
    // The verdict's sentence, and what a reader of the times must know.
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString caveats() const;
};

// A workbook's steps, raced live in a pristine workspace of their own. A step sees the changes of those that ran
// before.
class Presentation : public QObject
{
    Q_OBJECT
public:
    // How long an audience waits for a step before it is shown the recorded results.
    static std::chrono::milliseconds patienceFor(const Record &step);

    explicit Presentation(QList<Record> steps, QObject *parent = nullptr);
    ~Presentation() override;

    [[nodiscard]] const QList<Record> &steps() const { return m_steps; }
    [[nodiscard]] int current() const { return m_current; }
    [[nodiscard]] const Race &race() const { return m_races.at(m_current); }
    [[nodiscard]] double secondsRunning() const { return double(m_clock.elapsed()) / 1000; }
    [[nodiscard]] Client &client() { return m_client; }

    // A step that has finished keeps its results, so going back changes no data.
    void goTo(int step);
    void runAgain();

Q_SIGNALS:
    void stepChanged();
    void changed();

private:
    void launch(int runner);
    void finish(int runner, Run run);
    void giveUp(int runner, const Error &error);
    void conclude();
    void warm(int step);

    QList<Record> m_steps;
    QList<Race> m_races;
    int m_current = 0;
    Client m_client;
    std::stop_source m_racing;
    QTimer m_patience;
    QElapsedTimer m_clock;
};

} // namespace lineup
