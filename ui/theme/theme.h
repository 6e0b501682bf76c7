#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QObject>

// The application's colours, icons and fonts, from resources/. Widgets get a StyleChange event when they change.
namespace lineup::theme {
Q_NAMESPACE

enum class Scheme { Desktop, Light, Dark };
Q_ENUM_NS(Scheme)

enum class Color {
    Window,
    Surface,
    Raised,
    Stripe,
    Border,
    Hover,
    Selection,
    Text,
    Muted,
    Accent,
    OnAccent,
    Good,
    Bad,
    Warning,
};
Q_ENUM_NS(Color)

void apply(Scheme scheme);

QColor color(Color role);
// `style` names one of KSyntaxHighlighting's text styles, such as "Keyword".
QColor syntaxColor(const QString &style);
// One of resources/icons, which takes its colour when it is painted.
QIcon icon(const QString &name, Color role = Color::Text);

QFont codeFont();
QFont bqnFont();

} // namespace lineup::theme
