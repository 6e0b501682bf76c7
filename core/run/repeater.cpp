#include "core/run/repeater.h"

#include "core/protocol/measuring.h"
#include "core/run/effects.h"

#include <QUuid>

namespace lineup {
namespace {

constexpr qint64 maxCrowdRows = 100'000;

Result<TablePtr> decoded(const CrowdAnswer &answer)
{
    Result<RowDecoder> decoder = RowDecoder::create(answer.columns);
    LINEUP_TRY(decoder);
    LINEUP_TRY(decoder->feed(QByteArray::fromBase64(answer.rows.toLatin1())));
    return decoder->finish(false);
}

Run withLastResult(Run run, const TablePtr &rows)
{
    run.answer->table = rows;
    bool isLast = true;
    for (Outcome &outcome : run.outcomes | std::views::reverse) {
        if (!outcome.rows)
            continue;
        outcome =
            isLast ? Outcome{.rows = rows} : Outcome{.unseen = tr("shows only its last result to concurrent clients")};
        isLast = false;
    }
    return run;
}

} // namespace

Repeater::Repeater(Client *client, Question question, Policy policy, Request request)
    : m_client(client), m_question(std::move(question)), m_policy(std::move(policy)), m_request(std::move(request))
{
}

QCoro::Task<Result<>> Repeater::begin()
{
    const Result<bool> changes = co_await mayChange(m_client, m_question, m_policy, m_request);
    LINEUP_CO_TRY(changes);
    if (*changes) {
        // Instances of one system share their checkpoints' names.
        const QString name = u"before-measuring-"_s + QUuid::createUuid().toString(QUuid::Id128).first(8);
        LINEUP_CO_TRY(co_await m_client->saveCheckpoint(m_question.target, name, m_request));
        m_checkpoint = name;
    }
    co_return {};
}

QCoro::Task<Result<>> Repeater::rewind()
{
    if (!m_changed)
        co_return {};
    LINEUP_CO_TRY(co_await m_client->loadCheckpoint(m_question.target, m_checkpoint, m_request));
    m_changed = false;
    QStringList written;
    for (const Outcome &outcome : std::as_const(m_first->outcomes))
        std::ranges::transform(outcome.tables, std::back_inserter(written), &TableImage::name);
    written.removeDuplicates();
    Channel channel(m_client, m_question, m_policy, m_request);
    Effects effects(&channel);
    LINEUP_CO_TRY(co_await effects.imagesOf(written));
    co_return {};
}

QCoro::Task<Run> Repeater::run()
{
    if (const Result<> rewound = co_await rewind(); !rewound)
        co_return Run{m_question, std::unexpected(rewound.error())};
    Policy policy = m_policy;
    if (m_first) {
        policy.settle = false;
        const bool showedEffects = changesState() || m_first->changedTables();
        policy.effects = showedEffects ? Policy::Effects::AtEnd : Policy::Effects::Never;
    }
    m_changed = changesState();
    const Run run = co_await ask(m_client, m_question, policy, m_request);
    if (!m_first)
        m_first = run;
    co_return run;
}

QCoro::Task<Result<Repeater::Crowd>> Repeater::runInCrowd(int clients, int rounds)
{
    if (changesState()) {
        co_return std::unexpected(Error{.cause = tr("It writes, so concurrent runs would not start from one state."),
                                        .kind = Error::Kind::Unsupported});
    }
    const double timeout = std::min(double(m_policy.timeout.count()) * clients * (rounds + 1), 2e9);
    op::Crowd order{.target = m_question.target,
                    .maxRows = maxCrowdRows,
                    .clients = clients,
                    .rounds = rounds,
                    .timeout = std::chrono::milliseconds(qint64(timeout))};
    std::ranges::transform(m_first->statements, std::back_inserter(order.statements), &Statement::text);
    const auto reply = co_await m_client->crowd(order, m_request);
    LINEUP_CO_TRY(reply);
    Crowd crowd{reply->latencies, reply->seconds};
    for (const CrowdAnswer &answer : reply->answers) {
        const Result<TablePtr> rows = decoded(answer);
        LINEUP_CO_TRY(rows);
        crowd.runs << withLastResult(*m_first, *rows);
    }
    co_return crowd;
}

QCoro::Task<Result<>> Repeater::end()
{
    const QString checkpoint = std::exchange(m_checkpoint, {});
    if (checkpoint.isEmpty())
        co_return {};
    if (std::exchange(m_changed, false)) {
        const Result<> undone = co_await m_client->loadCheckpoint(m_question.target, checkpoint);
        if (!undone) {
            co_return fail(tr("The last run could not be undone: %1").arg(undone.error().cause),
                           tr("Go back to the checkpoint %1.").arg(checkpoint));
        }
    }
    co_return co_await m_client->removeCheckpoint(m_question.target, checkpoint);
}

} // namespace lineup
