#include "app/cli/commands.h"
#include "app/cli/comparing.h"
#include "app/cli/importoptions.h"
#include "app/cli/terminal.h"
#include "core/documents/datafiles/datafile.h"
#include "core/documents/reports/export.h"
#include "core/model/table/resultfile.h"
#include "core/run/judge.h"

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
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        LINEUP_CO_TRY(checkExport());
        QCoro::Task<Result<DataFile>> readingRight = read(m_right, context.stop);
        const Result<DataFile> left = co_await read(m_left, context.stop);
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

    QCoro::Task<Result<DataFile>> read(QString path, std::stop_token stop) const
    {
        if (isDataFile(path))
            co_return co_await readDataFile(path, m_importOptions, stop);
        const QFuture<Result<ResultFile>> reading = QtConcurrent::run(readResultFile, path);
        const Result<ResultFile> file = co_await qCoro(reading).result();
        LINEUP_CO_TRY(file);
        co_return DataFile{file->table};
    }

    [[nodiscard]] Result<Pairing> compareBoth(const DataFile &left, const DataFile &right,
                                              const std::stop_token &stop) const
    {
        Pairing pairing{0, 1, left.table, right.table, m_options};
        LINEUP_TRY(compareTables(pairing, stop));
        pairing.comparison.notes += left.notes + right.notes;
        if (!m_export.isEmpty()) {
            const Result<SideBySide> view = SideBySide::of(pairing, stop);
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
};

} // namespace

std::unique_ptr<Command> diffCommand()
{
    return std::make_unique<Diff>();
}

} // namespace lineup::cli
