#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"

namespace lineup::cli {
namespace {

class CopyCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("copy", "Copy files into a system in a --workspace");
        addText(command, "SYSTEM", m_system, "An id from `lineup systems`")->required();
        addTexts(command, "FILE", m_files, "Each arrives in /files, under its own name")->required();
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        LINEUP_CO_TRY(needWorkspace(context));
        ProgressDisplay display;
        QStringList paths;
        for (const QString &file : m_files) {
            const auto path = co_await context.client->put({m_system, context.dataset}, file,
                                                           {display.sinkFor(m_system), context.stop});
            LINEUP_CO_TRY(path);
            paths << *path;
        }
        printOutcome(context.json, paths.join(u'\n'), {{u"paths"_s, QJsonArray::fromStringList(paths)}});
        co_return Exit::Success;
    }

private:
    QString m_system;
    QStringList m_files;
};

} // namespace

std::unique_ptr<Command> copyCommand()
{
    return std::make_unique<CopyCommand>();
}

} // namespace lineup::cli
