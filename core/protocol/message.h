#pragma once

#include "core/base/progress.h"
#include "core/protocol/fields.h"

#include <QCoroTask>

// An operation is a struct in lineup::op: its `opName`, its `Reply` and its fields. docs/protocol.md describes each.
namespace lineup {

class Stream;

// The reply of an operation that has nothing to tell.
struct Done {
    QString host; // In any reply, the client sets this to the other machine that it came from.

    void fields(this auto &self, auto &field) { field.unlessEmpty("host", self.host); }
};

// An operation on its way, whatever its type.
struct Message {
    QString op;
    QJsonObject arguments;
    std::optional<QString> host; // that of its target, or its own; without one, the first in use
    bool worthLogin = true;      // false for tidying up and watching

    template<typename Op>
    static Message of(const Op &op)
    {
        Message message{QString::fromLatin1(Op::opName), wire::toJson(op)};
        if constexpr (requires { op.target; })
            message.host = op.target.host;
        if constexpr (requires { op.host; })
            message.host = op.host;
        if constexpr (requires { Op::worthLogin; })
            message.worthLogin = Op::worthLogin;
        return message;
    }
};

// Sets the handlers of an operation's stream, before anything can arrive. Progress goes to the request, whatever it
// sets.
using StreamSetup = std::function<void(const std::shared_ptr<Stream> &)>;

template<typename Op>
using ReplyTo = QCoro::Task<Result<typename Op::Reply>>;

template<typename Reply>
QCoro::Task<Result<Reply>> decodedAs(QCoro::Task<Result<QJsonObject>> exchange)
{
    const Result<QJsonObject> json = co_await exchange;
    LINEUP_CO_TRY(json);
    co_return wire::fromJson<Reply>(*json);
}

QJsonObject eventOf(const Progress &progress);
// Nothing for another kind of event.
std::optional<Progress> progressIn(const QJsonObject &event);

} // namespace lineup
