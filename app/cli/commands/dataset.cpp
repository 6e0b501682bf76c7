#include "app/cli/commands.h"
#include "app/cli/importoptions.h"
#include "app/cli/progress.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"

namespace lineup::cli {
namespace {

QString summary(const QJsonArray &tables)
{
    QStringList parts;
    for (const auto &table : tables)
        parts << u"%1 (%2)"_s.arg(table[u"name"].toString(), QString::number(table[u"rows"].toInteger()));
    return parts.isEmpty() ? tr("made when first used") : parts.join(u", ");
}

void printTables(const QJsonObject &dataset)
{
    for (const auto &table : dataset[u"tables"].toArray()) {
        print(tr("Table %1: %2 rows").arg(table[u"name"].toString(), QString::number(table[u"rows"].toInteger())));
        QList<QStringList> rows;
        for (const auto &column : table[u"columns"].toArray())
            rows << QStringList{column[u"name"].toString(), column[u"type"].toString()};
        printTable({tr("Column"), tr("Type")}, rows);
        print({});
    }
    for (const auto &note : dataset[u"notes"].toArray())
        print(note.toString());
}

class DatasetCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("dataset", "List datasets, or add your own from files");
        command->require_subcommand(0, 1);
        command->add_subcommand("list", "List the datasets");

        m_add = command->add_subcommand("add", "Make a dataset with one table for each file, named after it");
        addText(m_add, "NAME", m_name, "What --dataset will call it")->required();
        addTexts(m_add, "FILE", m_files, "CSV, TSV, JSON Lines or Parquet; a folder of parts is one table")->required();
        m_add->add_flag("--replace", m_replace, "Replace a dataset of that name");
        declareImportOptions(m_add, m_options);

        m_remove = command->add_subcommand("remove", "Remove a dataset and its snapshots");
        addText(m_remove, "NAME", m_name, "The dataset")->required();
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        const auto document = *m_add      ? co_await add(context)
                              : *m_remove ? co_await remove(context)
                                          : co_await list(context);
        LINEUP_CO_TRY(document);
        if (context.json)
            printJson(*document);
        co_return Exit::Success;
    }

private:
    QCoro::Task<Result<QJsonValue>> add(Context context)
    {
        const QJsonObject arguments{{u"name"_s, m_name},
                                    {u"files"_s, Client::absolutePaths(m_files)},
                                    {u"options"_s, m_options},
                                    {u"replace"_s, m_replace}};
        ProgressDisplay display;
        const auto added =
            co_await context.client->call(u"add-dataset"_s, arguments, {display.sinkFor(m_name), context.stop});
        if (added && !context.json)
            printTables(*added);
        co_return added;
    }

    QCoro::Task<Result<QJsonValue>> remove(Context context)
    {
        if (m_name.isEmpty())
            co_return fail(tr("The name is empty."), tr("`lineup dataset list` shows the datasets."));
        co_return co_await context.client->call(u"remove-dataset"_s, Target{.dataset = m_name}.toJson());
    }

    static QCoro::Task<Result<QJsonValue>> list(Context context)
    {
        const auto reply = co_await context.client->call(u"datasets"_s);
        LINEUP_CO_TRY(reply);
        const QJsonArray datasets = reply->value(u"datasets").toArray();
        QList<QStringList> rows;
        for (const auto &dataset : datasets) {
            rows << QStringList{dataset[u"name"].toString(), formatBytes(dataset[u"bytes"].toInteger()),
                                summary(dataset[u"tables"].toArray())};
        }
        if (!context.json)
            printTable({tr("Dataset"), tr("Size"), tr("Tables (rows)")}, rows, {1});
        co_return datasets;
    }

    CLI::App *m_add = nullptr;
    CLI::App *m_remove = nullptr;
    QString m_name;
    QStringList m_files;
    QJsonObject m_options;
    bool m_replace = false;
};

} // namespace

std::unique_ptr<Command> datasetCommand()
{
    return std::make_unique<DatasetCommand>();
}

} // namespace lineup::cli
