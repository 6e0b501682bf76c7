#include "core/base/error.h"

#include <array>
#include <utility>

namespace lineup {
namespace {

constexpr std::array kindNames{"failed"_L1,      "engine"_L1,    "cancelled"_L1,
                               "unsupported"_L1, "timed_out"_L1, "disconnected"_L1};

} // namespace

QString Error::text() const
{
    QStringList lines{cause, detail, remedy};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QJsonObject Error::toJson() const
{
    // Scripts know three values of "kind". The others are kinds of failure, which "reason" tells apart.
    QJsonObject json{{u"message"_s, cause}, {u"kind"_s, kindNames.front()}};
    json[kind > Kind::Cancelled ? u"reason"_s : u"kind"_s] = kindNames.at(std::to_underlying(kind));
    if (!remedy.isEmpty())
        json[u"remedy"] = remedy;
    if (!detail.isEmpty())
        json[u"detail"] = detail;
    if (line > 0)
        json[u"line"] = line;
    return json;
}

Error Error::fromJson(const QJsonObject &json)
{
    const auto *const name = std::ranges::find(kindNames, json[u"reason"].toString(json[u"kind"].toString()));
    return {.cause = json[u"message"].toString(),
            .remedy = json[u"remedy"].toString(),
            .kind = name == kindNames.end() ? Kind::Failed : Kind(name - kindNames.begin()),
            .detail = json[u"detail"].toString(),
            .line = json[u"line"].toInt()};
}

std::unexpected<Error> cancelled()
{
    return std::unexpected(Error{.cause = tr("Stopped."), .kind = Error::Kind::Cancelled});
}

} // namespace lineup
