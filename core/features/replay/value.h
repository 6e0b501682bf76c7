#pragma once

#include "core/base/error.h"

#include <QStringList>

namespace lineup::replay {

// A JSON value whose numbers keep all their digits, which QJsonValue's do not. Bodies and cells are compared as these.
struct Value {
    enum class Kind { Absent, Null, Bool, Number, Float, Text, Array, Object }; // Float is only for cells

    Kind kind = Kind::Absent;
    QString text;
    QStringList keys; // an object's, one for each item
    QList<Value> items;

    // The error's cause is the parser's own message.
    static Result<Value> parse(const QByteArray &json);
    static Value ofText(QString text) { return {Kind::Text, std::move(text)}; }

    [[nodiscard]] bool isAbsent() const { return kind == Kind::Absent; }
    [[nodiscard]] bool isNested() const { return kind == Kind::Array || kind == Kind::Object; }
    // An object's member, or an array's item by its index. Absent if there is none.
    [[nodiscard]] const Value &operator[](QStringView key) const;
    [[nodiscard]] QString toJson() const;
    [[nodiscard]] QString toText() const { return kind == Kind::Text ? text : toJson(); }

    bool operator==(const Value &other) const;
};

} // namespace lineup::replay
