#pragma once

#include "core/model/catalog/catalog.h"

#include <QWidget>

namespace lineup {

// Calls `install` at once if the system has no notice, and otherwise once the user has read it and agrees.
void confirmInstalling(QWidget *parent, const System &system, const std::function<void()> &install);

} // namespace lineup
