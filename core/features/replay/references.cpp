#include "core/features/replay/references.h"

#include <QRegularExpression>
#include <QUrl>

namespace lineup::replay {
namespace {

// Its groups are a quote before it, the name, the part, the path in that part, and a quote after it.
const QRegularExpression &referencePattern()
{
    static const QRegularExpression pattern(
        uR"re(((?<!\\)"|)\{\{ *([\w-]+)\.(body|headers|cookies)((?:\.[^{}\s]+)?) *\}\}("?))re"_s);
    return pattern;
}

QString wholeText(const HttpRequest &request)
{
    QString text = request.path;
    for (const auto &[name, value] : request.headers)
        text += u'\n' + value;
    return request.body.isValidUtf8() ? text + u'\n' + QString::fromUtf8(request.body) : text;
}

Value lookUp(const HttpResponse &response, const QString &part, const QString &path)
{
    if (part == u"headers")
        return response.header(path);
    if (part == u"cookies")
        return response.cookies()[path];
    Value value = response.content();
    for (const QString &key : path.split(u'.', Qt::SkipEmptyParts))
        value = Value(value[key]);
    return value;
}

enum class Syntax { Plain, Path, Form, Json };

QString spell(const Value &value, const QRegularExpressionMatch &match, Syntax syntax)
{
    if (syntax == Syntax::Json && match.capturedLength(1) > 0 && match.capturedLength(5) > 0)
        return value.toJson();
    QString text = value.toText();
    if (syntax == Syntax::Json)
        text = Value::ofText(text).toJson().sliced(1).chopped(1);
    else if (syntax == Syntax::Path && match.capturedStart() == 0)
        text = pathOf(text);
    else if (syntax != Syntax::Plain)
        text = QString::fromLatin1(QUrl::toPercentEncoding(text));
    return match.captured(1) + text + match.captured(5);
}

Result<> fillText(QString &text, Syntax syntax, const Call &call, const QHash<int, HttpResponse> &responses)
{
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : referencePattern().globalMatch(text)) {
        const auto response = responses.find(call.sources.value(match.captured(2), -1));
        const Value value =
            response == responses.end() ? Value() : lookUp(*response, match.captured(3), match.captured(4).mid(1));
        if (value.isAbsent())
            return fail(match.captured().remove(u'"'));
        filled += text.sliced(done, match.capturedStart() - done) + spell(value, match, syntax);
        done = match.capturedEnd();
    }
    text = filled + text.sliced(done);
    return {};
}

// Replaces `value` where it is not part of a longer word.
void replaceWord(QString &text, const QString &value, const QString &with)
{
    if (text.contains(value))
        text.replace(QRegularExpression(uR"((?<![\w.-])%1(?![\w-]))"_s.arg(QRegularExpression::escape(value))), with);
}

} // namespace

QString pathOf(const QString &url)
{
    static const QRegularExpression origin(u"^https?://[^/?#]*/?"_s, QRegularExpression::CaseInsensitiveOption);
    return url.section(u'#', 0, 0).replace(origin, u"/"_s);
}

Result<Call> withSources(Call call, const QHash<QString, int> &earlier)
{
    if (earlier.contains(call.name))
        return fail(tr("an earlier request has the name \"%1\" too.").arg(call.name), tr("Rename one of them."));
    if (call.literal)
        return call;
    for (const QRegularExpressionMatch &match : referencePattern().globalMatch(wholeText(call.request))) {
        const QString name = match.captured(2);
        if (!earlier.contains(name)) {
            return fail(tr("no earlier request has the name or number \"%1\".").arg(name),
                        tr("Give one that \"name\". If the braces are only text, add \"literal\": true."));
        }
        call.sources.insert(name, earlier.value(name));
    }
    return call;
}

Result<HttpRequest> fill(const Call &call, const QHash<int, HttpResponse> &responses)
{
    HttpRequest request = call.request;
    if (call.sources.isEmpty())
        return request;
    LINEUP_TRY(fillText(request.path, Syntax::Path, call, responses));
    for (auto &[name, value] : request.headers)
        LINEUP_TRY(fillText(value, Syntax::Plain, call, responses));
    if (request.body.isValidUtf8()) {
        const QString type = request.header(u"content-type").text.toLower();
        const Syntax syntax = type.contains(u"json")         ? Syntax::Json
                              : type.contains(u"urlencoded") ? Syntax::Form
                                                             : Syntax::Plain;
        QString body = QString::fromUtf8(request.body);
        LINEUP_TRY(fillText(body, syntax, call, responses));
        request.body = body.toUtf8();
    }
    return request;
}

