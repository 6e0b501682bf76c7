#pragma once

#include "core/model/table/table.h"

#include <QJsonArray>

namespace lineup {

// Reads values of the types that they must have, and keeps the first fault. Null stands for an absent key.
class Fields
{
public:
    [[nodiscard]] const Result<> &status() const { return m_status; }

    void check(bool holds, QStringView key)
    {
        if (!holds && m_status)
            m_status = fail(tr("\"%1\" is missing or wrong").arg(key));
    }

    QJsonValue optional(const QJsonValue &object, QStringView key, QJsonValue::Type type)
    {
        const QJsonValue value = object[key];
        check(value.type() == type || value.isNull() || value.isUndefined(), key);
        return value;
    }

    QString text(const QJsonValue &object, QStringView key)
    {
        return optional(object, key, QJsonValue::String).toString();
    }

    bool flag(const QJsonValue &object, QStringView key) { return optional(object, key, QJsonValue::Bool).toBool(); }

    std::optional<double> number(const QJsonValue &object, QStringView key)
    {
        const QJsonValue value = optional(object, key, QJsonValue::Double);
        check(value.toDouble() >= 0 && value.toDouble() < 1e18, key);
        return value.isDouble() && m_status ? std::optional(value.toDouble()) : std::nullopt;
    }

    QList<int> columns(const QJsonValue &object, QStringView key)
    {
        QList<int> columns;
        for (const QJsonArray numbers = optional(object, key, QJsonValue::Array).toArray();
             const QJsonValue &number : numbers) {
            check(number.toInt() >= 1 && number.toInt() <= maxResultColumns, key);
            columns.append(std::max(number.toInt(), 1) - 1);
        }
        return columns;
    }

private:
    Result<> m_status;
};

} // namespace lineup
