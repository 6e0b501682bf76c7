#include "core/service/benching.h"

#include <csignal>
#include <sys/prctl.h>

namespace lineup::service {

Reply runBench(Call call)
{
    Wakeup changed;
    QProcess driver;
    const QObject context;
    const auto forward = [&] {
        while (driver.bytesAvailable() > 0 && call.stream->room() > 0)
            call.stream->send(driver.read(call.stream->room()));
        changed.notify();
    };
    call.stream->onCredit = [&](qsizetype) { forward(); };
    QObject::connect(&driver, &QProcess::readyRead, &context, forward);
    QObject::connect(&driver, &QProcess::stateChanged, &context, [&] { changed.notify(); });
    driver.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    driver.start(QCoreApplication::applicationDirPath() + u"/lineup"_s,
                 {u"serve"_s, u"--bench"_s, u"--workspace"_s, call.workspace->name});
    driver.write(QJsonDocument(call.arguments).toJson(QJsonDocument::Compact));
    driver.closeWriteChannel();

    const auto hasEnded = [&] { return driver.state() == QProcess::NotRunning; };
    const auto isDelivered = [&] { return hasEnded() && driver.bytesAvailable() == 0; };
    const Waited waited = co_await changed.until(isDelivered, QDeadlineTimer::Forever, call.request.stop);
    if (waited == Waited::Stopped) {
        driver.kill(); // Its session then ends like any other.
        co_await changed.until(hasEnded);
    }
    call.stream->onCredit = {};
    if (waited == Waited::Stopped)
        co_return cancelled();
    if (driver.error() == QProcess::UnknownError && driver.exitCode() == 0)
        co_return QJsonObject();
    co_return std::unexpected(Error{.cause = tr("The benchmark has broken off at the host."),
                                    .remedy = tr("Start it again. It carries on where it stopped."),
                                    .detail = QString::fromUtf8(driver.readAllStandardError()).trimmed()});
}

} // namespace lineup::service
