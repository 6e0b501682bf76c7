#include "core/base/progress.h"

#include <array>
#include <utility>

namespace lineup {

QString stepName(Step step)
{
    static constexpr std::array names{"dataset", "image", "boot", "load", "snapshot", "restore", "bundle"};
    return QString::fromLatin1(names.at(std::to_underlying(step)));
}

} // namespace lineup
