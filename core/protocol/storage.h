#pragma once

#include "core/protocol/message.h"

// What is on the service's disk.
namespace lineup {

enum class Readiness { NotBuilt, ImageBuilt, Prepared };

constexpr std::array<const char *, 3> namesOf(Readiness /*any*/)
{
    return {"not built", "built", "prepared"};
}

struct SystemState {
    QString id;
    Readiness readiness = Readiness::NotBuilt;
    qint64 diskBytes = 0;
    qint64 imageBytes = 0;

    void fields(this auto &self, auto &field)
    {
        field("id", self.id);
        field("state", self.readiness);
        field("disk_bytes", self.diskBytes);
        field("image_bytes", self.imageBytes);
    }
};

struct SystemStates {
    QList<SystemState> systems;

    void fields(this auto &self, auto &field) { field("systems", self.systems); }
};

struct DiskItem {
    QString kind;
    QString name;
    qint64 realBytes = 0;
    qint64 apparentBytes = 0;

    void fields(this auto &self, auto &field)
    {
        field("kind", self.kind);
        field("name", self.name);
        field("real_bytes", self.realBytes);
        field("apparent_bytes", self.apparentBytes);
    }
};

struct DiskUsage {
    QList<DiskItem> items;
    DiskItem total;
    qint64 freeBytes = 0;
    QString host;

    void fields(this auto &self, auto &field)
    {
        field("items", self.items);
        field("total", self.total);
        field("free_bytes", self.freeBytes);
        field.unlessEmpty("host", self.host);
    }
};

struct Cleaned {
    qint64 removed = 0;
    qint64 freedBytes = 0;
    QString host;

    void fields(this auto &self, auto &field)
    {
        field("removed", self.removed);
        field("freed_bytes", self.freedBytes);
        field.unlessEmpty("host", self.host);
    }
};

namespace op {

struct Systems {
    static constexpr auto opName = "systems";
    using Reply = SystemStates;

    QString dataset; // empty for the default

    void fields(this auto &self, auto &field) { field("dataset", self.dataset); }
};

struct Disk {
    static constexpr auto opName = "disk";
    using Reply = DiskUsage;

    static void fields(auto & /*field*/) {}
};

struct Clean {
    static constexpr auto opName = "clean";
    using Reply = Cleaned;

    bool all = false;

    void fields(this auto &self, auto &field) { field("all", self.all); }
};

struct RemoveWorkspace {
    static constexpr auto opName = "remove-workspace";
    using Reply = Done;

    QString name;

    void fields(this auto &self, auto &field) { field("name", self.name); }
};

} // namespace op
} // namespace lineup
