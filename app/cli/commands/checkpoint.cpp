#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"
#include "core/protocol/instances.h"

namespace lineup::cli {
namespace {

class CheckpointCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("checkpoint", "Save a system in a --workspace, or go back to a save");
        command->require_subcommand(1);
        m_save =
            command->add_subcommand("save", "Save the system's memory and disk; an older one of that name is replaced");
        m_restore = command->add_subcommand("restore", "Go back to a checkpoint");
        m_remove = command->add_subcommand("remove", "Remove a checkpoint");
        CLI::App *list = command->add_subcommand("list", "List the system's checkpoints");
        for (CLI::App *action : {m_save, m_restore, m_remove, list}) {
            addText(action, "SYSTEM", m_system, "An id from `lineup systems`")->required();
            if (action != list)
                addText(action, "NAME", m_name, "The checkpoint")->required();
        }
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        LINEUP_CO_TRY(needWorkspace(context));
        const Target target{m_system, context.dataset};
        ProgressDisplay display;
        const Request request{display.sinkFor(m_system), context.stop};
        QString outcome;
        if (*m_save) {
            LINEUP_CO_TRY(co_await context.client->saveCheckpoint(target, m_name, request));
            outcome = tr("%1: saved as \"%2\".");
        } else if (*m_restore) {
            LINEUP_CO_TRY(co_await context.client->loadCheckpoint(target, m_name, request));
            outcome = tr("%1: back at \"%2\".");
        } else if (*m_remove) {
            LINEUP_CO_TRY(co_await context.client->removeCheckpoint(target, m_name));
            outcome = tr("%1: removed \"%2\".");
        } else {
            co_return co_await list(target, context);
        }
        printOutcome(context.json, outcome.arg(m_system, m_name), {{u"system"_s, m_system}, {u"name"_s, m_name}});
        co_return Exit::Success;
    }

private:
    static QCoro::Task<Result<Exit>> list(Target target, Context context)
    {
        const auto reply = co_await context.client->call(op::Checkpoints{target});
        LINEUP_CO_TRY(reply);
        QList<QStringList> rows;
        for (const CheckpointInfo &each : reply->checkpoints)
            rows << QStringList{each.name, each.time.toString(Qt::ISODate), formatBytes(each.bytes)};
        if (context.json)
            printJson(wire::toJson(reply->checkpoints));
        else
            printTable({tr("Checkpoint"), tr("Saved"), tr("Size")}, rows, {2});
        co_return Exit::Success;
    }

    CLI::App *m_save = nullptr;
    CLI::App *m_restore = nullptr;
    CLI::App *m_remove = nullptr;
    QString m_system;
    QString m_name;
};

} // namespace

std::unique_ptr<Command> checkpointCommand()
{
    return std::make_unique<CheckpointCommand>();
}

} // namespace lineup::cli
