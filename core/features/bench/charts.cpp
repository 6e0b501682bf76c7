#include "core/features/bench/charts.h"

#include "core/base/wording.h"

namespace lineup::bench {
namespace {

using Anchor = Canvas::Anchor;

constexpr double edge = 12;
constexpr double gap = 10;
constexpr double rowHeight = 28;
constexpr double barHeight = 14;
constexpr int mostBarCharts = 60;
constexpr double hottestRatio = 32;

QString toneOf(const Standing &standing, const ChartStyle &style)
{
    switch (standing.measurement->outcome) {
    case Grade::Inconclusive:
        return style.warning;
    case Grade::Different:
    case Grade::Error:
        return style.bad;
    case Grade::Skipped:
        return style.muted;
    default:
        return standing.fastest ? style.good : style.accent;
    }
}

QString medianText(const Standing &standing)
{
    return standing.summary ? secondsText(standing.summary->median) : u"–"_s;
}

// The columns of a chart of bars: name, figure, bar and remark.
struct Columns {
    Columns(const QStringList &names, const QStringList &remarks, const ChartStyle &style)
        : nameWidth(std::min(Canvas::widthOf(names), style.width / 4.0)), figureEnd(edge + nameWidth + gap + 62),
          barStart(figureEnd + gap),
          barWidth(std::max(40.0, style.width - barStart - std::min(Canvas::widthOf(remarks), style.width / 2.5) -
                                      2 * gap - edge)),
          remarkStart(barStart + barWidth + 2 * gap)
    {
    }

