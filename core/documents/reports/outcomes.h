#pragma once

#include "core/run/judgement.h"

// What each statement of a script did, for people and as JSON.
namespace lineup {

// "3 rows", "orders: 12 rows" or "done"
QString outcomeText(const Outcome &outcome);
// "2 identical, 1 different"
QString verdictCounts(const Judgement &judgement);

QJsonArray outcomesToJson(const Run &run);
// A pairing, with the ids of its systems and its place in the script.
QJsonObject pairToJson(const Judgement &judgement, const Pairing &pairing);
QJsonArray statementsToJson(const Judgement &judgement);

} // namespace lineup
