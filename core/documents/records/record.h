#pragma once

#include "core/run/runner.h"

namespace lineup {

struct RecordedPane {
    Question question;
    std::optional<Result<Answer>> answer; // empty if the text was not run
    bool alongside = false;               // other systems were at work meanwhile
};

// One question to several systems, with all that came of it: a run in the history, or a step of a workbook.
struct Record {
    static constexpr int maxPanes = 64;

    QString caption;
    QDateTime time;
    QString dataset;
    QList<RecordedPane> panes;
    JudgeOptions options; // its baseline is an index into runs()
    bool settled = false;
    std::optional<Verdict> verdict;
    QStringList rulesUsed;
    QString summary;

    static Record of(const Judgement &judgement);
    void setVerdict(const Judgement &judgement);

    // Of the panes that were run.
    [[nodiscard]] QList<Run> runs() const;
    [[nodiscard]] bool hasErrors() const;
    // The caption, or else the sample's title, or else the start of the text.
    [[nodiscard]] QString title() const;
    // The panes' labels: "SQLite, DuckDB".
    [[nodiscard]] QString systems() const;
};

std::optional<Verdict> verdictNamed(const QString &name);

// The keys of a result document other than its columns and rows.
QJsonObject answerDetails(const Answer &answer);

// A JSON object with each row on a line. Rows past `maxBytes` of a result are left out, and it is then truncated.
Result<QByteArray> recordToJson(const Record &record, qint64 maxBytes);
// The error's cause says which part is wrong. Each pane gets a slot that is the same in every record.
Result<Record> recordFromJson(const QJsonValue &json);

} // namespace lineup
