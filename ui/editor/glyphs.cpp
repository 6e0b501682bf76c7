#include "ui/editor/glyphs.h"

#include "ui/theme/controls.h"

#include <QKeyEvent>

#include <array>

using namespace Qt::StringLiterals;

namespace lineup {
namespace {

struct Glyph {
    QStringView text;
    char key;
    const char *name;
};

constexpr auto glyphs = std::to_array<Glyph>({
    {u"×", '=', "Sign, Multiply"},
    {u"÷", '-', "Reciprocal, Divide"},
    {u"⋆", '+', "Exponential, Power"},
    {u"√", '_', "Square Root, Root"},
    {u"⌊", 'b', "Floor, Minimum"},
    {u"⌈", 'B', "Ceiling, Maximum"},
    {u"∧", 't', "Sort Up, And"},
    {u"∨", 'v', "Sort Down, Or"},
    {u"¬", '~', "Not, Span"},
    {u"≤", '<', "Less Than or Equal To"},
    {u"≥", '>', "Greater Than or Equal To"},
    {u"≠", '/', "Length, Not Equals"},
    {u"≡", 'm', "Depth, Match"},
    {u"≢", 'M', "Shape, Not Match"},
    {u"⊣", '{', "Identity, Left"},
    {u"⊢", '}', "Identity, Right"},
    {u"⥊", 'z', "Deshape, Reshape"},
    {u"∾", ',', "Join, Join To"},
    {u"≍", '.', "Solo, Couple"},
    {u"⋈", 'Z', "Enlist, Pair"},
    {u"↑", 'r', "Prefixes, Take"},
    {u"↓", 'c', "Suffixes, Drop"},
    {u"↕", 'd', "Range, Windows"},
    {u"«", 'H', "Nudge Back, Shift After"},
    {u"»", 'L', "Nudge, Shift Before"},
    {u"⌽", 'q', "Reverse, Rotate"},
    {u"⍉", 'a', "Transpose, Reorder Axes"},
    {u"⍋", 'T', "Grade Up, Bins Up"},
    {u"⍒", 'V', "Grade Down, Bins Down"},
    {u"⊏", 'i', "First Cell, Select"},
    {u"⊑", 'I', "First, Pick"},
    {u"⊐", 'o', "Classify, Index Of"},
    {u"⊒", 'O', "Occurrence Count, Progressive Index Of"},
    {u"∊", 'e', "Mark Firsts, Member Of"},
    {u"⍷", 'E', "Deduplicate, Find"},
    {u"⊔", 'u', "Group Indices, Group"},
    {u"˙", '"', "Constant"},
    {u"˜", '`', "Self, Swap"},
    {u"˘", '1', "Cells"},
    {u"¨", '2', "Each"},
    {u"⌜", '4', "Table"},
    {u"⁼", '3', "Undo"},
    {u"´", '5', "Fold"},
    {u"˝", '6', "Insert"},
    {u"∘", 'j', "Atop"},
    {u"○", 'k', "Over"},
    {u"⊸", 'h', "Before, Bind"},
    {u"⟜", 'l', "After, Bind"},
    {u"⌾", 'K', "Under"},
    {u"⊘", '%', "Valences"},
    {u"◶", '$', "Choose"},
    {u"⎉", '!', "Rank"},
    {u"⚇", '@', "Depth"},
    {u"⍟", '#', "Repeat"},
    {u"⎊", '^', "Catch"},
    {u"←", '[', "Define"},
    {u"⇐", '?', "Export"},
    {u"↩", '\'', "Change"},
    {u"⋄", ';', "Separator"},
    {u"⟨", '(', "Begin list"},
    {u"⟩", ')', "End list"},
    {u"‿", ' ', "Strand"},
    {u"·", ':', "Nothing"},
    {u"•", '0', "System"},
    {u"𝕨", 'w', "Left argument"},
    {u"𝕎", 'W', "Left argument, as a function"},
    {u"𝕩", 'x', "Right argument"},
    {u"𝕏", 'X', "Right argument, as a function"},
    {u"𝕗", 'f', "Left operand"},
    {u"𝔽", 'F', "Left operand, as a function"},
    {u"𝕘", 'g', "Right operand"},
    {u"𝔾", 'G', "Right operand, as a function"},
    {u"𝕤", 's', "This block"},
    {u"𝕊", 'S', "This block, as a function"},
    {u"𝕣", 'R', "This modifier"},
    {u"¯", '9', "Minus"},
    {u"π", 'p', "Pi"},
    {u"∞", '8', "Infinity"},
});

} // namespace

QString bqnGlyphFor(QChar key)
{
    const auto *found = std::ranges::find(glyphs, key.toLatin1(), &Glyph::key);
    return found == glyphs.end() ? QString() : found->text.toString();
}

GlyphBar::GlyphBar(QWidget *parent) : QListWidget(parent)
{
    setAccessibleName(tr("BQN glyphs"));
    setFont(theme::bqnFont());
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setTextElideMode(Qt::ElideNone);
    setGridSize({fontMetrics().horizontalAdvance(u'x') + 8, fontMetrics().height()});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Glyph &glyph : glyphs) {
        auto *item = new QListWidgetItem(glyph.text.toString(), this);
        const QString key = glyph.key == ' ' ? tr("Space") : QString(QLatin1Char(glyph.key));
        item->setToolTip(plainToolTip(u"%1    \\%2"_s.arg(QString::fromLatin1(glyph.name), key)));
        item->setData(Qt::AccessibleTextRole, QString::fromLatin1(glyph.name));
        item->setSizeHint(gridSize());
        item->setTextAlignment(Qt::AlignCenter);
    }
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        clearSelection();
        Q_EMIT picked(item->text());
    });
}

void GlyphBar::keyPressEvent(QKeyEvent *event)
{
    const bool picks = event->key() == Qt::Key_Return || event->key() == Qt::Key_Space;
    if (picks && currentItem())
        Q_EMIT picked(currentItem()->text());
    else
        QListWidget::keyPressEvent(event);
}

void GlyphBar::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    const int perRow = std::max(1, (viewport()->width() - 1) / gridSize().width());
    setFixedHeight((count() + perRow - 1) / perRow * gridSize().height() + 2);
}

} // namespace lineup
