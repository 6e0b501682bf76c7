#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/querytext.h"
#include "app/cli/terminal.h"
#include "core/documents/records/record.h"
#include "core/documents/reports/export.h"

namespace lineup::cli {
namespace {

class QueryCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("query", "Run a query on one system");
        addText(command, "SYSTEM", m_system, "An id from `lineup systems`")->required();
        m_text.declare(command);
        command->add_option("--max-rows", m_options.maxRows, "Stop fetching after this many rows")
            ->check(CLI::Range(qint64(1), maxResultRows));
        addText(command, "--export", m_export, "Save the result as .csv, .json, .md or .html, and do not print it")
            ->type_name("FILE");
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        const auto text = Catalog::load()
                              .and_then([&](const Catalog &catalog) { return catalog.system(m_system); })
                              .and_then([&](const System &system) { return m_text.textFor(system); });
        LINEUP_CO_TRY(text);
        if (!m_export.isEmpty())
            LINEUP_CO_TRY(checkExportPath(m_export));
        m_options.timeout = context.timeout;
        ProgressDisplay display;
        const auto answer = co_await context.client->query({m_system, context.dataset}, *text, m_options,
                                                           {display.sinkFor(m_system), context.stop});
        display.done(m_system);
        LINEUP_CO_TRY(answer);
        if (!answer->notice.isEmpty())
            printNote(answer->notice);
        if (m_export.isEmpty()) {
            printAnswer(*answer, context.json);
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
    QString m_system;
    QString m_export;
    QueryText m_text;
    QueryOptions m_options;
};

} // namespace

std::unique_ptr<Command> queryCommand()
{
    return std::make_unique<QueryCommand>();
}

} // namespace lineup::cli
