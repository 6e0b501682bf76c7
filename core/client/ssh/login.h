#pragma once

#include "core/client/ssh/session.h"

namespace lineup::ssh {

// Passwords and passphrases that have worked, by their question, so that a lost link comes back without one.
using Secrets = QHash<QString, QByteArray>;

// Tries the agent, the key files and the user, in the hop's order, until the server asks for no more.
Result<> logIn(Session &session, const Hop &hop, const Ask &ask, Secrets &secrets);

} // namespace lineup::ssh
