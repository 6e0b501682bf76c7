#include "core/workbench/runreview.h"

#include "core/base/wording.h"

#include <QtConcurrentRun>

namespace lineup {
namespace {

QString timeOf(const std::optional<Run> &run)
{
    if (!run || !run->answer)
        return u"–"_s;
    return (run->answer->emulated ? tr("%1, emulated") : u"%1"_s).arg(secondsText(run->answer->seconds));
}

QString remarkOn(const Change &change)
{
    QStringList sentences{change.summary()};
    if (change.judgement && !change.judgement->pairings.isEmpty()) {
        if (change.before->question.text != change.after->question.text)
            sentences << tr("The texts differ.");
        if (const QString &was = change.before->answer->version; was != change.after->answer->version)
            sentences << tr("The version was %1, and then %2.").arg(was, change.after->answer->version);
    }
    return sentences.join(u' ');
}

} // namespace

RunReview::RunReview(const Record &earlier, const Record &later)
{
    const auto describe = [](const Record &record) {
        return u"%1 (%2, %3)"_s.arg(record.title().left(80), record.dataset, momentText(record.time));
    };
    m_subject = lineup::tr("Earlier: %1\nLater: %2").arg(describe(earlier), describe(later));
    QtConcurrent::run(changesBetween, earlier, later, m_stop.get_token())
        .then(this, [this](const Result<QList<Change>> &changes) {
            m_changes = changes;
            Q_EMIT changed();
        });
}

Review::Page RunReview::page() const
{
    using lineup::tr;
    Page page{.title = tr("Two Runs Compared"),
              .headers = {tr("System"), tr("Earlier"), tr("Later")},
              .status = m_changes && !*m_changes ? m_changes->error().text() : m_subject,
              .busy = !m_changes};
    for (const Change &change : m_changes && *m_changes ? **m_changes : QList<Change>()) {
        page.lines.append({.cells = {change.label, timeOf(change.before), timeOf(change.after)},
                           .verdict = change.verdict(),
                           .remark = remarkOn(change),
                           .failed = change.judgement && !change.verdict(),
                           .judgement = change.judgement});
    }
    return page;
}

} // namespace lineup
