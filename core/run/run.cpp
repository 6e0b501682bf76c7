#include "core/run/runner.h"

namespace lineup {
namespace {

Request requestFor(int index, const RunOptions &options)
{
    return {options.progressFor ? options.progressFor(index) : ProgressSink(), options.stop};
}

QCoro::Task<Run> runOne(Client *client, int index, Question question, RunOptions options, Result<> started)
{
    Run run{question, std::unexpected(started.error_or(Error()))};
    if (started)
        run.answer = co_await client->query(question.target, question.text, options.query, requestFor(index, options));
    if (options.onRun)
        options.onRun(index, run);
    co_return run;
}

} // namespace

QCoro::Task<QList<Run>> runAll(Client *client, QList<Question> questions, RunOptions options)
{
    // A task starts when it is made, so each loop that fills a vector sets all of its tasks going at once.
    QList<Run> runs;
    if (!options.oneAtATime) {
        std::vector<QCoro::Task<Run>> running;
        running.reserve(questions.size());
        for (int i = 0; i < questions.size(); ++i)
            running.push_back(runOne(client, i, questions[i], options, {}));
        for (QCoro::Task<Run> &task : running)
            runs << co_await task;
        co_return runs;
    }
    std::vector<QCoro::Task<Result<>>> starting;
    starting.reserve(questions.size());
    for (int i = 0; i < questions.size(); ++i)
        starting.push_back(client->start(questions[i].target, requestFor(i, options)));
    QList<Result<>> started;
    for (QCoro::Task<Result<>> &task : starting)
        started << co_await task;
    for (int i = 0; i < questions.size(); ++i)
        runs << co_await runOne(client, i, questions[i], options, started[i]);
    co_return runs;
}

} // namespace lineup
