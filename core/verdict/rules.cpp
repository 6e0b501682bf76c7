#include "core/verdict/compare.h"

namespace lineup {
namespace {

struct RuleText {
    Rule rule;
    const char *name;
    const char *meaning;
};

constexpr std::array ruleTexts{
    RuleText{Rule::Float, "float", "A float is within the tolerance of the other number."},
    RuleText{Rule::RoundedDecimal, "rounded decimal", "A decimal is the other number, rounded to its last place."},
    RuleText{Rule::Boolean, "boolean", "A boolean stands against 0 or 1."},
    RuleText{Rule::TypedText, "typed text",
             "A text holds the other side's number, time, interval, UUID or nested value."},
    RuleText{Rule::Midnight, "midnight", "A date stands against its midnight."},
    RuleText{Rule::Utc, "UTC", "A time without a zone is read as UTC."},
    RuleText{Rule::KeyOrder, "key order", "JSON objects or structs have their keys in another order."},
    RuleText{Rule::TieOrder, "tie order", "Rows that tie in the sort columns come in another order."},
    RuleText{Rule::TieChoice, "tie choice",
             "A cut kept other rows of a tie, and a second run showed both to be right."},
    RuleText{Rule::ColumnOrder, "column order", "The columns come in another order, and were paired by name."},
    RuleText{Rule::Duration, "duration", "A time of day stands against an interval of that length."},
    RuleText{Rule::UnnamedFields, "unnamed fields",
             "One side's struct has no names, so its fields were paired by position."},
    RuleText{Rule::JsonScalar, "JSON scalar", "A JSON number, string or boolean stands against that value."},
};

} // namespace

QString verdictName(Verdict verdict)
{
    constexpr std::array names{"identical"_L1, "equivalent"_L1, "inconclusive"_L1, "different"_L1};
    return names.at(size_t(verdict));
}

QStringList ruleNames(Rules rules)
{
    QStringList names;
    for (const RuleText &text : ruleTexts) {
        if (rules.testFlag(text.rule))
            names << QString::fromUtf8(text.name);
    }
    return names;
}

QStringList ruleMeanings(Rules rules)
{
    QStringList meanings;
    for (const RuleText &text : ruleTexts) {
        if (rules.testFlag(text.rule))
            meanings << tr(text.meaning);
    }
    return meanings;
}

} // namespace lineup
