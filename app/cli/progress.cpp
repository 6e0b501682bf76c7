#include "app/cli/progress.h"

#include "app/cli/terminal.h"

#include <unistd.h>

using namespace Qt::StringLiterals;

namespace lineup::cli {

ProgressDisplay::ProgressDisplay() : m_terminal(isatty(STDERR_FILENO) && qgetenv("TERM") != "dumb")
{
    m_timer.callOnTimeout([this] { draw(); });
    m_timer.setInterval(500);
}

ProgressDisplay::~ProgressDisplay()
{
    showTransient({});
}

ProgressSink ProgressDisplay::sinkFor(const QString &name)
{
    return [this, name](const Progress &progress) {
        if (progress.step == Step::Restore && progress.detail.isEmpty()) {
            done(name);
            return;
        }
        const bool first = !m_bars.contains(name);
        Bar &bar = m_bars[name];
        if (first)
            bar.age.start();
        if (!m_terminal && (first || bar.progress.step != progress.step))
            printNote(u"%1: %2%3"_s.arg(name, stepName(progress.step),
                                        progress.detail.isEmpty() ? QString() : u" (%1)"_s.arg(progress.detail)));
        bar.progress = progress;
        draw();
    };
}

void ProgressDisplay::done(const QString &name)
{
    if (m_bars.remove(name) > 0)
        draw();
}

void ProgressDisplay::showActivity(const QString &text)
{
    m_activity = text;
    draw();
}

void ProgressDisplay::draw()
{
    if (!m_terminal)
        return;
    constexpr int cellsPerStep = 3;
    QStringList lines;
    for (const auto &[name, bar] : m_bars.asKeyValueRange()) {
        const QString filled(int(bar.progress.step) * cellsPerStep, u'█');
        lines << u"%1 %2 %3 s  %4  %5"_s.arg(name.leftJustified(12),
                                             filled.leftJustified(int(Step::Restore) * cellsPerStep, u'░'),
                                             QString::number(bar.age.elapsed() / 1000).rightJustified(4),
                                             stepName(bar.progress.step).leftJustified(8), bar.progress.detail);
    }
    if (!m_activity.isEmpty())
        lines << m_activity;
    showTransient(lines);
    if (m_bars.isEmpty())
        m_timer.stop();
    else
        m_timer.start();
}

} // namespace lineup::cli
