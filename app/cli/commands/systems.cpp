#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"
#include "core/model/catalog/catalog.h"
#include "core/protocol/storage.h"

namespace lineup::cli {
namespace {

class SystemsCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        return app.add_subcommand("systems", "List the database systems, and how far each is prepared");
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        const Result<Catalog> catalog = Catalog::load();
        LINEUP_CO_TRY(catalog);
        for (const Error &problem : catalog->problems())
            printNote(problem.text());

        // The list is of use even where the service cannot run.
        Client &client = *context.client;
        const Request request{.stop = context.stop};
        const Result<SystemStates> reply = co_await client.call(op::Systems{context.dataset}, request);
        if (!reply)
            printNote(reply.error().text());
        const QList<SystemState> states = reply.value_or(SystemStates()).systems;

        QJsonArray document;
        QList<QStringList> rows;
        QStringList notices;
        for (const System &system : catalog->systems()) {
            const auto found = std::ranges::find(states, system.id, &SystemState::id);
            const QString state = found == states.end() ? u"unknown"_s : wire::encode(found->readiness).toString();
            const qint64 bytes = found == states.end() ? 0 : found->diskBytes;
            QJsonObject entry = system.toJson();
            entry[u"state"] = state;
            entry[u"disk_bytes"] = bytes;
            document.append(entry);
            if (!system.notice.isEmpty())
                notices << u"* %1: %2"_s.arg(system.id, system.notice);
            rows.append({system.id, system.language, system.datedVersion(),
                         system.notice.isEmpty() ? system.licence : system.licence + u" *"_s, state,
                         bytes ? formatBytes(bytes) : QString()});
        }
        if (context.json) {
            printJson(document);
            co_return Exit::Success;
        }
        printTable({tr("system"), tr("language"), tr("version"), tr("licence"), tr("state"), tr("disk")}, rows, {5});
        if (!notices.isEmpty())
            print(u'\n' + notices.join(u'\n'));
        co_return Exit::Success;
    }
};

} // namespace

std::unique_ptr<Command> systemsCommand()
{
    return std::make_unique<SystemsCommand>();
}

} // namespace lineup::cli
