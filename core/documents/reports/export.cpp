#include "core/documents/reports/export.h"

#include "core/documents/reports/sheet.h"
#include "core/model/table/resultfile.h"

#include <QFileInfo>
#include <QSaveFile>

namespace lineup {
namespace {

struct Format {
    const char *name;
    QLatin1StringView extension;
    void (*writeSheet)(QIODevice &, const Sheet &); // null for JSON, which keeps the types
};

constexpr std::array formats{Format{"CSV", "csv"_L1, writeCsv}, Format{"JSON", "json"_L1, nullptr},
                             Format{"Markdown", "md"_L1, writeMarkdown}, Format{"HTML", "html"_L1, writeHtml}};

Result<Format> formatFor(const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Format &format : formats) {
        if (extension == format.extension)
            return format;
    }
    return fail(tr("The name %1 does not say which format to write.").arg(path),
                tr("End it in .csv, .json, .md or .html."));
}

Result<> save(const QString &path, const Sheet &sheet, const std::function<Result<>(QIODevice &)> &writeJson)
{
    const Result<Format> format = formatFor(path);
    LINEUP_TRY(format);
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        if (format->writeSheet)
            format->writeSheet(file, sheet);
        else
            LINEUP_TRY(writeJson(file));
        if (file.commit()) // It fails if any write has.
            return {};
    }
    return fail(tr("Cannot write %1: %2.").arg(path, file.errorString()),
                tr("Check that its folder exists, is writable and has space."));
}

QStringList namesOf(const Table &table)
{
    QStringList names;
    for (const Column &column : table.columns())
        names << column.name;
    return names;
}

void addDifference(const Pairing &pairing, const RowPair &line, bool isLeft, const std::string &label,
                   const Sheet::TakeRow &take)
{
    const Table &table = isLeft ? *pairing.leftTable : *pairing.rightTable;
    const qint32 row = isLeft ? line.left : line.right;
    if (row == RowPair::none)
        return;
    const bool alone = line.left == RowPair::none || line.right == RowPair::none;
    const std::string state = std::string(alone ? "only here" : "changed") + (line.open ? ", at a cut" : "");
    const std::string number = std::to_string(row + 1);
    std::vector<Sheet::Entry> entries{{{state}}, {{label}}, {{number, Type::Int}}};
    for (int column = 0; column < table.columnCount(); ++column)
        entries.push_back(
            {table.cell(row, viewColumn(pairing, column).on(isLeft)), matchOfCell(pairing, line, column).changed});
    entries.resize(3 + viewColumnCount(pairing), {{.null = true}});
    take(entries);
}

} // namespace

QStringList exportFilters()
{
    QStringList filters;
    for (const Format &format : formats)
        filters << u"%1 (*.%2)"_s.arg(QLatin1StringView(format.name), format.extension);
    return filters;
}

Result<> checkExportPath(const QString &path)
{
    return formatFor(path).transform([](const Format &) {});
}

Result<> exportResult(const QString &path, const Table &table, const QJsonObject &details)
{
    Sheet sheet{.title = QFileInfo(path).completeBaseName(), .header = namesOf(table)};
    if (table.truncated())
        sheet.paragraphs << tr("The fetch stopped at its limit, and the engine had more rows.");
    sheet.forEachRow = [&table](const Sheet::TakeRow &take) {
        std::vector<Sheet::Entry> entries(table.columnCount());
        for (qint64 row = 0; row < table.rowCount(); ++row) {
            for (int column = 0; column < table.columnCount(); ++column)
                entries[column].cell = table.cell(row, column);
            take(entries);
        }
    };
    return save(path, sheet, [&](QIODevice &out) { return writeResult(out, table, details); });
}

Result<> exportDifferences(const QString &path, const SideBySide &view, const QString &leftLabel,
                           const QString &rightLabel)
{
    const Pairing &pairing = view.pairing;
    const Comparison &comparison = pairing.comparison;
    Sheet sheet{tr("%1 (left) against %2 (right): %3").arg(leftLabel, rightLabel, verdictName(comparison.verdict)),
                QStringList{comparison.summary} + ruleLines(comparison) + columnLines(comparison) +
                    hintLines(comparison) + comparison.notes,
                QStringList{tr("Difference"), tr("Side"), tr("Row")}};
    for (int column = 0; column < viewColumnCount(pairing); ++column)
        sheet.header << viewColumn(pairing, column).name;
    sheet.forEachRow = [&, left = leftLabel.toStdString(),
                        right = rightLabel.toStdString()](const Sheet::TakeRow &take) {
        for (const qint32 line : view.differences) {
            addDifference(pairing, view.lines[line], true, left, take);
            addDifference(pairing, view.lines[line], false, right, take);
        }
    };
    return save(path, sheet, [&](QIODevice &out) {
        const auto compact = [](const QJsonObject &object) {
            return QJsonDocument(object).toJson(QJsonDocument::Compact);
        };
        QJsonObject head = pairingToJson(pairing);
        head.remove(u"differences");
        head[u"format"] = 1;
        head[u"left"] = leftLabel;
        head[u"right"] = rightLabel;
        out.write(compact(head).chopped(1) + ",\"differences\":[");
        for (const qint32 line : view.differences)
            out.write((line == view.differences.front() ? "\n" : ",\n") +
                      compact(differenceToJson(pairing, view.lines[line])));
        out.write("]}\n");
        return Result<>();
    });
}

} // namespace lineup
