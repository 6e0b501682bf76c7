#include "core/workbench/languages.h"

namespace lineup {

QString sharingKey(const System &system)
{
    return system.portable ? system.language : system.recipeFolders.value(0);
}

} // namespace lineup
