#include "core/features/bench/charts.h"
#include "core/features/bench/export.h"
#include "core/features/bench/tables.h"

namespace lineup::bench {
namespace {

constexpr auto head = uR"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { max-width: 1000px; margin: 2em auto; padding: 0 1em; font: 14px/1.45 sans-serif; color: #1d2129; background: #fff }
h2 { margin-top: 1.8em; border-bottom: 1px solid #d7dae0 }
p { margin: 0.3em 0; color: #626a77; white-space: pre-wrap }
svg { max-width: 100%; height: auto }
table { border-collapse: collapse; margin: 0.6em 0 }
th, td { padding: 3px 9px; border-bottom: 1px solid #eef0f3; text-align: left }
.figure { text-align: right; white-space: nowrap }
summary { cursor: pointer; color: #2b63d9 }
.plans { display: flex; gap: 1em; overflow-x: auto }
.plans div { flex: 1 0 280px; min-width: 0 }
pre { padding: 8px; overflow-x: auto; font-size: 12px; line-height: 1.2; background: #f7f8fa }
</style>
)";

QString element(const QString &tag, const QString &text, const QString &attributes = {})
{
    return u"<%1%2>%3</%1>\n"_s.arg(tag, attributes, text.toHtmlEscaped());
}

QString paragraphs(const QStringList &lines)
{
    QString html;
    for (const QString &line : lines)
        html += element(u"p"_s, line);
    return html;
}

QString tableOf(const TextTable &table)
{
    const auto line = [&](const QString &tag, const QStringList &cells) {
        QString html = u"<tr>"_s;
        for (int column = 0; column < cells.size(); ++column)
            html += element(tag, cells[column], table.figures.contains(column) ? u" class=\"figure\""_s : QString());
        return html + u"</tr>\n"_s;
    };
    QString html = u"<table>\n"_s + line(u"th"_s, table.header);
    for (const QStringList &row : table.rows)
        html += line(u"td"_s, row);
    return html + u"</table>\n"_s;
}

QString pictureOf(const Chart &chart)
{
    return u"<div role=\"img\" aria-label=\"%1\">%2</div>\n"_s.arg(chart.spoken.toHtmlEscaped(),
                                                                   QString::fromUtf8(toSvg({chart}, {})));
}

QString plansOf(const Race &race)
{
    QString html = u"<details>"_s + element(u"summary"_s, tr("Texts and plans")) + u"<div class=\"plans\">"_s;
    for (const Standing &each : race.standings) {
        const QJsonObject &facts = each.measurement->facts;
        const QString plan = facts[u"plan"].toString();
        html += u"<div>"_s + element(u"h4"_s, each.measurement->label) + element(u"pre"_s, facts[u"text"].toString()) +
                (plan.isEmpty() ? element(u"p"_s, tr("No plan.")) : element(u"pre"_s, plan)) + u"</div>"_s;
    }
    return html + u"</div></details>\n"_s;
}

} // namespace

QByteArray reportPage(const Report &report)
{
    const Measurements &measurements = report.measurements;
    QString html = QString::fromUtf16(head) + element(u"title"_s, titleOf(report)) + element(u"h1"_s, titleOf(report)) +
                   paragraphs(report.description()) + tableOf(loadTable(measurements));
    for (const Chart &chart : overview(measurements, {}))
        html += pictureOf(chart);
    if (const QStringList lines = problems(measurements); !lines.isEmpty())
        html += element(u"h2"_s, tr("Not ranked")) + paragraphs(lines);

    const QList<Race> races = racesIn(measurements);
    for (const Setting &setting : settingsIn(measurements)) {
        html += element(u"h2"_s, setting.title()) + tableOf(timesTable(races, setting));
        if (setting.mode == Mode::Concurrent)
            continue;
        html += element(u"p"_s, tr("A bar is the median, its whisker the 95% interval, and a dot one run."));
        for (const Race &race : races) {
            if (race.setting == setting)
                html += pictureOf(barChart(race, {})) + (setting.mode == Mode::Hot ? plansOf(race) : QString());
        }
    }
    return html.toUtf8();
}

} // namespace lineup::bench
