#include "core/run/tablestates.h"

#include "core/run/results.h"

namespace lineup {
namespace {

QString digestIn(const TableImage &image)
{
    return image.digest.isEmpty() && image.rows && !image.rows->truncated() ? digestOf(*image.rows) : image.digest;
}

Result<Pairing> compareImages(Comparer &comparer, const TablesAfter &left, const TablesAfter &right, const QString &key,
                              const CompareOptions &options, const std::stop_token &stop)
{
    const TableImage one = left.states->after(left.statement, key);
    const TableImage other = right.states->after(right.statement, key);
    const QString name = one.isAbsent() ? other.name : one.name;
    const auto labelOf = [&](const TableImage &image) {
        return (&image == &one ? left : right).states->run().question.label;
    };
    const auto saying = [&](Verdict verdict, const QString &summary) {
        Pairing pairing = Pairing::saying(left.run, right.run, verdict, summary);
        pairing.table = name;
        return pairing;
    };

    if (one.isAbsent() && other.isAbsent())
        return saying(Verdict::Identical, tr("Neither has the table %1.").arg(name));
    if ((one.isAbsent() && other.temporary) || (other.isAbsent() && one.temporary))
        return saying(Verdict::Identical, tr("The temporary table %1 needs no partner.").arg(name));
    if (!one.digest.isEmpty() || !other.digest.isEmpty()) {
        if (digestIn(one) == digestIn(other))
            return saying(Verdict::Identical, tr("The table %1 has the checksum that was recorded.").arg(name));
    }
    for (const TableImage *image : {&one, &other}) {
        if (!image->whyUnread.isEmpty())
            return saying(Verdict::Inconclusive,
                          tr("%1 cannot show the table %2: %3.").arg(labelOf(*image), name, image->whyUnread));
    }

    Pairing pairing{.left = left.run,
                    .right = right.run,
                    .leftTable = one.rows ? one.rows : noTable(),
                    .rightTable = other.rows ? other.rows : noTable(),
                    .options = options,
                    .subject = Pairing::Subject::Table,
                    .table = name};
    if (one.rows && other.rows)
        fillInColumns(pairing);
    LINEUP_TRY(comparer.compare(pairing, stop));
    Comparison &comparison = pairing.comparison;
    comparison.summary = tr("The table %1: %2").arg(name, comparison.summary);
    if (!one.rows || !other.rows) {
        comparison.verdict = Verdict::Different;
        comparison.summary = tr("Only %1 has the table %2.").arg(labelOf(one.rows ? one : other), name);
    }
    return pairing;
}

} // namespace

// Engines fold names as they like, so case counts only where one has two tables that differ in nothing else.
QString TableStates::keyOf(const Outcome &outcome, const TableImage &image)
{
    const auto isAlike = [&](const TableImage &other) {
        return other.name.compare(image.name, Qt::CaseInsensitive) == 0;
    };
    return std::ranges::count_if(outcome.tables, isAlike) > 1 ? image.name : image.name.toCaseFolded();
}

TableStates::TableStates(const Run &run) : m_run(&run)
{
    for (int index = 0; index < run.outcomes.size(); ++index) {
        const Outcome &outcome = run.outcomes[index];
        for (const TableImage &image : outcome.tables)
            m_images[keyOf(outcome, image)][index] = &image;
        if (outcome.allTables)
            m_listings.push_back(index);
    }
    for (const TableImage &image : run.untouched)
        m_images[image.name][-1] = &image;
}

QStringList TableStates::keysAt(int statement) const
{
    const Outcome &outcome = m_run->outcomes[statement];
    QStringList keys;
    for (const TableImage &image : outcome.tables)
        keys << keyOf(outcome, image);
    return keys;
}

bool TableStates::knows(const QString &key) const
{
    return m_images.contains(key);
}

TableImage TableStates::after(int statement, const QString &key) const
{
    if (const auto images = m_images.constFind(key); images != m_images.cend()) {
        if (const auto later = images->upper_bound(statement); later != images->begin())
            return *std::prev(later)->second;
    }
    if (!m_listings.empty() && m_listings.front() <= statement)
        return {key};
    return {.name = key, .whyUnread = tr("its rows at that time are not known")};
}

Result<Pairing> compareTables(Comparer &comparer, const TablesAfter &left, const TablesAfter &right,
                              const QStringList &keys, const CompareOptions &options, const std::stop_token &stop)
{
    Pairing all = Pairing::saying(left.run, right.run, Verdict::Identical, tr("Neither has any table."));
    for (const QString &key : keys) {
        const Result<Pairing> pairing = compareImages(comparer, left, right, key, options, stop);
        LINEUP_TRY(pairing);
        all.add(*pairing);
    }
    return all;
}

} // namespace lineup
