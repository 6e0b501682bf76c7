#pragma once

#include "core/client/client.h"

// Bundles, as the window and the command line ask the service for them. Replies are as in docs/protocol.md.
namespace lineup {

constexpr auto bundleExtension = ".lineup-bundle"_L1;

struct BundleOrder {
    QList<Target> targets;
    QStringList workbooks; // their systems and datasets come along
    bool program = false;
};

// Prepares what is missing, and tells the size and the licences' warnings.
QCoro::Task<Result<QJsonObject>> planBundle(Client *client, BundleOrder order, Request request);
QCoro::Task<Result<QJsonObject>> createBundle(Client *client, BundleOrder order, QString file, Request request);
// Also bakes again the snapshots that do not fit this machine.
QCoro::Task<Result<QJsonObject>> openBundle(Client *client, QString file, Request request);

// What a plan comes to, and its warnings.
QString describePlan(const QJsonObject &plan, bool program);

} // namespace lineup
