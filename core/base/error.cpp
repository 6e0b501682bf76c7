#include "core/base/error.h"

namespace lineup {

QString Error::text() const
{
    QStringList lines{cause, detail, remedy};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QJsonObject Error::toJson() const
{
    const QString kindName = kind == Kind::Engine      ? u"engine"_s
                             : kind == Kind::Cancelled ? u"cancelled"_s
                                                       : u"failed"_s;
    QJsonObject json{{u"message"_s, cause}, {u"kind"_s, kindName}};
    if (!remedy.isEmpty())
        json[u"remedy"] = remedy;
    if (!detail.isEmpty())
        json[u"detail"] = detail;
    return json;
}

Error Error::fromJson(const QJsonObject &json)
{
    const QString kindName = json[u"kind"].toString();
    return {.cause = json[u"message"].toString(),
            .remedy = json[u"remedy"].toString(),
            .kind = kindName == u"engine"      ? Kind::Engine
                    : kindName == u"cancelled" ? Kind::Cancelled
                                               : Kind::Failed,
            .detail = json[u"detail"].toString()};
}

std::unexpected<Error> cancelled()
{
    return std::unexpected(Error{.cause = tr("Stopped."), .kind = Error::Kind::Cancelled});
}

} // namespace lineup
