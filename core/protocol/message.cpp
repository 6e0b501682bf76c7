#include "core/protocol/message.h"

namespace lineup {

QJsonObject eventOf(const Progress &progress)
{
    return {{u"step"_s, stepName(progress.step)}, {u"detail"_s, progress.detail}};
}

std::optional<Progress> progressIn(const QJsonObject &event)
{
    for (const Step step :
         {Step::Dataset, Step::Image, Step::Boot, Step::Load, Step::Snapshot, Step::Restore, Step::Bundle}) {
        if (event[u"step"] == stepName(step))
            return Progress{step, event[u"detail"].toString()};
    }
    return std::nullopt;
}

} // namespace lineup