    double nameWidth;
    double figureEnd;
    double barStart;
    double barWidth;
    double remarkStart;
};

} // namespace

Chart barChart(const Race &race, const ChartStyle &style)
{
    QStringList names;
    QStringList remarks;
    double slowestMedian = 0;
    double slowestRun = 0;
    for (const Standing &each : race.standings) {
        names << each.measurement->label;
        remarks << each.remark();
        slowestMedian = std::max(slowestMedian, each.summary.value_or(Summary()).median);
        slowestRun = std::max(slowestRun, each.summary.value_or(Summary()).range.high);
    }
    const Columns columns(names, remarks, style);
    // One stray run must not squeeze all the bars, so it is drawn at the edge.
    const double scale = std::max(1e-9, std::min(slowestRun, 2 * slowestMedian));
    const auto xOf = [&](double seconds) {
        return columns.barStart + columns.barWidth * std::min(1.0, seconds / scale);
    };

    Canvas canvas;
    QStringList spoken;
    double y = rowHeight / 2;
    for (const auto &[each, remark] : std::views::zip(race.standings, remarks)) {
        const QString tone = toneOf(each, style);
        canvas.text({edge, y}, Canvas::elided(each.measurement->label, columns.nameWidth), style.text);
        canvas.text({columns.figureEnd, y}, medianText(each), style.text, Anchor::End);
        if (const std::optional<Summary> &summary = each.summary) {
            const double length = std::max(2.0, xOf(summary->median) - columns.barStart);
            canvas.box({columns.barStart, y - barHeight / 2, length, barHeight}, tone, each.ratio ? 0.7 : 0.2);
            if (const std::optional<Interval> &interval = summary->confidence) {
                canvas.line({{xOf(interval->low), y}, {xOf(interval->high), y}}, style.text, 1.4);
                for (const double end : {interval->low, interval->high})
                    canvas.line({{xOf(end), y - 4}, {xOf(end), y + 4}}, style.text, 1.4);
            }
            for (const double run : each.measurement->runs) {
                if (run > scale)
                    canvas.line({{xOf(run) + 2, y + 7}, {xOf(run) + 6, y + 10}, {xOf(run) + 2, y + 13}}, tone, 1.4);
                else
                    canvas.dot({xOf(run), y + barHeight / 2 + 3.5}, 1.7, tone, 0.65);
            }
        }
        canvas.text({columns.remarkStart, y}, Canvas::elided(remark, style.width - columns.remarkStart),
                    tone == style.accent ? style.muted : tone);
        spoken << u"%1, %2, %3"_s.arg(each.measurement->label, medianText(each), remark);
        y += rowHeight;
    }
    return {u"%1 (%2)"_s.arg(race.query, race.setting.title()), spoken.join(u'\n'), canvas.shapes(), y - rowHeight / 2};
}

Chart heatMap(const QList<Race> &races, const Setting &setting, const QStringList &labels, const ChartStyle &style)
{
    constexpr double cellHeight = 22;
    auto rows = races | std::views::filter([&](const Race &race) { return race.setting == setting; });
    QStringList queries;
    for (const Race &race : rows)
        queries << race.query;
    const double nameWidth = std::min(Canvas::widthOf(queries), style.width / 4.0);
    const double left = edge + nameWidth + gap;
    const double cellWidth = std::min(220.0, (style.width - left - edge) / double(labels.size()));

    Canvas canvas;
    double y = cellHeight / 2;
    for (const auto &[column, label] : std::views::enumerate(labels)) {
        canvas.text({left + (double(column) + 0.5) * cellWidth, y}, Canvas::elided(label, cellWidth - 2), style.muted,
                    Anchor::Middle);
    }
    for (const Race &race : rows) {
        y += cellHeight;
        canvas.text({edge, y}, Canvas::elided(race.query, nameWidth), style.text);
        for (const auto &[column, label] : std::views::enumerate(labels)) {
            const Standing *standing = race.of(label);
            if (!standing)
                continue;
            const QRectF cell(left + double(column) * cellWidth + 1, y - cellHeight / 2 + 1, cellWidth - 2,
                              cellHeight - 2);
            if (!standing->ratio) {
                canvas.text(cell.center(), Canvas::elided(standing->remark(), cell.width()), toneOf(*standing, style),
                            Anchor::Middle);
                continue;
            }
            const double ratio = standing->ratio->value;
            if (ratio == 1 || standing->tooClose)
                canvas.box(cell, style.good, standing->fastest ? 0.3 : 0.13);
            else
                canvas.box(cell, u"#e8590c"_s, 0.08 + 0.6 * std::min(1.0, std::log(ratio) / std::log(hottestRatio)));
            const bool roomy = cellWidth > 130 && ratio > 1;
            canvas.text(cell.center(), medianText(*standing) + (roomy ? u" · "_s + ratioText(ratio) : QString()),
                        style.text, Anchor::Middle, standing->fastest);
        }
    }
    y += cellHeight + 4;
    canvas.text({left, y}, tr("Green: the best, or too close to call. Deeper orange: further behind."), style.muted);
    const QString title = tr("Median of each query (%1)").arg(setting.title());
    return {title, title, canvas.shapes(), y + cellHeight / 2};
}

Chart rankingChart(const QList<Race> &races, const Setting &setting, const ChartStyle &style)
{
    const QList<Score> scores = ranking(races, setting);
    QStringList names;
    double worst = 1;
    for (const Score &score : scores) {
        names << score.label;
        worst = std::max(worst, score.ratio.value_or(1));
    }
    const Columns columns(names, {}, style);
    Canvas canvas;
    QStringList spoken;
    double y = rowHeight / 2;
    for (const Score &score : scores) {
        canvas.text({edge, y}, Canvas::elided(score.label, columns.nameWidth), style.text);
        canvas.text({columns.figureEnd, y}, score.ratio ? score.remark() : u"–"_s, style.text, Anchor::End);
        if (score.ratio)
            canvas.box({columns.barStart, y - barHeight / 2, columns.barWidth * *score.ratio / worst, barHeight},
                       style.accent);
        else
            canvas.text({columns.barStart, y}, score.remark(), style.bad);
        spoken << u"%1, %2"_s.arg(score.label, score.remark());
        y += rowHeight;
    }
    return {tr("Ranking by the geometric mean of ratios to the best (%1)").arg(setting.title()), spoken.join(u'\n'),
            canvas.shapes(), y - rowHeight / 2};
}

QList<Chart> overview(const Measurements &measurements, const ChartStyle &style)
{
    const QList<Race> races = racesIn(measurements);
    const QStringList labels = labelsIn(measurements);
    QList<Chart> rankings;
    QList<Chart> maps;
    for (const Setting &setting : settingsIn(measurements)) {
        if (labels.size() > 1 && setting.mode != Mode::Concurrent)
            rankings << rankingChart(races, setting, style);
        maps << heatMap(races, setting, labels, style);
    }
    return rankings + curves(measurements, style) + maps;
}

QList<Chart> allCharts(const Measurements &measurements, const ChartStyle &style)
{
    QList<Chart> charts = overview(measurements, style);
    QList<Race> races = racesIn(measurements);
    races.removeIf([](const Race &race) { return race.setting.mode == Mode::Concurrent; });
    if (races.size() <= mostBarCharts) {
        for (const Race &race : std::as_const(races))
            charts << barChart(race, style);
    }
    return charts;
}

} // namespace lineup::bench
