#pragma once

#include "core/client/client.h"
#include "core/protocol/bundles.h"

// Bundles, as the window and the command line ask the service for them. A workbook's systems and datasets come along.
namespace lineup {

constexpr auto bundleExtension = ".lineup-bundle"_L1;

// Prepares what is missing, and tells the size and the licences' warnings.
QCoro::Task<Result<BundleInfo>> planBundle(Client *client, BundleOrder order, Request request);
QCoro::Task<Result<BundleInfo>> createBundle(Client *client, BundleOrder order, QString file, Request request);
// Also bakes again the snapshots that do not fit this machine.
QCoro::Task<Result<BundleInfo>> openBundle(Client *client, QString file, Request request);

// What a plan comes to, and its warnings.
QString describePlan(const BundleInfo &plan, bool program);

} // namespace lineup
