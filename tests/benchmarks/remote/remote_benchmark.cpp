// remote_benchmark SSH_CONFIG FILE ROUND_TRIP_MS, where the host "box" has this machine's LINEUP_HOME. run.py starts
// it.

#include "core/base/paths.h"
#include "core/client/client.h"
#include "core/client/hosts.h"
#include "core/protocol/datasets.h"

#include <QElapsedTimer>

using namespace lineup;

namespace {

constexpr int queries = 200;
constexpr int transfers = 5;

struct Setting {
    QString config;
    QString file;
    double roundTripMs = 0;
};

double milliseconds(const QElapsedTimer &clock)
{
    return double(clock.nsecsElapsed()) / 1e6;
}

double median(QList<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

template<typename T>
T need(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
    return *std::move(result);
}

std::unique_ptr<Client> remoteClient(const Setting &setting)
{
    auto client = std::make_unique<Client>();
    client->hosts().setOwn(u"box"_s);
    client->hosts().options().configFile = setting.config;
    return client;
}

double timeQuery(Client &client)
{
    QElapsedTimer clock;
    clock.start();
    need(QCoro::waitFor(client.query({u"sqlite"_s}, u"SELECT 1"_s)));
    return milliseconds(clock);
}

void measureQueries(const Setting &setting)
{
    Client local;
    const auto remote = remoteClient(setting);
    QList<double> here;
    QList<double> there;
    for (int i = 0; i < queries; ++i) {
        here << timeQuery(local);
        there << timeQuery(*remote);
    }
    std::printf("SELECT 1: %.2f ms locally and %.2f ms over SSH, so a round trip plus %.2f ms (target: 5)\n",
                median(here), median(there), median(there) - median(here) - setting.roundTripMs);
}

// From the start of the connection until the host begins to import, which is then stopped.
QCoro::Task<double> upload(Client *client, QString file, std::function<void()> onSending = {})
{
    QDir(paths::cache() + u"/uploads"_s).removeRecursively();
    std::stop_source arrived;
    double taken = 0;
    QElapsedTimer clock;
    clock.start();
    const auto onProgress = [&](const Progress &progress) {
        if (progress.detail.startsWith(u"uploading") && onSending)
            onSending();
        else if (!progress.detail.startsWith(u"uploading") && arrived.request_stop())
            taken = milliseconds(clock);
    };
    const Request request{onProgress, arrived.get_token()};
    const op::AddDataset dataset{u"benchmark"_s, {file}};
    const Result<DatasetInfo> added = co_await client->addDataset(dataset, request);
    if (!arrived.stop_requested())
        qFatal("%s", qPrintable(added.error_or(Error()).text()));
    co_return taken;
}

void measureUploads(const Setting &setting)
{
    QList<double> ours;
    QList<double> scp;
    for (int i = 0; i < transfers; ++i) {
        ours << QCoro::waitFor(upload(remoteClient(setting).get(), setting.file));
        const QString copy = setting.file + u".copy"_s;
        QElapsedTimer clock;
        clock.start();
        if (QProcess::execute(u"scp"_s, {u"-qF"_s, setting.config, setting.file, u"box:"_s + copy}) != 0)
            qFatal("scp failed");
        scp << milliseconds(clock);
        QFile::remove(copy);
    }
    std::printf("%lld MB, with the login: %.0f ms, and %.0f ms with scp, so %.2f times as long (target: 1.5)\n",
                QFileInfo(setting.file).size() / 1'000'000, median(ours), median(scp), median(ours) / median(scp));
}

// The query is stopped at the upload's fourth report, when the link is full.
QCoro::Task<double> timeStop(Client *client, QString file)
{
    const QString endless = u"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"_s;
    std::stop_source stop;
    auto query = client->query({u"sqlite"_s}, endless, {}, {.stop = stop.get_token()});
    co_await delay(300ms);
    QElapsedTimer clock;
    int reports = 0;
    const auto press = [&] {
        if (stop.request_stop())
            clock.start();
    };
    std::optional<QCoro::Task<>> sending;
    if (file.isEmpty())
        press();
    else
        sending = upload(client, file, [&] { ++reports == 4 ? press() : void(); }).then([&](double) { press(); });
    co_await query;
    const double taken = milliseconds(clock);
    if (sending)
        co_await *sending;
    co_return taken;
}

void measureStop(const Setting &setting)
{
    const auto client = remoteClient(setting);
    timeQuery(*client);
    QList<double> idle;
    QList<double> busy;
    for (int i = 0; i < transfers; ++i) {
        idle << QCoro::waitFor(timeStop(client.get(), {}));
        busy << QCoro::waitFor(timeStop(client.get(), setting.file));
    }
    std::printf("Stop: %.0f ms on an idle link, and %.0f ms during an upload\n", median(idle), median(busy));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Setting setting{arguments.value(1), arguments.value(2), arguments.value(3).toDouble()};
    Client keepsServiceRunning;
    need(QCoro::waitFor(keepsServiceRunning.host()));
    measureQueries(setting);
    measureUploads(setting);
    measureStop(setting);
    QDir(paths::cache() + u"/uploads"_s).removeRecursively();
}
