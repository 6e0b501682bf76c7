#pragma once

#include <QString>

#include <functional>

namespace lineup {

// A step on the way to a running instance, in the order in which they happen.
enum class Step { Dataset, Image, Boot, Load, Snapshot, Restore };

struct Progress {
    Step step;
    QString detail;
};
using ProgressSink = std::function<void(const Progress &)>;

// The name in the protocol and on screen: "image".
QString stepName(Step step);

} // namespace lineup
