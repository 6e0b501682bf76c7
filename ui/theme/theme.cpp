#include "ui/theme/theme.h"

#include "core/base/paths.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaEnum>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleHints>
#include <QSvgRenderer>

#include <utility>

using namespace Qt::StringLiterals;

namespace lineup::theme {
namespace {

struct Current {
    QList<QColor> colors; // by Color
    QJsonObject syntax;
    QMetaObject::Connection desktopWatch;
};

Current &current()
{
    static Current theme;
    return theme;
}

QByteArray readResource(const QString &relative)
{
    QFile file(paths::shipped(u"resources/"_s + relative));
    if (!file.open(QIODevice::ReadOnly))
        qWarning("Cannot read %s: %s", qUtf8Printable(file.fileName()), qUtf8Printable(file.errorString()));
    return file.readAll();
}

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, Color role) : m_name(std::move(name)), m_role(role) {}

    [[nodiscard]] QIconEngine *clone() const override { return new TintedIcon(m_name, m_role); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const bool disabled = mode == QIcon::Disabled;
        const QString tint = color(disabled ? Color::Muted : m_role).name();
        const QString key = u"lineup/%1/%2/%3/%4"_s.arg(m_name, tint).arg(size.width()).arg(disabled);
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            painter.setOpacity(disabled ? 0.5 : 1);
            QSvgRenderer(readResource(u"icons/%1.svg"_s.arg(m_name)).replace("currentColor", tint.toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
    Color m_role;
};

QPalette palette()
{
    QPalette palette(color(Color::Raised), color(Color::Window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, color(Color::Text));
        palette.setColor(QPalette::Disabled, role, color(Color::Muted));
    }
    palette.setColor(QPalette::Base, color(Color::Surface));
    palette.setColor(QPalette::AlternateBase, color(Color::Stripe));
    palette.setColor(QPalette::ToolTipBase, color(Color::Raised));
    palette.setColor(QPalette::PlaceholderText, color(Color::Muted));
    palette.setColor(QPalette::Highlight, color(Color::Selection));
    palette.setColor(QPalette::Mid, color(Color::Border));
    palette.setColor(QPalette::Accent, color(Color::Accent));
    palette.setColor(QPalette::Link, color(Color::Accent));
    return palette;
}

void load(bool dark)
{
    const QJsonObject file =
        QJsonDocument::fromJson(readResource(dark ? u"themes/dark.json"_s : u"themes/light.json"_s)).object();
    const QJsonObject colors = file[u"colors"].toObject();
    QString styleSheet = QString::fromUtf8(readResource(u"themes/window.qss"_s));
    current().syntax = file[u"syntax"].toObject();
    current().colors.clear();
    const auto roles = QMetaEnum::fromType<Color>();
    for (int i = 0; i < roles.keyCount(); ++i) {
        const QString role = QString::fromLatin1(roles.key(i));
        current().colors.append(QColor::fromString(colors[role].toString()));
        styleSheet.replace(u'@' + role, colors[role].toString());
    }
    QApplication::setPalette(palette());
    qApp->setStyleSheet(styleSheet);
}

} // namespace

void apply(Scheme scheme)
{
    if (current().colors.isEmpty())
        QApplication::setStyle(u"Fusion"_s);
    QObject::disconnect(current().desktopWatch);
    const QStyleHints *desktop = QGuiApplication::styleHints();
    if (scheme == Scheme::Desktop) {
        current().desktopWatch = QObject::connect(desktop, &QStyleHints::colorSchemeChanged, qApp,
                                                  [](Qt::ColorScheme now) { load(now == Qt::ColorScheme::Dark); });
    }
    load(scheme == Scheme::Desktop ? desktop->colorScheme() == Qt::ColorScheme::Dark : scheme == Scheme::Dark);
}

QColor color(Color role)
{
    return current().colors.value(std::to_underlying(role));
}

QColor syntaxColor(const QString &style)
{
    const QJsonValue value = std::as_const(current().syntax)[style];
    return value.isString() ? QColor::fromString(value.toString()) : color(Color::Text);
}

QIcon icon(const QString &name, Color role)
{
    return QIcon(new TintedIcon(name, role));
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() + 0.5);
    return font;
}

QFont bqnFont()
{
    static const int id = QFontDatabase::addApplicationFont(paths::shipped(u"resources/fonts/lineup-bqn.ttf"_s));
    QFont font(QFontDatabase::applicationFontFamilies(id));
    font.setPointSizeF(codeFont().pointSizeF() * 1.2); // it is narrower than other monospaced fonts
    return font;
}

} // namespace lineup::theme
