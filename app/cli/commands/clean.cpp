#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"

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
        const bool workspace = m_removesWorkspace->count() > 0;
        const QJsonObject arguments{{u"all"_s, m_all}, {u"name"_s, m_workspace}};
        const auto reply = co_await context.client->call(workspace ? u"remove-workspace"_s : u"clean"_s, arguments);
        LINEUP_CO_TRY(reply);
        QString outcome = tr("Freed %1.").arg(formatBytes(reply->value(u"freed_bytes").toInteger()));
        if (!workspace && !m_all)
            outcome += tr(" `lineup clean --all` also removes current images and snapshots.");
        printOutcome(context.json, workspace ? tr("Removed the workspace \"%1\".").arg(m_workspace) : outcome, *reply);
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
