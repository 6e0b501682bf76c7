#pragma once

#include "core/base/error.h"

// What the service and its clients both know.
namespace lineup {

constexpr int protocolVersion = 1;

// Names one instance in a workspace.
struct Target {
    QString system;
    QString dataset; // empty for the host's default
    QString slot;    // tells apart two instances of one system
    QString host;    // as for --host; empty for the client's own. The client routes on it, and no service sees it.

    [[nodiscard]] QJsonObject toJson() const;
    static Target fromJson(const QJsonObject &json);
    bool operator==(const Target &) const = default;
};

// The service's socket, in a folder that only the user can enter.
class Rendezvous
{
public:
    static Result<std::unique_ptr<Rendezvous>> open();
    ~Rendezvous();
    Q_DISABLE_COPY_MOVE(Rendezvous)

    // A path through /proc, because a socket's may have only 108 bytes. It is valid while this object lives.
    [[nodiscard]] QString socketPath() const;
    // True for one process at a time, until it ends.
    [[nodiscard]] bool claim() const;
    static QString logPath();

private:
    Rendezvous() = default;
    int m_folder = -1;
};

} // namespace lineup
