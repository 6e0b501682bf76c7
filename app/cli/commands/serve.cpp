#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/client/relay.h"
#include "core/features/bench/benchmark.h"
#include "core/protocol/bench.h"
#include "core/service/service.h"

namespace lineup::cli {
namespace {

class ServeCommand : public Command
{
public:
    CLI::App *declare(CLI::App &app) override
    {
        CLI::App *command = app.add_subcommand("serve", "Own the pool of VMs; clients start this by themselves");
        CLI::Option *stay = command->add_flag("--stay", m_stay, "Keep running when there is no client");
        command->add_flag("--stdio", m_relay, "Join standard input and output to the service, for --host")
            ->excludes(stay);
        command->add_flag("--bench", m_bench)->group({}); // hidden: only the service starts it
        return command;
    }

    QCoro::Task<Result<Exit>> run(Context context) override
    {
        if (!context.host.isEmpty())
            co_return fail(tr("The service runs where it is started."),
                           tr("Leave out --host, which starts it by itself."));
        if (m_relay)
            co_return (co_await relayToService(context.stop)).transform([] { return Exit::Success; });
        if (m_bench) {
            QFile input;
            input.open(stdin, QIODevice::ReadOnly);
            const auto order = wire::fromJson<op::Bench>(QJsonDocument::fromJson(input.readAll()).object());
            LINEUP_CO_TRY(co_await bench::Benchmark::fulfil(context.client, order, printBytes, context.stop));
            co_return Exit::Success;
        }
        const auto served = co_await service::serve(m_stay, context.stop);
        LINEUP_CO_TRY(served);
        if (!*served && m_stay)
            co_return fail(tr("The service is already running."), tr("`lineup status` shows what it holds."));
        co_return Exit::Success;
    }

private:
    bool m_stay = false;
    bool m_relay = false;
    bool m_bench = false;
};

} // namespace

std::unique_ptr<Command> serveCommand()
{
    return std::make_unique<ServeCommand>();
}

} // namespace lineup::cli
