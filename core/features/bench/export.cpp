#include "core/features/bench/export.h"

#include "core/base/tools.h"
#include "core/documents/reports/sheet.h"
#include "core/features/bench/charts.h"
#include "core/features/bench/tables.h"

#include <QBuffer>
#include <QSaveFile>
#include <QTemporaryDir>

namespace lineup::bench {
namespace {

const QStringList extensions{u"html"_s, u"json"_s, u"csv"_s, u"md"_s, u"svg"_s, u"png"_s};

QByteArray written(void (*write)(QIODevice &, const Sheet &), Sheet sheet, const TextTable &table, Type figures)
{
    sheet.header = table.header;
    sheet.forEachRow = [&](const Sheet::TakeRow &take) {
        for (const QStringList &row : table.rows) {
            std::vector<std::string> texts;
            texts.reserve(row.size()); // The entries point into it.
            std::vector<Sheet::Entry> entries;
            for (int column = 0; column < row.size(); ++column) {
                const std::string &text = texts.emplace_back(row[column].toStdString());
                const bool blank = text.empty() && figures != Type::Text;
                entries.push_back({{text.empty() && !blank ? "–" : std::string_view(text),
                                    table.figures.contains(column) ? figures : Type::Text, blank}});
            }
            take(entries);
        }
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer, sheet);
    return buffer.data();
}

// One row for each measurement, in seconds and bytes.
QByteArray csvOf(const Report &report)
{
    const QStringList words =
        u"system version query dataset guest mode verdict ranked too_close_to_call emulated"_s.split(u' ');
    const QStringList numbers =
        u"clients median median_interval.0 median_interval.1 p95 p99 ratio ratio_interval.0 ratio_interval.1 "
        u"queries_per_second first_after_restore_seconds transfer_seconds peak_memory_bytes disk_read_bytes "
        u"load_seconds data_bytes"_s.split(u' ');
    const QStringList keys = words + numbers + QStringList{u"runs"_s, u"message"_s};
    TextTable table{QStringList(keys).replaceInStrings(u"interval.0", u"low").replaceInStrings(u"interval.1", u"high")};
    for (const QString &key : numbers)
        table.figures << int(keys.indexOf(key));
    const QJsonArray measurements = report.toJson().value(u"measurements").toArray();
    for (const auto &each : measurements) {
        QStringList &row = table.rows.emplaceBack();
        for (const QString &key : keys) {
            const QString name = key.section(u'.', 0, 0);
            QJsonValue value = each[name].isUndefined() ? each[u"facts"][name] : each[name];
            if (key != name)
                value = value.toArray().at(key.section(u'.', 1).toInt());
            row << (value.isArray() ? value.toVariant().toStringList().join(u' ') : value.toVariant().toString());
        }
    }
    return written(writeCsv, {}, table, Type::Float);
}

QByteArray markdownOf(const Report &report)
{
    const auto section = [](const QString &title, const QStringList &paragraphs, const TextTable &table) {
        return written(writeMarkdown, {title, paragraphs}, table, Type::Text);
    };
    QByteArray text =
        section(titleOf(report), report.description() + problems(report.measurements), loadTable(report.measurements));
    const QList<Race> races = racesIn(report.measurements);
    for (const Setting &setting : settingsIn(report.measurements)) {
        QStringList scores;
        for (const Score &score : ranking(races, setting))
            scores << score.label + u' ' + score.remark();
        const QString mean = tr("Geometric mean of the ratios: %1.").arg(scores.join(u"; "));
        text += "\n#" + section(setting.title(), {mean}, timesTable(races, setting));
    }
    return text;
}

// Painting needs a GUI library, which only the window's program links.
QCoro::Task<Result<QByteArray>> pngOf(QByteArray svg)
{
    const QTemporaryDir folder;
    QFile drawing(folder.filePath(u"charts.svg"_s));
    QFile picture(folder.filePath(u"charts.png"_s));
    const QString remedy = tr("Export SVG instead, which needs no other program.");
    if (!folder.isValid() || !drawing.open(QIODevice::WriteOnly) || drawing.write(svg) < 0 || !drawing.flush())
        co_return fail(tr("Cannot write a temporary file in %1.").arg(QDir::tempPath()), remedy);
    const QStringList command{QCoreApplication::applicationDirPath() + u"/lineup-gui"_s, u"--paint"_s,
                              drawing.fileName(), picture.fileName()};
    const Result<QString> painted = co_await tools::capture(command);
    if (!painted || !picture.open(QIODevice::ReadOnly))
        co_return fail(tr("lineup-gui could not paint the PNG. %1").arg(painted.error_or(Error()).cause), remedy);
    co_return picture.readAll();
}

} // namespace

QString titleOf(const Report &report)
{
    const QString which = report.name.isEmpty() ? QString::number(report.id) : report.name;
    return tr("Benchmark %1, %2").arg(which, QString(report.started).replace(u'T', u' ').replace(u'Z', u" UTC"_s));
}

QStringList reportFilters()
{
    return {tr("HTML report (*.html)"), u"JSON (*.json)"_s,       u"CSV (*.csv)"_s,
            u"Markdown (*.md)"_s,       tr("SVG charts (*.svg)"), tr("PNG charts (*.png)")};
}

Result<> checkReportPath(const QString &path)
{
    const QFileInfo file(path);
    if (!extensions.contains(file.suffix().toLower()))
        return fail(tr("Lineup cannot tell a format from the name %1.").arg(path),
                    tr("End it in .%1.").arg(extensions.join(u", .")));
    if (const QFileInfo folder(file.absolutePath()); !folder.isDir() || !folder.isWritable() || file.isDir())
        return fail(tr("Cannot write %1.").arg(path), tr("Name a file in a folder that exists and is writable."));
    return {};
}

QCoro::Task<Result<>> exportReport(QString path, Report report)
{
    LINEUP_CO_TRY(checkReportPath(path));
    const QString extension = QFileInfo(path).suffix().toLower();
    Result<QByteArray> bytes = extension == u"html"   ? reportPage(report)
                               : extension == u"json" ? QJsonDocument(report.toJson()).toJson()
                               : extension == u"csv"  ? csvOf(report)
                               : extension == u"md"   ? markdownOf(report)
                                                      : toSvg(allCharts(report.measurements, {}), {});
    if (extension == u"png")
        bytes = co_await pngOf(*bytes);
    LINEUP_CO_TRY(bytes);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(*bytes) < 0 || !file.commit()) {
        co_return fail(tr("Cannot write %1: %2.").arg(path, file.errorString()),
                       tr("Free some space. `lineup bench show` exports a stored run again."));
    }
    co_return {};
}

} // namespace lineup::bench
