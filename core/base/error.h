#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QString>

#include <expected>

namespace lineup {

using namespace Qt::StringLiterals;

struct Error {
    enum class Kind {
        Failed,       // Lineup, the host or a guest
        Engine,       // the engine refused the text; `cause` is its own message
        Cancelled,    // the user stopped it
        Unsupported,  // the system cannot do that at all
        TimedOut,     // it took longer than it was allowed to
        Disconnected, // the link to a service or a guest has ended
    };

    QString cause;
    QString remedy;
    Kind kind = Kind::Failed;
    QString detail; // preformatted, such as the end of a log
    int line = 0;   // in the user's script, from 1

    // Cause, detail and remedy, each on lines of its own.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QJsonObject toJson() const;
    static Error fromJson(const QJsonObject &json);
};

template<typename T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(QString cause, QString remedy = {})
{
    return std::unexpected(Error{.cause = std::move(cause), .remedy = std::move(remedy)});
}

std::unexpected<Error> cancelled();

// For text outside a QObject.
inline QString tr(const char *text, int count = -1)
{
    return QCoreApplication::translate("lineup", text, nullptr, count);
}

} // namespace lineup

// Return a failed Result to the caller, from a function and from a coroutine.
#define LINEUP_TRY(result)                                                                                             \
    do {                                                                                                               \
        if (const auto &tried = (result); !tried)                                                                      \
            return std::unexpected(tried.error());                                                                     \
    } while (false)
#define LINEUP_CO_TRY(result)                                                                                          \
    do {                                                                                                               \
        if (const auto &tried = (result); !tried)                                                                      \
            co_return std::unexpected(tried.error());                                                                  \
    } while (false)
