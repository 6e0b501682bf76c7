#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/querytext.h"
#include "app/cli/terminal.h"
#include "core/documents/records/record.h"
#include "core/documents/reports/export.h"
#include "core/documents/reports/outcomes.h"
#include "core/run/runner.h"
#include "core/run/script.h"

namespace lineup::cli {
namespace {

QList<int> resultsOf(const Run &run)
{
    QList<int> results;
    for (int index = 0; index < run.outcomes.size(); ++index) {
        if (run.outcomes[index].rows)
            results << index;
    }
    return results;
}

void printEarlierResults(const Run &run)
{
    const QList<int> results = resultsOf(run);
    for (const int index : results) {
        print(tr("Line %1: %2").arg(QString::number(run.statements[index].line), titleOf(run.statements[index].text)));
        if (run.answer && index == results.last())
            break;
        Answer answer = run.answer.value_or(Answer());
        answer.table = run.outcomes[index].rows;
        answer.seconds = run.outcomes[index].seconds;
        printAnswer(answer);
        print({});
    }
}

class QueryCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("query", "Run a query or a script on one system");
        addText(command, "SYSTEM", m_system, "An id from `lineup systems`")->required();
        m_text.declare(command);
        command->add_option("--max-rows", m_policy.maxRows, "Stop fetching after this many rows")
            ->check(CLI::Range(qint64(1), maxResultRows));
        CLI::Option *save =
            addText(command, "--export", m_export, "Save the result as .csv, .json, .md or .html, and do not print it")
                ->type_name("FILE");
        command->add_flag("--every-result", m_everyResult, "Print each result of a script, and not only its last")
            ->excludes(save);
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        const auto system = Catalog::load().and_then([&](const Catalog &catalog) { return catalog.system(m_system); });
        LINEUP_CO_TRY(system);
        if (m_everyResult && context.json)
            co_return fail(tr("A result document holds one result."), tr("Leave out --json or --every-result."));
        const Result<QString> text = m_text.textFor(*system);
        LINEUP_CO_TRY(text);
        if (!m_export.isEmpty())
            LINEUP_CO_TRY(checkExportPath(m_export));
        m_policy.timeout = context.timeout;
        ProgressDisplay display;
        const Question question{{m_system, context.dataset}, system->name, system->language, *text};
        const Run run = co_await ask(context.client, question, m_policy, {display.sinkFor(m_system), context.stop});
        display.done(m_system);
        if (m_everyResult)
            printEarlierResults(run);
        const Result<Answer> &answer = run.answer;
        LINEUP_CO_TRY(answer);
        if (!answer->notice.isEmpty())
            printNote(answer->notice);
        if (m_export.isEmpty()) {
            printLastResult(run, context.json);
            co_return Exit::Success;
        }
        const Table &table = *answer->table;
        LINEUP_CO_TRY(exportResult(m_export, table, answerDetails(*answer)));
        printOutcome(context.json, tr("Saved %1 as %2.").arg(countOfRows(table.rowCount()), m_export),
                     {{u"file"_s, m_export},
                      {u"row_count"_s, table.rowCount()},
                      {u"truncated"_s, table.truncated()},
                      {u"seconds"_s, answer->seconds}});
        if (table.truncated())
            printNote(tr("The fetch stopped at its limit, and the engine has more rows."));
        co_return Exit::Success;
    }

private:
    void printLastResult(const Run &run, bool json) const
    {
        if (json) {
            printAnswerJson(*run.answer, {{u"statements"_s, outcomesToJson(run)}});
            print({});
            return;
        }
        printAnswer(*run.answer);
        if (const qsizetype count = resultsOf(run).size(); count > 1 && !m_everyResult)
            printNote(tr("That is the last of %1 results; --every-result prints them all.").arg(count));
    }
    QString m_system;
    QString m_export;
    QueryText m_text;
    Policy m_policy{.effects = Policy::Effects::Never};
    bool m_everyResult = false;
};

} // namespace

std::unique_ptr<Command> queryCommand()
{
    return std::make_unique<QueryCommand>();
}

} // namespace lineup::cli
