#pragma once

#include "core/base/error.h"

#include <QHostAddress>

namespace lineup::proxy {

// A host name or an address, and a port.
struct Endpoint {
    QString host; // lower case; a name is in its ASCII form
    quint16 port = 0;
    bool operator==(const Endpoint &) const = default;

    [[nodiscard]] QString text() const;
};

// Where one system's guests may connect. An empty policy admits nothing.
struct Policy {
    QList<Endpoint> allowed;

    // An entry is HOST (ports 80 and 443) or HOST:PORT.
    static Result<Policy> parse(const QStringList &entries);

    [[nodiscard]] Result<> admitsName(const Endpoint &wanted) const;
    // An address that is not public must itself be listed, with its port.
    [[nodiscard]] Result<> admitsAddress(const QHostAddress &address, quint16 port) const;
};

} // namespace lineup::proxy