void Linker::link(Call &call) const
{
    HttpRequest &request = call.request;
    QString body = request.body.isValidUtf8() ? QString::fromUtf8(request.body) : QString();
    for (const Offer &offer : m_offers | std::views::reverse) {
        const QString with = u"{{%1}}"_s.arg(offer.reference);
        if (offer.collection.isEmpty()) {
            for (QString *text : {&request.path, &body}) {
                replaceWord(*text, offer.value, with);
                replaceWord(*text, QString::fromLatin1(QUrl::toPercentEncoding(offer.value)), with);
            }
            for (auto &[name, value] : request.headers)
                replaceWord(value, offer.value, with);
            continue;
        }
        // A small number is anywhere by chance, so it counts only in /accounts/7 and in "account_id": 7.
        replaceWord(request.path, offer.collection + u'/' + offer.value, offer.collection + u'/' + with);
        if (body.contains(offer.value)) {
            const QString noun = QRegularExpression::escape(offer.collection.section(u'/', -1).chopped(1));
            body.replace(QRegularExpression(uR"(("\w*%1s?(?:_?id)?"\s*:\s*)%2(?![\w.]))"_s.arg(noun, offer.value),
                                            QRegularExpression::CaseInsensitiveOption),
                         uR"(\1"%1")"_s.arg(with));
        }
    }
    if (!body.isEmpty())
        request.body = body.toUtf8();
    for (const QRegularExpressionMatch &match : referencePattern().globalMatch(wholeText(request)))
        call.sources.insert(match.captured(2), match.captured(2).toInt() - 1);
}

void Linker::collect(const Value &value, const QString &reference, bool inLists)
{
    static const QRegularExpression token(uR"(\A((?=.*\d)[\w.+/=~%:|-]{8,}|[\w.+=~%:|-]{16,})\z)"_s);
    static const QRegularExpression key(uR"(\A[\w-]+\z)"_s);
    if (value.kind == Value::Kind::Text && token.match(value.text).hasMatch() && !m_known.contains(value.text)) {
        m_known << value.text;
        m_offers << Offer{value.text, reference};
    }
    for (qsizetype i = 0; i < value.items.size() && (inLists || value.kind == Value::Kind::Object); ++i) {
        if (const QString step = value.keys.value(i, QString::number(i)); key.match(step).hasMatch())
            collect(value.items[i], reference + u'.' + step, inLists);
    }
}

Call Linker::add(const HttpRequest &request, const HttpResponse &response)
{
    static const QRegularExpression word(uR"([\w.+~%:|-]+)"_s);
    const QString text = wholeText(request);
    Call call{.request = request, .literal = referencePattern().match(text).hasMatch()};
    if (!call.literal)
        link(call);
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        m_known << match.captured();

    const QString number = QString::number(++m_count);
    const Value body = response.content();
    // A place in a list that was only read is no name for a value.
    collect(body, number + u".body"_s, request.method != u"GET");
    const Value cookies = response.cookies();
    for (qsizetype i = 0; i < cookies.items.size(); ++i) {
        if (cookies.items[i].text.size() >= 8)
            m_offers << Offer{cookies.items[i].text, u"%1.cookies.%2"_s.arg(number, cookies.keys[i])};
    }
    const QString collection = call.request.path.section(u'?', 0, 0).section(u'/', 0, -1, QString::SectionSkipEmpty);
    if (request.method == u"POST" && body[u"id"].kind == Value::Kind::Number && !collection.isEmpty())
        m_offers << Offer{body[u"id"].text, number + u".body.id"_s, collection};
    else if (const Value location = response.header(u"location"); response.status == 201 && body[u"id"].isAbsent())
        collect(Value::ofText(pathOf(location.text)), number + u".headers.location"_s, false);
    return call;
}

} // namespace lineup::replay
