#include "app/cli/remote.h"

#include "app/cli/terminal.h"

#include <QSocketNotifier>

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace lineup::cli {
namespace {

using Phase = HostState::Phase;

// Standard input may hold the query.
int openTerminal()
{
    const char *name = ttyname(STDIN_FILENO);
    const int terminal = open(name ? name : "/dev/tty", O_RDWR | O_CLOEXEC | O_NOCTTY);
    return terminal >= 0 ? terminal : open("/dev/tty", O_RDWR | O_CLOEXEC);
}

QCoro::Task<std::optional<QString>> askOn(int descriptor, ssh::Prompt prompt, std::stop_token stop)
{
    QFile terminal;
    terminal.open(descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered);
    termios before{};
    tcgetattr(descriptor, &before);
    termios during = before;
    if (prompt.kind == ssh::Prompt::Kind::Secret)
        during.c_lflag = (during.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
    tcsetattr(descriptor, TCSANOW, &during);
    const auto restore = [&] { tcsetattr(descriptor, TCSANOW, &before); };
    // At once, since the event loop may not run again after Ctrl+C.
    const std::stop_callback onStop(stop, restore);

    const bool confirming = prompt.kind == ssh::Prompt::Kind::Confirm;
    showTransient({});
    terminal.write((printable(prompt.text, true) + (confirming ? tr(" (yes/no) ") : u" "_s)).toUtf8());
    std::optional<QByteArray> line;
    Wakeup typed;
    QSocketNotifier notifier(descriptor, QSocketNotifier::Read);
    QObject::connect(&notifier, &QSocketNotifier::activated, [&] {
        notifier.setEnabled(false);
        line.emplace(4096, Qt::Uninitialized);
        line->resize(std::max<ssize_t>(0, read(descriptor, line->data(), line->size())));
        typed.notify();
    });
    co_await typed.until([&] { return line.has_value(); }, QDeadlineTimer::Forever, stop);
    restore();
    if (!line || !line->endsWith('\n'))
        co_return std::nullopt;
    const QString answer = QString::fromUtf8(line->chopped(1));
    if (confirming && !QStringList{u"y"_s, u"yes"_s}.contains(answer.trimmed(), Qt::CaseInsensitive))
        co_return std::nullopt;
    co_return answer;
}

void narrate(const QString &host, const HostState &state, Phase before)
{
    if (state.phase == Phase::Lost)
        printNote(tr("lineup: the link to %1 is lost. %2 Reconnecting…").arg(host, state.detail));
    else if (state.phase == Phase::Connected && before == Phase::Lost)
        printNote(tr("lineup: the link to %1 is back.").arg(host));
    else if (state.phase == Phase::Installing && before != Phase::Installing)
        printNote(tr("Installing Lineup on %1.").arg(host));
    if (isatty(STDERR_FILENO) && (state.phase == Phase::Installing || before == Phase::Installing))
        showTransient(state.phase == Phase::Installing ? QStringList{state.detail} : QStringList());
}

} // namespace

void declareRemoteOptions(CLI::App *command, QString &host, RemoteOptions &options)
{
    const std::string group = "Remote options";
    const auto isNamed = [](const std::string &text) { return text.empty() ? "it is empty" : std::string(); };
    addText(command, "--host", host, "Use the pool of this machine, over SSH")
        ->check(isNamed)
        ->group(group)
        ->type_name("[USER@]HOST[:PORT]");
    addText(command, "--ssh-config", options.configFile, "Read this in the place of ~/.ssh/config")
        ->group(group)
        ->type_name("FILE");
    addText(command, "--remote-program", options.program, "Where `lineup` is on the host, if not on its PATH")
        ->group(group)
        ->type_name("PATH");
    command
        ->add_option_function<int>(
            "--reconnect", [&options](int seconds) { options.patience = std::chrono::seconds(seconds); },
            "How long a lost link is tried again; 60 by default, and a day for bench")
        ->check(CLI::Range(0, 86400).description({}))
        ->group(group)
        ->type_name("SECONDS");
}

void useTerminal(Hosts &hosts, const QString &host, RemoteOptions options)
{
    if (host.isEmpty())
        return;
    if (const int terminal = openTerminal(); terminal >= 0)
        options.prompter = std::bind_front(askOn, terminal);
    hosts.setOwn(host);
    hosts.options() = std::move(options);
    QObject::connect(&hosts, &Hosts::stateChanged, &hosts,
                     [&hosts, before = Phase::Unconnected](const QString &name) mutable {
                         const HostState state = hosts.state(name);
                         narrate(name, state, std::exchange(before, state.phase));
                     });
}

} // namespace lineup::cli
