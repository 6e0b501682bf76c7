#pragma once

#include "core/run/judgement.h"

// The one way to ask systems a question and to judge their answers. docs/verdicts.md gives the rules.
namespace lineup {

// Runs one system's script, statement by statement, and reads back what it wrote. A failure is the run's answer.
QCoro::Task<Run> ask(Client *client, Question question, Policy policy = {}, Request request = {});

// Asks live runs for what only the others' answers show to be needed: tables that only those wrote and, if the policy
// says so, the ties that settle a verdict. Times and results stay those of the first runs. It fails only on a stop, or
// on options that name a missing column. `comparer` is that of an earlier judgement of some of the same runs.
QCoro::Task<Result<Judgement>> judge(Client *client, QList<Run> runs, Policy policy = {}, std::stop_token stop = {},
                                     std::shared_ptr<Comparer> comparer = {});

struct Watcher {
    std::function<ProgressSink(const Question &)> progressFor;
    std::function<void(const Run &)> onRun; // as each one ends
    std::stop_token stop;
};

// Both of the above, for a step. The runs are in the questions' order.
QCoro::Task<Result<Judgement>> runStep(Client *client, QList<Question> step, Policy policy = {}, Watcher watcher = {});

// Judges by what the runs hold, and asks nothing. It blocks.
Result<Judgement> judgeNow(QList<Run> runs, Policy policy = {}, const std::stop_token &stop = {},
                           std::shared_ptr<Comparer> comparer = {});

// The verdict on two tables that no query is known for, such as those of files. It blocks.
Result<Pairing> judgeTables(TablePtr left, TablePtr right, const CompareOptions &options,
                            const std::stop_token &stop = {});

// How the engine would run the script's last query or write. Empty if it cannot tell.
QCoro::Task<Result<QString>> planOf(Client *client, Question question, Policy policy = {}, Request request = {});

// Whether running the script would leave anything behind that a second run of it would meet.
QCoro::Task<Result<bool>> mayChange(Client *client, Question question, Policy policy = {}, Request request = {});

} // namespace lineup
