#include "app/cli/answer.h"

#include "app/cli/terminal.h"
#include "core/documents/records/record.h"
#include "core/model/table/resultfile.h"
#include "core/model/table/visible.h"

#include <QFile>
#include <QLocale>

#include <unistd.h>

namespace lineup::cli {
namespace {

constexpr qint64 terminalRows = 200;
constexpr qsizetype terminalCellLength = 120;
constexpr qint64 pageRows = 10'000; // columns are aligned within a page, so that memory stays small

void printRows(const Table &table, qint64 begin, qint64 end, bool terminal)
{
    QStringList header;
    QList<int> rightAligned;
    for (const Column &column : table.columns()) {
        if (isNumeric(column.type))
            rightAligned << int(header.size());
        header << column.name;
    }
    QList<QStringList> rows;
    for (qint64 row = begin; row < end; ++row) {
        QStringList &cells = rows.emplace_back();
        for (int column = 0; column < table.columnCount(); ++column)
            cells << visibleText(table.cell(row, column), terminal ? terminalCellLength : maxRowBytes);
    }
    printTable(header, rows, rightAligned);
}

} // namespace

void printBytes(QByteArrayView bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

QString formatSeconds(double seconds)
{
    if (seconds >= 1)
        return tr("%1 s").arg(seconds, 0, 'f', 2);
    return tr("%1 ms").arg(seconds * 1000, 0, 'f', seconds < 0.01 ? 2 : 1);
}

void printAnswerJson(const Answer &answer, const QJsonObject &moreKeys)
{
    QJsonObject details = answerDetails(answer);
    for (const QString &key : moreKeys.keys())
        details[key] = moreKeys[key];
    QFile out;
    out.open(stdout, QIODevice::WriteOnly | QIODevice::Unbuffered);
    Result<> written = writeResult(out, *answer.table, details);
    if (written && !out.flush())
        written = fail(tr("Cannot write the result: %1.").arg(out.errorString()));
    if (!written) {
        // Standard output is of no more use, so main() could not report this in the document.
        printNote(u"lineup: "_s + written.error().text());
        std::_Exit(2);
    }
}

void printAnswer(const Answer &answer)
{
    const Table &table = *answer.table;
    const bool terminal = isatty(STDOUT_FILENO) != 0;
    const qint64 shown = terminal ? std::min(table.rowCount(), terminalRows) : table.rowCount();
    for (qint64 row = 0; table.columnCount() > 0 && (row == 0 || row < shown); row += pageRows)
        printRows(table, row, std::min(shown, row + pageRows), terminal);

    const QLocale locale(QLocale::English);
    QString summary = table.columnCount() == 0 ? tr("Done")
                      : table.rowCount() == 1  ? tr("1 row")
                                               : tr("%1 rows").arg(locale.toString(table.rowCount()));
    summary = tr("%1 in %2").arg(summary, formatSeconds(answer.seconds));
    if (!answer.host.isEmpty())
        summary = tr("%1 on %2").arg(summary, answer.host);
    summary += answer.emulated ? tr(" (emulated).") : u"."_s;
    if (shown < table.rowCount())
        summary += tr(" The first %1 are shown; --json or a pipe gives them all.").arg(shown);
    if (table.truncated())
        summary += tr(" The fetch stopped at its limit, and the engine has more rows.");
    printNote(summary);
}

} // namespace lineup::cli
