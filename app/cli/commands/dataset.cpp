#include "app/cli/commands.h"
#include "app/cli/importoptions.h"
#include "app/cli/progress.h"
#include "app/cli/terminal.h"
#include "core/client/client.h"
#include "core/protocol/datasets.h"

namespace lineup::cli {
namespace {

QString summary(const QList<DatasetTable> &tables)
{
    QStringList parts;
    for (const DatasetTable &table : tables)
        parts << u"%1 (%2)"_s.arg(table.name, QString::number(table.rows));
    return parts.isEmpty() ? tr("made when first used") : parts.join(u", ");
}

void printTables(const DatasetInfo &dataset)
{
    for (const DatasetTable &table : dataset.tables) {
        print(tr("Table %1: %2 rows").arg(table.name, QString::number(table.rows)));
        QList<QStringList> rows;
        for (const DatasetColumn &column : table.columns)
            rows << QStringList{column.name, column.type};
        printTable({tr("Column"), tr("Type")}, rows);
        print({});
    }
    for (const QString &note : dataset.notes)
        print(note);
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
        const op::AddDataset dataset{m_name, m_files, m_options, m_replace};
        ProgressDisplay display;
        const auto added = co_await context.client->addDataset(dataset, {display.sinkFor(m_name), context.stop});
        LINEUP_CO_TRY(added);
        if (!context.json)
            printTables(*added);
        co_return wire::toJson(*added);
    }

    QCoro::Task<Result<QJsonValue>> remove(Context context)
    {
        if (m_name.isEmpty())
            co_return fail(tr("The name is empty."), tr("`lineup dataset list` shows the datasets."));
        const auto removed = co_await context.client->call(op::RemoveDataset{m_name});
        LINEUP_CO_TRY(removed);
        co_return wire::toJson(*removed);
    }

    static QCoro::Task<Result<QJsonValue>> list(Context context)
    {
        const auto reply = co_await context.client->call(op::ListDatasets());
        LINEUP_CO_TRY(reply);
        QList<QStringList> rows;
        for (const DatasetInfo &dataset : reply->datasets)
            rows << QStringList{dataset.name, formatBytes(dataset.bytes), summary(dataset.tables)};
        if (!context.json)
            printTable({tr("Dataset"), tr("Size"), tr("Tables (rows)")}, rows, {1});
        co_return wire::toJson(reply->datasets);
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
