#include "core/workbench/tablereview.h"

#include "core/base/wording.h"
#include "core/run/tablesamples.h"

namespace lineup {
namespace {

using Party = TableReview::Party;

QCoro::Task<Result<QList<Party>>> withSchemas(Client *client, QList<Party> parties, std::stop_token stop)
{
    for (Party &party : parties) {
        const Request request{.stop = stop};
        const Result<QList<TableSchema>> schema = co_await client->schema(party.target, request);
        LINEUP_CO_TRY(schema);
        party.schema = *schema;
    }
    co_return parties;
}

QCoro::Task<Result<Judgement>> compareTable(Client *client, QList<Party> parties, TableSchema table, Policy policy,
                                            std::stop_token stop)
{
    QList<Question> questions;
    for (const Party &party : std::as_const(parties)) {
        if (!findTable(party.schema, table.name))
            continue;
        const Result<QString> text = TableSample::allRows(table).textFor(party.system, party.schema);
        LINEUP_CO_TRY(text);
        questions.append({party.target, party.label, party.system.language, *text, Sample()}); // in no order
    }
    const Watcher watcher{.stop = stop};
    co_return co_await runStep(client, questions, policy, watcher);
}

Review::Line lineFor(const TableSchema &table, const QList<Party> &parties,
                     const std::shared_ptr<const Judgement> &judgement)
{
    Review::Line line{
        .cells = {table.name}, .verdict = judgement->verdict, .remark = judgement->summary(), .judgement = judgement};
    QStringList counts;
    for (const Run &run : judgement->runs) {
        if (run.answer)
            counts << rowsText(run.answer->table->rowCount());
        else
            line.remark += u" %1: %2"_s.arg(run.question.label, run.answer.error().cause.section(u'\n', 0, 0));
    }
    line.cells << (counts.count(counts.value(0)) == counts.size() ? counts.value(0) : counts.join(u", "_s));
    QStringList lacking;
    for (const Party &party : parties) {
        if (!findTable(party.schema, table.name))
            lacking << party.label;
    }
    if (!lacking.isEmpty()) {
        line.remark = tr("Not in %1. %2").arg(lacking.join(u", "_s), judgement->verdict ? line.remark : QString());
        line.verdict = Verdict::Different;
    } else if (judgement->hasErrors() && agrees(line.verdict.value_or(Verdict::Identical))) {
        line.verdict.reset();
        line.failed = true;
    }
    return line;
}

} // namespace

TableReview::TableReview(Workbench *workbench) : m_client(&workbench->client())
{
    using lineup::tr;
    const CompareOptions &rules = workbench->scoreboard().rules();
    m_policy.compare = {.strict = rules.strict, .tolerance = rules.tolerance};
    QString script;
    for (const Pane *pane : workbench->panes()) {
        if (pane->instance().state() != PaneInstance::State::Ready) {
            m_leftOut << tr("%1 is left out, because it is not running.").arg(pane->label());
        } else if (!Catalog::sampleText(pane->system(), TableSample::allRows({}).task)) {
            m_leftOut << tr("%1 is left out, because it has no query for a whole table.").arg(pane->label());
        } else {
            m_parties.append({pane->system(), pane->instance().target(), pane->label()});
            script += pane->text();
        }
    }
    if (m_parties.size() < 2) {
        m_failure = {tr("Comparing tables takes two running systems."),
                     tr("Add a system, or run a query to start one.")};
        m_busy = false;
        return;
    }
    QCoro::connect(withSchemas(m_client, m_parties, m_stop.get_token()), this,
                   [this, script](const Result<QList<Party>> &parties) {
                       if (parties) {
                           m_parties = *parties;
                           listTables(script);
                       } else {
                           m_failure = parties.error();
                       }
                       compareNext();
                   });
}

// Those that the panes' texts name come first, because they are the ones that may have changed.
void TableReview::listTables(const QString &script)
{
    for (const Party &party : std::as_const(m_parties)) {
        const QList<TableSchema> known = m_tables;
        for (const TableSchema &table : party.schema) {
            if (!findTable(known, table.name))
                m_tables.append(table);
        }
    }
    std::ranges::stable_partition(
        m_tables, [&](const TableSchema &table) { return script.contains(table.name, Qt::CaseInsensitive); });
}

void TableReview::compareNext()
{
    m_busy = m_outcomes.size() < m_tables.size() && !m_stop.stop_requested();
    Q_EMIT changed();
    if (!m_busy)
        return;
    QCoro::connect(compareTable(m_client, m_parties, m_tables.at(m_outcomes.size()), m_policy, m_stop.get_token()),
                   this, [this](const Result<Judgement> &judgement) {
                       if (!m_stop.stop_requested()) {
                           m_outcomes.append(judgement.transform(
                               [](const Judgement &made) { return std::make_shared<const Judgement>(made); }));
                       }
                       compareNext();
                   });
}

Review::Page TableReview::page() const
{
    using lineup::tr;
    Page page{.title = tr("Tables Compared"), .headers = {tr("Table"), tr("Rows")}, .busy = m_busy};
    int agreeing = 0;
    for (int i = 0; i < m_tables.size(); ++i) {
        Line line{.cells = {m_tables[i].name, {}}};
        if (i >= m_outcomes.size())
            line.remark = !m_busy ? tr("Stopped.") : i == m_outcomes.size() ? tr("Reading…") : tr("Waiting…");
        else if (m_outcomes[i])
            line = lineFor(m_tables[i], m_parties, *m_outcomes[i]);
        else
            line = {.cells = line.cells, .remark = m_outcomes[i].error().cause, .failed = true};
        agreeing += line.verdict && agrees(*line.verdict);
        page.lines.append(line);
    }
    const QString state = m_failure ? m_failure->cause + u' ' + m_failure->remedy
                          : m_busy  ? tr("Reading every row of each table…")
                                    : tr("%1 of %2 tables agree.").arg(agreeing).arg(m_tables.size());
    page.status = (QStringList{state} + m_leftOut).join(u' ');
    return page;
}

} // namespace lineup
