#include "core/service/session.h"

#include "core/protocol/lifeline.h"
#include "core/service/benching.h"
#include "core/service/datasets/datasets.h"
#include "core/service/operations.h"
#include "core/service/uploads.h"

namespace lineup::service {
namespace {

constexpr auto turnOutlastsLink = 30s; // Other clients wait meanwhile.

struct Operation {
    Reply (*run)(Call);
    bool namesSystem;
};

const QHash<QString, Operation> &operations()
{
    static const QHash<QString, Operation> all{
        {u"query"_s, {query, true}},
        {u"schema"_s, {schema, true}},
        {u"put"_s, {put, true}},
        {u"connect"_s, {connect, true}},
        {u"prepare"_s, {prepare, true}},
        {u"start"_s, {start, true}},
        {u"stop"_s, {stop, true}},
        {u"reset"_s, {reset, true}},
        {u"release"_s, {release, true}},
        {u"log"_s, {log, true}},
        {u"checkpoints"_s, {checkpoints, true}},
        {u"save-checkpoint"_s, {saveCheckpoint, true}},
        {u"load-checkpoint"_s, {loadCheckpoint, true}},
        {u"remove-checkpoint"_s, {removeCheckpoint, true}},
        {u"forget"_s, {forget, true}},
        {u"stage"_s, {stage, true}},
        {u"meter"_s, {meter, true}},
        {u"cool"_s, {cool, true}},
        {u"plan"_s, {plan, true}},
        {u"memory"_s, {memory, true}},
        {u"crowd"_s, {crowd, true}},
        {u"bench"_s, {runBench, false}},
        {u"service-id"_s, {serviceId, false}},
        {u"take-turn"_s, {takeTurn, false}},
        {u"end-turn"_s, {endTurn, false}},
        {u"find-dataset"_s, {findDataset, false}},
        {u"machine"_s, {machine, false}},
        {u"status"_s, {status, false}},
        {u"systems"_s, {systems, false}},
        {u"datasets"_s, {listDatasets, false}},
        {u"uploaded"_s, {uploaded, false}},
        {u"upload"_s, {upload, false}},
        {u"remove-upload"_s, {removeUpload, false}},
        {u"add-dataset"_s, {addDataset, false}},
        {u"remove-dataset"_s, {removeDataset, false}},
        {u"plan-bundle"_s, {planBundle, false}},
        {u"create-bundle"_s, {createBundle, false}},
        {u"open-bundle"_s, {openBundle, false}},
        {u"bundles"_s, {listBundles, false}},
        {u"remove-bundle"_s, {removeBundle, false}},
        {u"doctor"_s, {doctor, false}},
        {u"disk"_s, {disk, false}},
        {u"clean"_s, {clean, false}},
        {u"remove-workspace"_s, {removeWorkspace, false}},
    };
    return all;
}

QString defaultDataset(const Pool &pool)
{
    return pool.platform().backend->facts().emulated ? u"hits:10k"_s : u"hits:1m"_s;
}

struct Session {
    Result<Pool *> pool;
    std::shared_ptr<Workspace> workspace;
    bool greeted = false;
    QList<std::shared_ptr<Stream>> underWay;
    std::shared_ptr<Stream> farewell; // the client's `close`
    Wakeup changed;
    Gate::Pass floor;

    Result<QJsonObject> hello(const QJsonObject &arguments)
    {
        greeted = true;
        if (arguments[u"protocol"] != protocolVersion) {
            return fail(tr("The running service is of another version of Lineup."),
                        tr("Close the windows and commands that use it, and try again."));
        }
        LINEUP_TRY(pool);
        const auto joined = (*pool)->join(arguments[u"workspace"].toString());
        LINEUP_TRY(joined);
        workspace = *joined;
        const Backend::Facts facts = (*pool)->platform().backend->facts();
        return QJsonObject{{u"protocol"_s, protocolVersion},
                           {u"version"_s, QCoreApplication::applicationVersion()},
                           {u"emulated"_s, facts.emulated},
                           {u"why_emulated"_s, facts.whyEmulated},
                           {u"default_dataset"_s, defaultDataset(**pool)}};
    }

    [[nodiscard]] Reply perform(QJsonObject arguments, std::shared_ptr<Stream> stream)
    {
        const QString op = arguments.value(u"op").toString();
        const Operation operation = operations().value(op);
        if (!operation.run || !workspace || farewell)
            co_return fail(tr("The service cannot do \"%1\" now.").arg(op), tr("Check that both ends are up to date."));
        Target target = Target::fromJson(arguments);
        const auto dataset =
            datasets::canonicalName(target.dataset.isEmpty() ? defaultDataset(**pool) : target.dataset);
        LINEUP_CO_TRY(dataset);
        target.dataset = *dataset;
        if (operation.namesSystem) {
            LINEUP_CO_TRY(Shelf::checkName(target.system));
            LINEUP_CO_TRY(Shelf::checkName(u"@"_s + target.slot));
        }
        const auto onProgress = [stream](const Progress &progress) {
            stream->event({{u"step"_s, stepName(progress.step)}, {u"detail"_s, progress.detail}});
        };
        const Call call{*pool, workspace, arguments, target, stream, {onProgress, stream->stop()}, &floor};
        co_return co_await operation.run(call);
    }

    QCoro::Task<> answer(QJsonObject arguments, std::shared_ptr<Stream> stream)
    {
        const QString op = arguments.value(u"op").toString();
        if (op == u"hello" && !workspace) {
            stream->reply(hello(arguments));
        } else if (op == u"close" && !farewell) {
            farewell = stream;
        } else {
            underWay << stream;
            stream->reply(co_await perform(arguments, stream));
            underWay.removeOne(stream);
        }
        changed.notify();
    }
};

} // namespace

QCoro::Task<bool> attend(QIODevice *socket, Result<Pool *> pool, std::stop_token stop)
{
    Session session{pool};
    Link link(socket, std::bind_front(&Session::answer, &session));
    QObject::connect(&link, &Link::ended, [&session] { session.changed.notify(); });
    QTimer watch;
    if (const auto *lifeline = qobject_cast<Lifeline *>(socket)) {
        watch.callOnTimeout([&session, lifeline] {
            if (lifeline->silence() > turnOutlastsLink)
                session.floor.reset();
        });
        watch.start(1s);
    }
    co_await session.changed.until([&] { return !link.isOpen() || session.farewell; }, QDeadlineTimer::Forever, stop);

    if (!session.farewell)
        link.end(cancelled().error());
    for (const auto &stream : QList(session.underWay))
        stream->reply(cancelled()); // which stops its work
    co_await session.changed.until([&] { return session.underWay.isEmpty(); });
    session.floor.reset();
    Result<QStringList> left;
    if (session.workspace)
        left = co_await (*pool)->leave(session.workspace);
    if (session.farewell) {
        session.farewell->reply(
            left.transform([](const QStringList &notices) { return QJsonObject{{u"notice"_s, notices.join(u'\n')}}; }));
        socket->waitForBytesWritten(0);
    }
    co_return session.greeted;
}

} // namespace lineup::service
