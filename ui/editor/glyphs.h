#pragma once

#include <QListWidget>

namespace lineup {

// What BQN's standard keymap gives for a backslash followed by `key`; empty if nothing.
QString bqnGlyphFor(QChar key);

// BQN's glyphs in a few rows, each with its name and its keys.
class GlyphBar : public QListWidget
{
    Q_OBJECT
public:
    explicit GlyphBar(QWidget *parent = nullptr);

Q_SIGNALS:
    void picked(const QString &glyph);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
};

} // namespace lineup
