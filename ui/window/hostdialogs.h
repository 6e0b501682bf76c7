#pragma once

#include "core/client/ssh/prompt.h"

#include <QPointer>
#include <QWidget>

namespace lineup {

class HostLinks;
class Pane;
class Workbench;

// Asks for a host, and for which panes go there. `current` may be null.
void askToConnect(QWidget *parent, Workbench *workbench, const HostLinks *links, Pane *current);

// The window's ssh::Prompter.
QCoro::Task<std::optional<QString>> askInDialog(QPointer<QWidget> parent, ssh::Prompt prompt, std::stop_token stop);

} // namespace lineup
