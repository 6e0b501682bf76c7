#pragma once

#include "core/features/bench/analysis.h"
#include "core/features/bench/canvas.h"

namespace lineup::bench {

// A bar for each system's median, with a whisker for its confidence interval and a dot for each run.
Chart barChart(const Race &race, const ChartStyle &style);
Chart heatMap(const QList<Race> &races, const Setting &setting, const QStringList &labels, const ChartStyle &style);
Chart rankingChart(const QList<Race> &races, const Setting &setting, const ChartStyle &style);

// In curves.cpp: time over datasets and over guests, and throughput and latency over clients, where there are several.
QList<Chart> curves(const Measurements &measurements, const ChartStyle &style);

// The rankings, curves and heat maps.
QList<Chart> overview(const Measurements &measurements, const ChartStyle &style);
// Those, and the bars if they are few enough for one picture.
QList<Chart> allCharts(const Measurements &measurements, const ChartStyle &style);

} // namespace lineup::bench
