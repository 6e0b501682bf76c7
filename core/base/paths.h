#pragma once

#include <QString>

// Where Lineup keeps things. LINEUP_HOME replaces the XDG folders. Nothing here creates a folder.
namespace lineup::paths {

QString cache();  // what can be made again: images, snapshots, generated datasets, instances
QString data();   // what users stored: their datasets and workspaces
QString config(); // settings, and users' own systems

// A file that ships with the program, such as "systems" or "vm-images/build-base".
QString shipped(const QString &relative);

// The folder of private tools, which is searched before PATH.
QString tools();

} // namespace lineup::paths
