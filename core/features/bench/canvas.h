#pragma once

#include <QList>
#include <QRectF>
#include <QXmlStreamWriter>

namespace lineup::bench {

// Colours are spelled as in CSS. The defaults suit paper.
struct ChartStyle {
    int width = 960;
    QString background = QStringLiteral("#ffffff");
    QString text = QStringLiteral("#1d2129");
    QString muted = QStringLiteral("#626a77");
    QString rule = QStringLiteral("#d7dae0");
    QString accent = QStringLiteral("#2b63d9");
    QString good = QStringLiteral("#17783f");
    QString bad = QStringLiteral("#c22b38");
    QString warning = QStringLiteral("#8f5c00");
};

struct Chart {
    QString title;
    QString spoken; // what it shows, in words
    QString shapes; // SVG elements
    double height = 0;
};

// The charts one below the other, each under its title if it has one.
QByteArray toSvg(const QList<Chart> &charts, const ChartStyle &style);

// Draws in the part of SVG that browsers and Qt share. The command line has no fonts, so it estimates widths.
class Canvas
{
public:
    enum class Anchor { Start, Middle, End };

    static double widthOf(const QString &text);
    static double widthOf(const QStringList &texts); // the widest
    static QString elided(const QString &text, double width);

    void box(const QRectF &area, const QString &color, double opacity = 1);
    void line(const QList<QPointF> &points, const QString &color, double width = 1);
    void dot(QPointF centre, double radius, const QString &color, double opacity = 1);
    // `at` is halfway up the text.
    void text(QPointF at, const QString &text, const QString &color, Anchor anchor = Anchor::Start, bool bold = false);

    [[nodiscard]] const QString &shapes() const { return m_shapes; }

private:
    void number(QAnyStringView name, double value);
    void fill(const QString &color, double opacity);

    QString m_shapes;
    QXmlStreamWriter m_xml{&m_shapes};
};

} // namespace lineup::bench
