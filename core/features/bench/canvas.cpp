#include "core/features/bench/canvas.h"

using namespace Qt::StringLiterals;

namespace lineup::bench {
namespace {

constexpr int fontPixels = 12;
constexpr double titleHeight = 40;
constexpr double margin = 6;

double advanceOf(QChar letter)
{
    return letter.unicode() >= 0x2e80                      ? 12
           : QStringView(u"mwMW").contains(letter)         ? 11.5
           : QStringView(u"ijlft.,:;() ").contains(letter) ? 4.5
           : letter.isUpper()                              ? 8.6
                                                           : 7.6;
}

} // namespace

double Canvas::widthOf(const QString &text)
{
    return std::ranges::fold_left(text | std::views::transform(advanceOf), 0.0, std::plus());
}

double Canvas::widthOf(const QStringList &texts)
{
    double widest = 0;
    for (const QString &text : texts)
        widest = std::max(widest, widthOf(text));
    return widest;
}

QString Canvas::elided(const QString &text, double width)
{
    if (widthOf(text) <= width)
        return text;
    qsizetype length = 0;
    for (double used = fontPixels; length < text.size() && (used += advanceOf(text[length])) <= width;)
        ++length;
    return text.first(length - (length > 0 && text[length - 1].isHighSurrogate())) + u'…';
}

void Canvas::number(QAnyStringView name, double value)
{
    m_xml.writeAttribute(name, QString::number(value, 'f', 2));
}

void Canvas::fill(const QString &color, double opacity)
{
    m_xml.writeAttribute("fill", color);
    if (opacity < 1)
        number("fill-opacity", opacity);
}

void Canvas::box(const QRectF &area, const QString &color, double opacity)
{
    m_xml.writeStartElement("rect");
    number("x", area.x());
    number("y", area.y());
    number("width", area.width());
    number("height", area.height());
    number("rx", 2);
    fill(color, opacity);
    m_xml.writeEndElement();
}

void Canvas::line(const QList<QPointF> &points, const QString &color, double width)
{
    QStringList pairs;
    for (const QPointF &point : points)
        pairs << u"%1,%2"_s.arg(point.x(), 0, 'f', 1).arg(point.y(), 0, 'f', 1);
    m_xml.writeStartElement("polyline");
    m_xml.writeAttribute("points", pairs.join(u' '));
    m_xml.writeAttribute("fill", "none");
    m_xml.writeAttribute("stroke", color);
    number("stroke-width", width);
    m_xml.writeEndElement();
}

void Canvas::dot(QPointF centre, double radius, const QString &color, double opacity)
{
    m_xml.writeStartElement("circle");
    number("cx", centre.x());
    number("cy", centre.y());
    number("r", radius);
    fill(color, opacity);
    m_xml.writeEndElement();
}

void Canvas::text(QPointF at, const QString &text, const QString &color, Anchor anchor, bool bold)
{
    constexpr std::array anchors{"start", "middle", "end"};
    m_xml.writeStartElement("text");
    number("x", at.x());
    number("y", std::round(at.y() + fontPixels / 3.0));
    m_xml.writeAttribute("text-anchor", anchors[int(anchor)]);
    if (bold)
        m_xml.writeAttribute("font-weight", "bold");
    fill(color, 1);
    m_xml.writeCharacters(
        QString(text).removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; }));
    m_xml.writeEndElement();
}

QByteArray toSvg(const QList<Chart> &charts, const ChartStyle &style)
{
    QString body;
    double height = margin;
    for (const Chart &chart : charts) {
        if (!chart.title.isEmpty()) {
            Canvas heading;
            heading.text({12, height + titleHeight * 0.55}, Canvas::elided(chart.title, (style.width - 24) / 1.12),
                         style.text, Canvas::Anchor::Start, true);
            body += heading.shapes();
            height += titleHeight;
        }
        body += u"<g transform=\"translate(0 %1)\">"_s.arg(std::round(height)) + chart.shapes + u"</g>\n"_s;
        height += chart.height + margin;
    }
    return uR"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2" )"
           uR"(font-family="DejaVu Sans, Verdana, sans-serif" font-size="%3"><rect width="%1" height="%2" fill="%4"/>)"
           u"\n%5</svg>\n"_s
               .arg(QString::number(style.width), QString::number(qint64(std::ceil(height))),
                    QString::number(fontPixels), style.background, body)
               .toUtf8();
}

} // namespace lineup::bench
