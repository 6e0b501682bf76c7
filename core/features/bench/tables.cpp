#include "core/features/bench/tables.h"

#include "core/base/wording.h"

#include <QMap>

namespace lineup::bench {
namespace {

QString bytesIn(const Measurement &measurement, QStringView key)
{
    return measurement.facts.contains(key) ? bytesText(measurement.facts[key].toInteger()) : QString();
}

QString secondsIn(const Measurement &measurement, QStringView key)
{
    return measurement.facts.contains(key) ? secondsText(measurement.facts[key].toDouble()) : QString();
}

QStringList figuresOf(const Measurement &measurement, const Summary &summary)
{
    const QString median = secondsText(summary.median);
    const QString runs = QString::number(measurement.runs.size());
    const QString spread = u"%1 – %2"_s.arg(secondsText(summary.quartiles.low), secondsText(summary.quartiles.high));
    switch (measurement.setting.mode) {
    case Mode::Hot:
        return {median,
                spread,
                runs,
                secondsIn(measurement, u"first_after_restore_seconds"),
                secondsIn(measurement, u"transfer_seconds"),
                bytesIn(measurement, u"peak_memory_bytes")};
    case Mode::Cold:
        return {median, spread, runs, bytesIn(measurement, u"disk_read_bytes")};
    case Mode::Concurrent:
        break;
    }
    return {QString::number(measurement.facts[u"queries_per_second"].toDouble(), 'f', 1), median,
            secondsText(summary.p95), secondsText(summary.p99), runs};
}

QStringList figureNames(Mode mode)
{
    switch (mode) {
    case Mode::Hot:
        return {tr("Median"), tr("Middle half"), tr("Runs"), tr("After restore"), tr("Transfer"), tr("Peak memory")};
    case Mode::Cold:
        return {tr("Median"), tr("Middle half"), tr("Runs"), tr("Read from disk")};
    case Mode::Concurrent:
        break;
    }
    return {tr("Queries/s"), u"p50"_s, u"p95"_s, u"p99"_s, tr("Runs")};
}

} // namespace

TextTable timesTable(const QList<Race> &races, const Setting &setting)
{
    const QStringList names = figureNames(setting.mode);
    TextTable table{QStringList{tr("Query"), tr("System")} + names + QStringList{tr("Against the best")}};
    for (int i = 0; i < names.size(); ++i)
        table.figures << i + 2;
    for (const Race &race : races) {
        if (race.setting != setting)
            continue;
        for (const Standing &each : race.standings) {
            const QStringList figures =
                each.summary ? figuresOf(*each.measurement, *each.summary) : QStringList(names.size());
            table.rows << QStringList{race.query, each.measurement->label} + figures + QStringList{each.remark()};
        }
    }
    return table;
}

TextTable loadTable(const Measurements &measurements)
{
    TextTable table{{tr("System"), tr("Version"), tr("Dataset"), tr("Guest"), tr("Load time"),
                     tr("Peak memory in load"), tr("Data size")},
                    {4, 5, 6}};
    for (const Measurement &each : measurements) {
        const QJsonObject &facts = each.facts;
        const QStringList row{
            each.label,
            facts[u"version"].toString(),
            each.setting.dataset,
            tr("%1 vCPU, %2").arg(facts[u"cpus"].toInt()).arg(bytesText(facts[u"memory_mib"].toInteger() << 20)),
            secondsIn(each, u"load_seconds"),
            bytesIn(each, u"load_memory_bytes"),
            bytesIn(each, u"data_bytes")};
        if (facts.contains(u"version") && !table.rows.contains(row))
            table.rows << row;
    }
    return table;
}

QStringList problems(const Measurements &measurements)
{
    QMap<std::pair<QString, QString>, QStringList> queries;
    for (const Measurement &each : measurements) {
        if (!each.message.isEmpty())
            queries[{each.label, each.message}] << each.query;
    }
    QStringList lines;
    for (auto [reason, names] : queries.asKeyValueRange()) {
        names.removeDuplicates();
        const QString which = names.size() > 3 ? tr("%1 queries").arg(names.size()) : names.join(u", ");
        lines << (which.isEmpty() ? reason.first : u"%1 (%2)"_s.arg(reason.first, which)) + u": "_s + reason.second;
    }
    return lines;
}

} // namespace lineup::bench
