#pragma once

#include "core/compare/compare.h"
#include "ui/theme/controls.h"

namespace lineup {
inline namespace look {

inline theme::Color verdictColor(Verdict verdict)
{
    return agrees(verdict)                 ? theme::Color::Good
           : verdict == Verdict::Different ? theme::Color::Bad
                                           : theme::Color::Warning;
}

// A verdict is shown by its word and its icon as well as by its colour.
inline void showVerdict(StatusLabel *label, Verdict verdict)
{
    const QString name = verdictName(verdict);
    const QString icon = agrees(verdict) ? u"agree"_s : verdict == Verdict::Different ? u"differ"_s : u"unsure"_s;
    label->setStatus(name.first(1).toUpper() + name.sliced(1), verdictColor(verdict), icon);
}

} // namespace look
} // namespace lineup
