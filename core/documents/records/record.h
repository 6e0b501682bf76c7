#pragma once

#include "core/run/judgement.h"

namespace lineup {

struct RecordedPane {
    Question question;
    std::optional<Result<Answer>> answer; // empty if the text was not run
    bool alongside = false;               // other systems were at work meanwhile
    QList<Statement> statements;          // none if only the answer is known
    QList<Outcome> outcomes;
    QList<TableImage> untouched;

    static RecordedPane of(const Run &run, bool alongside = false);
    // It must have an answer.
    [[nodiscard]] Run run() const;
};

// One question to several systems, with all that came of it: a run in the history, or a step of a workbook.
struct Record {
    static constexpr int maxPanes = 200;

    QString caption;
    QDateTime time;
    QString dataset;
    QList<RecordedPane> panes;
    Policy policy; // its rules for comparing and settling, and its baseline as an index into runs()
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

// A JSON object with each row on a line. Rows past `maxBytes` of a pane's last result, or of its earlier ones together,
// are left out, and such a result is then truncated.
Result<QByteArray> recordToJson(const Record &record, qint64 maxBytes);
// The error's cause says which part is wrong. Each pane gets a slot that is the same in every record.
Result<Record> recordFromJson(const QJsonValue &json);

} // namespace lineup
