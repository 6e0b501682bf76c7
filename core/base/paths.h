#pragma once

#include <QStringList>

// Where Lineup keeps things. LINEUP_HOME replaces the XDG folders. Nothing here creates a folder.
namespace lineup::paths {

QString cache();  // what can be made again: images, snapshots, generated datasets, instances
QString data();   // what users stored: their datasets and workspaces
QString config(); // settings, and users' own systems

QString bundles(); // each bundle that has been opened is a folder in it
// Where opened bundles have this file or folder, the newest first. They supply only what the folders above lack.
QStringList inBundles(const QString &relative);

// A file that ships with the program, such as "systems" or "vm-images/build-base".
QString shipped(const QString &relative);

// The folder of private tools, which is searched before PATH.
QString tools();

} // namespace lineup::paths
