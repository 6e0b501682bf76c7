#pragma once

#include "core/base/error.h"

#include <QDateTime>
#include <QJsonArray>
#include <QMap>

#include <chrono>
#include <optional>
#include <utility>

// JSON for any struct that lists its keys, once for both directions:
//
//     void fields(this auto &self, auto &field)
//     {
//         field("name", self.name);
//         field.unlessEmpty("host", self.host);
//         self.target.fields(field); // its keys stand beside these
//     }
//
// An optional without a value has no key. An enum is one of the names that namesOf() gives. Reading ignores unknown
// keys, and leaves a member as it is where its key is absent.
namespace lineup::wire {

template<typename T>
QJsonValue encode(const T &value);
template<typename T>
void decode(const QJsonValue &json, T &value);

template<typename T, template<typename...> class Template>
constexpr bool isA = false;
template<template<typename...> class Template, typename... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

struct Writer {
    QJsonObject json;

    template<typename T>
    void operator()(const char *key, const T &value)
    {
        json.insert(QLatin1StringView(key), encode(value));
    }
    template<typename T>
    void operator()(const char *key, const std::optional<T> &value)
    {
        if (value)
            (*this)(key, *value);
    }
    template<typename T>
    void unlessEmpty(const char *key, const T &value)
    {
        if (value != T())
            (*this)(key, value);
    }
};

struct Reader {
    QJsonObject json;

    template<typename T>
    void operator()(const char *key, T &value) const
    {
        if (const QJsonValue found = json[QLatin1StringView(key)]; !found.isUndefined() && !found.isNull())
            decode(found, value);
    }
    template<typename T>
    void unlessEmpty(const char *key, T &value) const
    {
        (*this)(key, value);
    }
};

template<typename T>
QJsonObject toJson(const T &value)
{
    Writer writer;
    value.fields(writer);
    return writer.json;
}

template<typename T>
QJsonArray toJson(const QList<T> &values)
{
    QJsonArray array;
    for (const T &value : values)
        array.append(encode(value));
    return array;
}

template<typename T>
T fromJson(const QJsonValue &json)
{
    T value{};
    decode(json, value);
    return value;
}

template<typename T>
QJsonValue encode(const T &value)
{
    if constexpr (std::is_enum_v<T>) {
        return QLatin1StringView(namesOf(value).at(std::to_underlying(value)));
    } else if constexpr (std::is_same_v<T, std::chrono::milliseconds>) {
        return qint64(value.count());
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.toString(Qt::ISODate);
    } else if constexpr (std::is_same_v<T, Result<QString>>) {
        return value ? QJsonValue(*value) : value.error().toJson();
    } else if constexpr (isA<T, QMap>) {
        QJsonObject object;
        for (const auto &[key, each] : value.asKeyValueRange())
            object.insert(key, encode(each));
        return object;
    } else if constexpr (std::is_convertible_v<T, QJsonValue>) {
        return value;
    } else {
        return toJson(value);
    }
}

template<typename T>
void decode(const QJsonValue &json, T &value)
{
    if constexpr (std::is_enum_v<T>) {
        const auto names = namesOf(value);
        for (size_t index = 0; index < names.size(); ++index) {
            if (json == QLatin1StringView(names.at(index)))
                value = T(index);
        }
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
    } else if constexpr (std::is_same_v<T, int>) {
        value = json.toInt();
    } else if constexpr (std::is_same_v<T, qint64> || std::is_same_v<T, std::chrono::milliseconds>) {
        value = T(json.toInteger());
    } else if constexpr (std::is_same_v<T, double>) {
        value = json.toDouble();
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString();
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        value = QDateTime::fromString(json.toString(), Qt::ISODate);
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        value = json.toObject();
    } else if constexpr (std::is_same_v<T, QJsonArray>) {
        value = json.toArray();
    } else if constexpr (std::is_same_v<T, Result<QString>>) {
        value = json.isString() ? T(json.toString()) : std::unexpected(Error::fromJson(json.toObject()));
    } else if constexpr (isA<T, std::optional>) {
        decode(json, value.emplace());
    } else if constexpr (isA<T, QList>) {
        for (const QJsonArray array = json.toArray(); const QJsonValue &each : array)
            decode(each, value.emplaceBack());
    } else if constexpr (isA<T, QMap>) {
        const QJsonObject object = json.toObject();
        for (const QString &key : object.keys())
            decode(object[key], value[key]);
    } else {
        const Reader reader{json.toObject()};
        value.fields(reader);
    }
}

} // namespace lineup::wire
