#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"
#include "core/protocol/storage.h"

namespace lineup::cli {
namespace {

class CleanCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("clean", "Free the disk space of outdated images and snapshots");
        CLI::Option *all =
            command->add_flag("--all", m_all, "Also current ones that no instance uses; they are made again on demand");
        m_removesWorkspace = addText(command, "--remove-workspace", m_workspace,
                                     "Instead, remove a workspace and its checkpoints for good")
                                 ->type_name("NAME")
                                 ->excludes(all);
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        if (m_removesWorkspace->count() > 0) {
            const auto removed = co_await context.client->call(op::RemoveWorkspace{m_workspace});
            LINEUP_CO_TRY(removed);
            printOutcome(context.json, tr("Removed the workspace \"%1\".").arg(m_workspace), wire::toJson(*removed));
            co_return Exit::Success;
        }
        const auto cleaned = co_await context.client->call(op::Clean{m_all});
        LINEUP_CO_TRY(cleaned);
        QString outcome = tr("Freed %1.").arg(formatBytes(cleaned->freedBytes));
        if (!m_all)
            outcome += tr(" `lineup clean --all` also removes current images and snapshots.");
        printOutcome(context.json, outcome, wire::toJson(*cleaned));
        co_return Exit::Success;
    }

private:
    bool m_all = false;
    CLI::Option *m_removesWorkspace = nullptr;
    QString m_workspace;
};

} // namespace

std::unique_ptr<Command> cleanCommand()
{
    return std::make_unique<CleanCommand>();
}

} // namespace lineup::cli
