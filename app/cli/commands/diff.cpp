#include "app/cli/commands.h"
#include "app/cli/comparing.h"
#include "app/cli/importoptions.h"
#include "app/cli/terminal.h"
#include "core/documents/datafiles/datafile.h"
#include "core/documents/reports/export.h"
#include "core/model/table/resultfile.h"
#include "core/run/runner.h"
#include "core/verdict/columns.h"

#include <QCoroFuture>
#include <QFileInfo>
#include <QtConcurrentRun>

namespace lineup::cli {
namespace {

class Diff : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("diff", "Say whether two saved results or data files agree");
        addText(command, "LEFT", m_left,
                "A result from `lineup query --json`, or a CSV, TSV, JSON Lines or Parquet file")
            ->required()
            ->type_name("FILE");
        addText(command, "RIGHT", m_right, "Another")->required()->type_name("FILE");
        declareCompareOptions(command, m_options);
        addText(command, "--export", m_export, "Save all differences as .csv, .json, .md or .html")->type_name("FILE");
        declareImportOptions(command, m_importOptions);
        declareImportOptionsOfSide(command, m_leftOptions, "left");
        declareImportOptionsOfSide(command, m_rightOptions, "right");
        command->footer("To read only one file so, start the option with --left- or --right-, as in --left-delimiter.");
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        LINEUP_CO_TRY(checkExport());
        QCoro::Task<Result<DataFile>> readingRight = read(false, context.stop);
        const Result<DataFile> left = co_await read(true, context.stop);
        const Result<DataFile> right = co_await readingRight;
        LINEUP_CO_TRY(left);
        LINEUP_CO_TRY(right);
        const QFuture<Result<Pairing>> comparing =
            QtConcurrent::run(&Diff::compareBoth, this, *left, *right, context.stop);
        const Result<Pairing> pairing = co_await qCoro(comparing).result();
        LINEUP_CO_TRY(pairing);
        if (context.json) {
            printJson(pairingToJson(*pairing));
        } else {
            printComparison(*pairing, labelOf(m_left), labelOf(m_right));
            for (const QString &note : pairing->comparison.notes)
                print(note);
        }
        co_return exitFor(pairing->comparison.verdict);
    }

private:
    [[nodiscard]] Result<> checkExport() const
    {
        if (m_export.isEmpty())
            return {};
        if (QFileInfo(m_export) == QFileInfo(m_left) || QFileInfo(m_export) == QFileInfo(m_right))
            return fail(tr("The export would replace %1, which is being compared.").arg(m_export),
                        tr("Give it another name."));
        return checkExportPath(m_export);
    }

    QCoro::Task<Result<DataFile>> read(bool isLeft, std::stop_token stop) const
    {
        const QString &path = isLeft ? m_left : m_right;
        const QJsonObject &own = isLeft ? m_leftOptions : m_rightOptions;
        const QString prefix = isLeft ? u"--left-"_s : u"--right-"_s;
        if (isDataFile(path)) {
            const QJsonObject options = importOptionsOfSide(m_importOptions, own);
            Result<DataFile> data = co_await readDataFile(path, options, stop);
            if (!data && data.error().kind == Error::Kind::Failed && isDataFile(isLeft ? m_right : m_left))
                data.error().remedy += tr(" An option for this file alone starts with %1.").arg(prefix);
            co_return data;
        }
        if (!own.isEmpty())
            co_return fail(
                tr("%1 is read as a result, to which %2 does not apply.").arg(path, prefix + own.keys().first()),
                tr("Leave the option out, or give it for the other side."));
        const QFuture<Result<ResultFile>> reading = QtConcurrent::run(readResultFile, path);
        const Result<ResultFile> file = co_await qCoro(reading).result();
        LINEUP_CO_TRY(file);
        co_return DataFile{file->table};
    }

    [[nodiscard]] Result<Pairing> compareBoth(const DataFile &left, const DataFile &right,
                                              const std::stop_token &stop) const
    {
        const QStringList unknown =
            pairColumns(left.table->columns(), right.table->columns(), m_options.ignoredColumns).unknown;
        if (!unknown.isEmpty())
            return fail(tr("Neither file has a column %1 to ignore.").arg(unknown.first()),
                        tr("Give a column's name, or its number from 1 in the left file."));
        Result<Pairing> pairing = judgeTables(left.table, right.table, m_options, stop);
        LINEUP_TRY(pairing);
        pairing->comparison.notes += left.notes + right.notes;
        if (!m_export.isEmpty()) {
            const Result<SideBySide> view = SideBySide::of(*pairing, stop);
            LINEUP_TRY(view);
            LINEUP_TRY(exportDifferences(m_export, *view, labelOf(m_left), labelOf(m_right)));
        }
        return pairing;
    }

    [[nodiscard]] QString labelOf(const QString &path) const
    {
        return QFileInfo(m_left).fileName() == QFileInfo(m_right).fileName() ? path : QFileInfo(path).fileName();
    }

    QString m_left;
    QString m_right;
    QString m_export;
    CompareOptions m_options;
    QJsonObject m_importOptions;
    QJsonObject m_leftOptions;
    QJsonObject m_rightOptions;
};

} // namespace

std::unique_ptr<Command> diffCommand()
{
    return std::make_unique<Diff>();
}

} // namespace lineup::cli
