#pragma once

#include <QString>

class QWidget;

namespace lineup {

// Opens a window with read-only text, such as a long cell or an engine's reply. JSON is indented, and copied as it is.
void showText(QWidget *parent, const QString &title, const QString &text, bool json);

} // namespace lineup
