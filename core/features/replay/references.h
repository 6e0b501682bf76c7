#pragma once

#include "core/features/replay/requests.h"

#include <QSet>

// How a request uses a value of an earlier response: {{NAME.body.items.0.id}}, {{NAME.headers.location}} or
// {{NAME.cookies.session}}, where NAME is the earlier request's name, or its number from 1.
namespace lineup::replay {

// Without its scheme, host and fragment.
QString pathOf(const QString &url);

// Finds the call's sources among the names of earlier calls.
Result<Call> withSources(Call call, const QHash<QString, int> &earlier);

// The request to send. `responses` are by the indexes of calls. An error's cause is the reference that has no value.
Result<HttpRequest> fill(const Call &call, const QHash<int, HttpResponse> &responses);

// Makes calls of recorded requests. What a request took from an earlier response becomes a reference, because the next
// run will be given other ids and tokens.
class Linker
{
public:
    Call add(const HttpRequest &request, const HttpResponse &response);

private:
    struct Offer {
        QString value;
        QString reference;
        QString collection; // for a number: the path that it was posted to
    };
    void link(Call &call) const;
    void collect(const Value &value, const QString &reference, bool inLists);

    int m_count = 0;
    QList<Offer> m_offers;
    QSet<QString> m_known; // words that the client has sent, and values already on offer
};

} // namespace lineup::replay
