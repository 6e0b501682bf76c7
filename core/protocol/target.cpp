#include "core/protocol/target.h"

#include "core/base/paths.h"

#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lineup {

QJsonObject Target::toJson() const
{
    QJsonObject json{{u"system"_s, system}, {u"dataset"_s, dataset}, {u"slot"_s, slot}};
    if (!host.isEmpty())
        json[u"host"] = host;
    return json;
}

Target Target::fromJson(const QJsonObject &json)
{
    return {json[u"system"].toString(), json[u"dataset"].toString(), json[u"slot"].toString(),
            json[u"host"].toString()};
}

Result<std::unique_ptr<Rendezvous>> Rendezvous::open()
{
    const QString folder = paths::cache() + u"/service"_s;
    std::unique_ptr<Rendezvous> rendezvous(new Rendezvous);
    if (QDir().mkpath(folder))
        rendezvous->m_folder = ::open(QFile::encodeName(folder).constData(), O_DIRECTORY | O_CLOEXEC);
    if (rendezvous->m_folder < 0 || fchmod(rendezvous->m_folder, 0700) != 0) {
        return fail(tr("Cannot use the folder %1: %2.").arg(folder, qt_error_string()),
                    tr("Free some space or correct its permissions, or set LINEUP_HOME to another folder."));
    }
    return rendezvous;
}

Rendezvous::~Rendezvous()
{
    if (m_folder >= 0)
        close(m_folder);
}

QString Rendezvous::socketPath() const
{
    // A client never reaches a service of the other backend. Its own waits for that one's claim.
    const bool vm = qEnvironmentVariable("LINEUP_BACKEND") != u"process";
    return u"/proc/self/fd/%1/%2"_s.arg(m_folder).arg(vm ? u"socket"_s : u"process"_s);
}

bool Rendezvous::claim() const
{
    return flock(m_folder, LOCK_EX | LOCK_NB) == 0;
}

QString Rendezvous::logPath()
{
    return paths::cache() + u"/service/log"_s;
}

} // namespace lineup
