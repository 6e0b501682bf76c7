#include "core/base/wording.h"
#include "core/features/bench/charts.h"

#include <QMap>

namespace lineup::bench {
namespace {

using Anchor = Canvas::Anchor;

struct Quantity {
    QString name;
    double (*of)(const Standing &);
    QString (*spelled)(double);
};

struct Axis {
    QString name;
    Mode mode;
    // Takes this axis out of a setting, and gives its place on it.
    QString (*take)(Setting &);
};

struct Point {
    QString name;
    Setting setting;
};

// Each system's geometric mean at each point. All points and systems average the same queries: those that none lacks.
// A system that gets one of them wrong has no value there.
QMap<QString, QList<double>> valuesAt(const QList<Point> &points, const QList<Race> &races, const Quantity &quantity)
{
    QMap<QString, QList<double>> values;
    for (const auto &[index, point] : std::views::enumerate(points)) {
        const QList<Score> scores = ranking(races, point.setting);
        for (const Score &score : scores) {
            QList<double> figures;
            for (const Race &race : races) {
                const auto has = [&](const Score &other) {
                    return race.of(other.label) && race.of(other.label)->measurement->outcome != Grade::Skipped;
                };
                if (score.ratio && race.setting == point.setting && std::ranges::all_of(scores, has))
                    figures << quantity.of(*race.of(score.label));
            }
            values[score.label].resize(points.size());
            values[score.label][index] = figures.isEmpty() ? 0 : geometricMean(figures);
        }
    }
    return values;
}

// Ticks at 1, 2 and 5 times a power of ten that enclose the values, or only at the powers if those are many.
QList<double> ticksAround(double least, double most)
{
    QList<double> ticks;
    for (int power = int(std::floor(std::log10(least))); ticks.size() < 2 || ticks.last() < most; ++power) {
        for (const double step : most / least > 200 ? QList{1.0} : QList{1.0, 2.0, 5.0}) {
            if (const double tick = step * std::pow(10, power); tick <= least)
                ticks = {tick};
            else if (ticks.size() < 2 || ticks.last() < most)
                ticks << tick;
        }
    }
    return ticks;
}

std::optional<Chart> curve(const QString &title, const QList<Point> &points, const QList<Race> &races,
                           const Quantity &quantity, const QStringList &labels, const ChartStyle &style)
{
    static const QStringList colors{u"#3b78e7"_s, u"#e8590c"_s, u"#2f9e44"_s, u"#ae3ec9"_s, u"#1098ad"_s, u"#d6336c"_s,
                                    u"#b08900"_s, u"#748ffc"_s, u"#74b816"_s, u"#a9714b"_s, u"#868e96"_s, u"#f783ac"_s};
    const QMap<QString, QList<double>> values = valuesAt(points, races, quantity);
    QList<double> all;
    for (const QList<double> &own : values)
        all += own;
    all.removeIf([](double value) { return !(value > 0 && value < 1e12); });
    if (all.isEmpty())
        return std::nullopt;
    const QList<double> ticks = ticksAround(std::ranges::min(all), std::ranges::max(all));
    const double legendWidth = std::min(Canvas::widthOf(labels), style.width / 4.0);
    const QRectF plot(84, 8, style.width - 84 - legendWidth - 56, std::max(190.0, 18.0 * double(labels.size())));
    const auto xOf = [&](qsizetype point) {
        return plot.left() + plot.width() * (double(point) + 0.5) / double(points.size());
    };
    const auto yOf = [&](double value) {
        return plot.bottom() - plot.height() * std::log(value / ticks.first()) / std::log(ticks.last() / ticks.first());
    };

    Canvas canvas;
    for (const double tick : ticks) {
        canvas.line({{plot.left(), yOf(tick)}, {plot.right(), yOf(tick)}}, style.rule);
        canvas.text({plot.left() - 8, yOf(tick)}, quantity.spelled(tick), style.muted, Anchor::End);
    }
    for (const auto &[index, point] : std::views::enumerate(points))
        canvas.text({xOf(index), plot.bottom() + 16}, point.name, style.muted, Anchor::Middle);
    for (const auto &[row, label] : std::views::enumerate(labels)) {
        const QString &color = colors[row % colors.size()];
        const QList<double> own = values.value(label);
        for (qsizetype i = 0; i < own.size(); ++i) {
            if (own[i] > 0)
                canvas.dot({xOf(i), yOf(own[i])}, 3.5, color);
            if (i > 0 && own[i] > 0 && own[i - 1] > 0)
                canvas.line({{xOf(i - 1), yOf(own[i - 1])}, {xOf(i), yOf(own[i])}}, color, 2);
        }
        const QPointF key(plot.right() + 24, plot.top() + 6 + 18 * double(row));
        canvas.dot(key, 4, color);
        canvas.text(key + QPointF(12, 0), Canvas::elided(label, legendWidth), style.text);
    }
    return Chart{title, title, canvas.shapes(), plot.bottom() + 28};
}

} // namespace

QList<Chart> curves(const Measurements &measurements, const ChartStyle &style)
{
    const Quantity time{tr("Median time"), [](const Standing &each) { return each.summary->median; }, secondsText};
    const Quantity tail{tr("95th percentile"), [](const Standing &each) { return each.summary->p95; }, secondsText};
    const Quantity throughput{
        tr("Queries a second"),
        [](const Standing &each) { return each.measurement->facts[u"queries_per_second"].toDouble(); },
        [](double value) { return QString::number(value); }};
    const Axis datasets{tr("datasets"), Mode::Hot, [](Setting &setting) { return std::exchange(setting.dataset, {}); }};
    const Axis guests{tr("guests"), Mode::Hot, [](Setting &setting) { return std::exchange(setting.guest, {}); }};
    const Axis clients{tr("clients"), Mode::Concurrent,
                       [](Setting &setting) { return QString::number(std::exchange(setting.clients, 1)); }};

    const QList<Race> races = racesIn(measurements);
    const QList<Setting> settings = settingsIn(measurements);
    QList<Chart> charts;
    for (const auto &[axis, quantity] :
         {std::pair(datasets, time), {guests, time}, {clients, throughput}, {clients, tail}}) {
        QMap<QString, QList<Point>> lines; // by the rest of the setting
        for (const Setting &setting : settings) {
            Setting rest = setting;
            const QString name = axis.take(rest);
            if (setting.mode == axis.mode)
                lines[(rest.dataset + u' ' + rest.guest).trimmed()] << Point{name, setting};
        }
        for (const auto &[rest, points] : lines.asKeyValueRange()) {
            const QString title = tr("%1 over %2, as the geometric mean of the queries").arg(quantity.name, axis.name) +
                                  (rest.isEmpty() ? QString() : u" (%1)"_s.arg(rest));
            if (points.size() < 2)
                continue;
            if (const std::optional<Chart> chart = curve(title, points, races, quantity, labelsIn(measurements), style))
                charts << *chart;
        }
    }
    return charts;
}

} // namespace lineup::bench
