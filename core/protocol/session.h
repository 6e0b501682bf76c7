#pragma once

#include "core/protocol/message.h"

// How a client begins and ends.
namespace lineup {

struct HostInfo {
    bool emulated = false;
    QString whyEmulated;
    QString defaultDataset;
    QString name; // as for --host; empty for this machine
    int protocol = 0;
    QString version; // of Lineup

    void fields(this auto &self, auto &field)
    {
        field("emulated", self.emulated);
        field("why_emulated", self.whyEmulated);
        field("default_dataset", self.defaultDataset);
        field("protocol", self.protocol);
        field("version", self.version);
    }
};

struct Farewell {
    QString notice; // what the user must know that no answer has said

    void fields(this auto &self, auto &field) { field("notice", self.notice); }
};

namespace op {

struct Hello {
    static constexpr auto opName = "hello";
    using Reply = HostInfo;

    int protocol = 0;
    QString workspace; // empty for a private one

    void fields(this auto &self, auto &field)
    {
        field("protocol", self.protocol);
        field("workspace", self.workspace);
    }
};

struct Close {
    static constexpr auto opName = "close";
    using Reply = Farewell;

    static void fields(auto & /*field*/) {}
};

} // namespace op
} // namespace lineup
