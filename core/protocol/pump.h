#pragma once

#include "core/protocol/link.h"

class QTcpSocket;

namespace lineup {

// Carries bytes both ways, with flow control, until `stream` closes. Owns `socket`.
QCoro::Task<> pump(QTcpSocket *socket, std::shared_ptr<Stream> stream);

// Joins two streams, so that each one's Data and Credit go to the other.
void splice(const std::shared_ptr<Stream> &a, const std::shared_ptr<Stream> &b);

} // namespace lineup
