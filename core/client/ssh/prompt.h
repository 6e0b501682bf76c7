#pragma once

#include <QCoroTask>
#include <QString>

#include <functional>
#include <optional>
#include <stop_token>

namespace lineup::ssh {

// A question that only the user can answer. Its text may come from a server.
struct Prompt {
    enum class Kind { Confirm, Secret, Text };

    Kind kind = Kind::Confirm;
    QString text;
    QString action; // what saying yes does: "Trust"
};

// Runs on the main thread. It gives nothing if the user declines, and any text for a yes. Null where nobody can be
// asked.
using Prompter = std::function<QCoro::Task<std::optional<QString>>(Prompt, std::stop_token)>;

// The same for a connection's own thread, which it blocks.
using Ask = std::function<std::optional<QString>(const Prompt &)>;

} // namespace lineup::ssh
