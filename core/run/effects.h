#pragma once

#include "core/run/channel.h"

namespace lineup {

// Reads back the tables that a script's statements change.
class Effects
{
public:
    explicit Effects(Channel *channel) : m_channel(channel) {}

    // Takes note of a statement that has run. `pristine` says that nothing had changed the instance before it.
    QCoro::Task<Result<>> add(Statement statement, bool pristine);
    [[nodiscard]] bool hasWrites() const { return !m_due.tables.isEmpty() || m_due.all || !m_due.mentions.isEmpty(); }
    // Gives `outcome` the effect of the statements since the last call. This fails only if the instance does.
    QCoro::Task<Result<>> read(Outcome *outcome);

    // Whether those statements can have changed a table.
    QCoro::Task<Result<bool>> reachesTables();
    // As they are now. A table that the instance lacks is absent.
    QCoro::Task<Result<QList<TableImage>>> imagesOf(QStringList names);

private:
    struct Wanted {
        Written table;
        bool mayBeGone = false;
    };
    struct Due {
        QList<Wanted> tables;
        QStringList causes; // other names that may have side effects
        QString mentions;
        bool all = false;
    };

    void want(const Written &table, bool mayBeGone);
    QCoro::Task<Result<>> addVariables(Statement statement);
    QCoro::Task<Result<>> loadSideEffects();
    QCoro::Task<Result<>> addSideEffects();
    QCoro::Task<Result<>> addListedTables();
    QCoro::Task<Result<>> dropOtherSpellings();
    QCoro::Task<Result<>> awaitWrites();
    QCoro::Task<Result<const TableSchema *>> find(QString name);
    QCoro::Task<Result<TableImage>> imageOf(Wanted wanted);
    Result<TablePtr> keep(const TablePtr &table);

    Channel *m_channel;
    Due m_due;
    QList<Written> m_written;
    QStringList m_uncommitted;
    std::optional<bool> m_pristine; // when the script began
    bool m_entangled = false;
    bool m_began = false;
    bool m_wroteAnywhere = false;
    std::optional<QMultiHash<QString, QString>> m_sideEffects; // an empty value stands for any table
    bool m_sideEffectsFailed = false;
    std::optional<QList<TableSchema>> m_schema; // since the last statement
    qint64 m_keptBytes = 0;
};

} // namespace lineup
