#pragma once

#include "core/protocol/message.h"
#include "core/protocol/target.h"

// Bundles. Their paths are the client's own machine's, so `host` stays empty.
namespace lineup {

struct BundledSnapshot {
    QString system;
    QString version;
    QString licence;
    QString dataset;

    void fields(this auto &self, auto &field)
    {
        field("system", self.system);
        field("version", self.version);
        field("licence", self.licence);
        field("dataset", self.dataset);
    }
};

// A bundle's manifest, as in docs/formats.md, and what each operation adds to it.
struct BundleInfo {
    QString kind;
    int format = 0;
    QString name;
    QString time;
    QString lineup;
    qint64 bytes = 0;
    QList<BundledSnapshot> snapshots;
    QStringList workbooks;               // the paths of their copies, when it has just been opened
    std::optional<QStringList> warnings; // when it is planned or made
    QString file;                        // these two when it is made
    qint64 fileBytes = 0;
    QString id; // these two once it is opened
    QString folder;

    void fields(this auto &self, auto &field)
    {
        field("kind", self.kind);
        field("format", self.format);
        field("name", self.name);
        field("time", self.time);
        field("lineup", self.lineup);
        field("bytes", self.bytes);
        field("snapshots", self.snapshots);
        field("workbooks", self.workbooks);
        field("warnings", self.warnings);
        field.unlessEmpty("file", self.file);
        field.unlessEmpty("file_bytes", self.fileBytes);
        field.unlessEmpty("id", self.id);
        field.unlessEmpty("folder", self.folder);
    }
};

struct BundleList {
    QList<BundleInfo> bundles;

    void fields(this auto &self, auto &field) { field("bundles", self.bundles); }
};

struct BundleOrder {
    QList<Target> targets;
    QStringList workbooks;
    bool program = false;

    void fields(this auto &self, auto &field)
    {
        field("targets", self.targets);
        field("workbooks", self.workbooks);
        field("program", self.program);
    }
};

namespace op {

struct PlanBundle {
    static constexpr auto opName = "plan-bundle";
    using Reply = BundleInfo;

    BundleOrder order;
    QString host;

    void fields(this auto &self, auto &field) { self.order.fields(field); }
};

struct CreateBundle {
    static constexpr auto opName = "create-bundle";
    using Reply = BundleInfo;

    BundleOrder order;
    QString file;
    QString host;

    void fields(this auto &self, auto &field)
    {
        self.order.fields(field);
        field("file", self.file);
    }
};

struct OpenBundle {
    static constexpr auto opName = "open-bundle";
    using Reply = BundleInfo;

    QString file;
    QString host;

    void fields(this auto &self, auto &field) { field("file", self.file); }
};

struct ListBundles {
    static constexpr auto opName = "bundles";
    using Reply = BundleList;

    QString host;

    static void fields(auto & /*field*/) {}
};

struct RemoveBundle {
    static constexpr auto opName = "remove-bundle";
    using Reply = Done;

    QString name;
    QString host;

    void fields(this auto &self, auto &field) { field("name", self.name); }
};

} // namespace op
} // namespace lineup
