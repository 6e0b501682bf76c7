#pragma once

#include "core/base/error.h"

#include <CLI/CLI.hpp>
#include <QCoroTask>

#include <chrono>
#include <memory>
#include <stop_token>

namespace lineup {
class Client;
}

namespace lineup::cli {

enum class Exit { Success = 0, Different = 1, Error = 2, Inconclusive = 3 };

// The options that every command takes.
struct Context {
    bool json = false;
    QString dataset;
    QString workspace;
    std::chrono::milliseconds timeout{0};
    std::stop_token stop;     // Ctrl+C
    Client *client = nullptr; // in `workspace`; it connects when it is first used, and main() closes it
    QString host;             // where the client's calls go; empty for this machine
};

// One subcommand. A returned error is printed by main(), as JSON too, and gives exit status 2.
class Command
{
public:
    virtual ~Command() = default;
    // Adds the subcommand to `app`, with its options bound to members.
    virtual CLI::App *declare(CLI::App &app) = 0;
    virtual QCoro::Task<Result<Exit>> run(Context context) = 0;
};

// Refuses a command whose effect would end with it.
Result<> needWorkspace(const Context &context);

// Adds an option or a positional argument whose value is text.
CLI::Option *addText(CLI::App *command, const std::string &name, QString &value, const std::string &help);
CLI::Option *addTexts(CLI::App *command, const std::string &name, QStringList &values, const std::string &help);

} // namespace lineup::cli
