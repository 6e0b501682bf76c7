#include "core/documents/reports/html.h"
#include "core/features/bench/charts.h"
#include "core/features/bench/export.h"
#include "core/features/bench/tables.h"

#include <QBuffer>

namespace lineup::bench {
namespace {

void addTable(HtmlPage &page, const TextTable &table)
{
    const auto cellsOf = [&table](const QStringList &texts) {
        QList<HtmlPage::Cell> cells;
        for (int column = 0; column < texts.size(); ++column)
            cells.append({texts[column], table.figures.contains(column)});
        return cells;
    };
    page.within("table", [&] {
        page.headerRow(cellsOf(table.header));
        for (const QStringList &row : table.rows)
            page.row(cellsOf(row));
    });
}

void addChart(HtmlPage &page, const Chart &chart)
{
    page.picture(toSvg({chart}, {}), chart.spoken);
}

void addPlan(HtmlPage &page, const Measurement &measurement)
{
    page.element("h4", measurement.label);
    page.element("pre", measurement.facts[u"text"].toString());
    const QString plan = measurement.facts[u"plan"].toString();
    page.element(plan.isEmpty() ? "p" : "pre", plan.isEmpty() ? tr("No plan.") : plan);
}

void addPlans(HtmlPage &page, const Race &race)
{
    const auto addEach = [&] {
        for (const Standing &each : race.standings)
            page.within("div", [&] { addPlan(page, *each.measurement); });
    };
    page.within("details", [&] {
        page.element("summary", tr("Texts and plans"));
        page.within("div", addEach, "columns");
    });
}

} // namespace

QByteArray reportPage(const Report &report)
{
    const Measurements &measurements = report.measurements;
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    HtmlPage page(out, titleOf(report));
    page.paragraphs(report.description());
    addTable(page, loadTable(measurements));
    for (const Chart &chart : overview(measurements, {}))
        addChart(page, chart);
    if (const QStringList lines = problems(measurements); !lines.isEmpty()) {
        page.element("h2", tr("Not ranked"));
        page.paragraphs(lines);
    }

    const QList<Race> races = racesIn(measurements);
    for (const Setting &setting : settingsIn(measurements)) {
        page.element("h2", setting.title());
        addTable(page, timesTable(races, setting));
        if (setting.mode == Mode::Concurrent)
            continue;
        page.element("p", tr("A bar is the median, its whisker the 95% interval, and a dot one run."));
        for (const Race &race : races) {
            if (race.setting != setting)
                continue;
            addChart(page, barChart(race, {}));
            if (setting.mode == Mode::Hot)
                addPlans(page, race);
        }
    }
    return out.data();
}

} // namespace lineup::bench
