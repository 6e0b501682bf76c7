#include "ui/bench/chartview.h"

#include "ui/theme/theme.h"

#include <QEvent>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>

namespace lineup {

using theme::Color;

class ChartView::Picture : public QWidget
{
public:
    void setSvg(const QByteArray &svg)
    {
        m_renderer.load(svg);
        setFixedSize(m_renderer.defaultSize());
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_renderer.render(&painter, rect());
    }

private:
    QSvgRenderer m_renderer;
};

ChartView::ChartView(const QString &name, Source source) : m_source(std::move(source)), m_picture(new Picture)
{
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(m_picture);
    viewport()->setBackgroundRole(QPalette::Base);
    m_redrawSoon.setSingleShot(true);
    m_redrawSoon.callOnTimeout(this, &ChartView::redraw);
}

void ChartView::redraw()
{
    const auto css = [](Color role) { return theme::color(role).name(); };
    const bench::ChartStyle style{std::max(400, viewport()->width()),
                                  css(Color::Surface),
                                  css(Color::Text),
                                  css(Color::Muted),
                                  css(Color::Border),
                                  css(Color::Accent),
                                  css(Color::Good),
                                  css(Color::Bad),
                                  css(Color::Warning)};
    const QList<bench::Chart> charts = m_source(style);
    QStringList spoken;
    for (const bench::Chart &chart : charts)
        spoken << chart.spoken;
    setAccessibleDescription(spoken.join(u'\n'));
    m_picture->setSvg(bench::toSvg(charts, style));
}

bool ChartView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange)
        m_redrawSoon.start();
    return QScrollArea::viewportEvent(event);
}

int paintSvg(char **arguments)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int programNameOnly = 1;
    const QGuiApplication application(programNameOnly, arguments);
    constexpr int tallest = 32'000; // what QPainter can address
    QSvgRenderer renderer(QFile::decodeName(arguments[2]));
    const QSize size = renderer.defaultSize();
    if (!renderer.isValid() || size.height() > tallest) {
        qCritical("The charts do not fit in one picture.");
        return 2;
    }
    QImage image(size * (2 * size.height() <= tallest ? 2 : 1), QImage::Format_RGB32);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    return image.save(QFile::decodeName(arguments[3]), "PNG") ? 0 : 2;
}

} // namespace lineup
