#pragma once

#include "core/workbench/review.h"
#include "core/workbench/workbench.h"

namespace lineup {

// Whether the panes' instances hold the same rows, table by table.
class TableReview : public Review
{
public:
    struct Party {
        System system;
        Target target;
        QString label;
        QList<TableSchema> schema;
    };

    explicit TableReview(Workbench *workbench);

    [[nodiscard]] Page page() const override;

private:
    void listTables(const QString &script);
    void compareNext();

    Client *m_client;
    Policy m_policy;
    QList<Party> m_parties;
    QStringList m_leftOut; // a sentence for each pane
    QList<TableSchema> m_tables;
    QList<Result<std::shared_ptr<const Judgement>>> m_outcomes; // of the first tables
    std::optional<Error> m_failure;
    bool m_busy = true;
};

} // namespace lineup
