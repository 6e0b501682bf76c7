#pragma once

#include "core/service/operations.h"

// Requests to an instance's agent. They need the instance's turn.
namespace lineup::service {

struct Patience {
    std::chrono::milliseconds timeout{0}; // 0 for none
    bool aside = false;                   // the user does not see its failure
};

template<typename Op>
std::shared_ptr<Stream> send(const Call &call, const Op &operation)
{
    return call.instance()->guest->machine()->open(QString::fromLatin1(Op::opName), wire::toJson(operation));
}

// Waits for the agent, and cancels in the engine when the client does or the time is up.
QCoro::Task<Result<QJsonObject>> finish(Call call, std::shared_ptr<Stream> stream, Patience patience = {});

// The guest is not trusted, and only the reply's own keys get through.
template<typename Op>
ReplyTo<Op> ask(const Call &call, const Op &operation, Patience patience = {})
{
    return decodedAs<typename Op::Reply>(finish(call, send(call, operation), patience));
}

} // namespace lineup::service
