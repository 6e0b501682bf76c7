#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"
#include "core/model/catalog/catalog.h"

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
        const QJsonObject arguments{{u"dataset"_s, context.dataset}};
        const Request request{.stop = context.stop};
        const Result<QJsonObject> reply = co_await client.call(u"systems"_s, arguments, request);
        if (!reply)
            printNote(reply.error().text());
        QHash<QString, QJsonObject> states;
        for (const QJsonValue state : reply.value_or(QJsonObject()).value(u"systems").toArray())
            states[state[u"id"].toString()] = state.toObject();

        QJsonArray document;
        QList<QStringList> rows;
        for (const System &system : catalog->systems()) {
            const QString state = states[system.id].value(u"state").toString(u"unknown"_s);
            const qint64 bytes = states[system.id].value(u"disk_bytes").toInteger();
            QJsonObject entry = system.toJson();
            entry[u"state"] = state;
            entry[u"disk_bytes"] = bytes;
            document.append(entry);
            rows.append({system.id, system.language, system.version, system.licence, state,
                         bytes ? formatBytes(bytes) : QString()});
        }
        if (context.json)
            printJson(document);
        else
            printTable({tr("system"), tr("language"), tr("version"), tr("licence"), tr("state"), tr("disk")}, rows,
                       {5});
        co_return Exit::Success;
    }
};

} // namespace

std::unique_ptr<Command> systemsCommand()
{
    return std::make_unique<SystemsCommand>();
}

} // namespace lineup::cli
