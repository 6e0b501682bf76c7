#pragma once

#include "core/protocol/message.h"

namespace lineup {

struct DoctorCheck {
    enum class Status { Failed, Warning, Ok };
    friend constexpr std::array<const char *, 3> namesOf(Status /*any*/) { return {"failed", "warning", "ok"}; }

    QString name;
    Status status = Status::Failed;
    QString message;
    QString remedy;

    void fields(this auto &self, auto &field)
    {
        field("name", self.name);
        field("status", self.status);
        field("message", self.message);
        field("remedy", self.remedy);
    }
};

struct DoctorReport {
    QList<DoctorCheck> checks;

    void fields(this auto &self, auto &field) { field("checks", self.checks); }
};

namespace op {

struct Doctor {
    static constexpr auto opName = "doctor";
    using Reply = DoctorReport;

    static void fields(auto & /*field*/) {}
};

} // namespace op
} // namespace lineup
