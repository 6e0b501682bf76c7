#include "ui/window/paneview.h"

#include "core/model/catalog/versions.h"
#include "ui/editor/codeeditor.h"
#include "ui/editor/findbar.h"
#include "ui/results/resultgrid.h"
#include "ui/theme/controls.h"
#include "ui/window/choosers.h"
#include "ui/window/discarding.h"
#include "ui/window/outcomeview.h"
#include "ui/window/textview.h"

namespace lineup {

using theme::Color;

constexpr int narrowInCharacters = 50;

PaneView::PaneView(Workbench *workbench, Pane *pane, QMenu *menu, QWidget *parent)
    : QFrame(parent), m_workbench(workbench), m_pane(pane), m_system(new ChoiceButton(tr("System"))),
      m_sharing(new QToolButton), m_deviation(plainLabel()), m_outcome(new OutcomeView(workbench, pane))
{
    setLook(this, "card");
    QVBoxLayout *column = columnIn(this);
    addHeader(column, menu);
    m_deviation->setObjectName(u"deviation"_s);
    m_deviation->setWordWrap(true);
    addBar(column, "note")->addWidget(m_deviation);
    column->addWidget(m_outcome, 1);

    connect(pane, &Pane::systemChanged, this, &PaneView::showSystem);
    connect(&workbench->scoreboard(), &Scoreboard::changed, this, &PaneView::showSystem);
    connect(pane, &Pane::textChanged, this, &PaneView::showNote);
    showSystem();
    showNote();
}

void PaneView::addHeader(QBoxLayout *column, QMenu *menu)
{
    m_sharing->setObjectName(u"sharing"_s);
    m_sharing->setCheckable(true);
    setLook(m_sharing, "chip");
    QToolButton *reset = iconButton(u"reset"_s, tr("Reset this system to its snapshot"));
    QToolButton *more = iconButton(u"more"_s, tr("More for this pane"));
    QToolButton *close = iconButton(u"close"_s, tr("Close this pane"));

    m_extras = {reset, close};
    QHBoxLayout *header = addBar(column, "header");
    header->setContentsMargins(4, 1, 4, 1);
    header->setSpacing(0);
    header->addWidget(m_system);
    header->addStretch();
    for (QToolButton *button : {m_sharing, reset, more, close})
        header->addWidget(button);

    connect(m_system, &QToolButton::clicked, this, &PaneView::pickSystem);
    connect(m_sharing, &QToolButton::clicked, this, [this](bool on) { m_workbench->setSharing(m_pane, on); });
    connect(reset, &QToolButton::clicked, this, [this] { m_pane->instance().reset(); });
    connect(more, &QToolButton::clicked, this, [this, more, menu] {
        Q_EMIT clicked();
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    // Queued, because it deletes the button.
    connect(
        close, &QToolButton::clicked, m_pane, [this] { closePane(this, m_workbench, m_pane); }, Qt::QueuedConnection);
}

CodeEditor *PaneView::editor() const
{
    return m_text->editor();
}

int PaneView::foldedHeight() const
{
    return m_system->parentWidget()->sizeHint().height() + m_outcome->footerHeight() + 2 * frameWidth();
}

void PaneView::setText(TextView *text)
{
    m_text = text;
    showSharing();
}

void PaneView::setCurrent(bool current)
{
    m_current = current;
    update();
}

void PaneView::pickSystem()
{
    Q_EMIT clicked();
    chooseSystem(m_system, m_workbench, m_pane->system().id,
                 [this](const System &system) { m_workbench->switchSystem(m_pane, system); });
}

void PaneView::find(bool replacing)
{
    if (!replacing && m_outcome->isAncestorOf(QApplication::focusWidget()))
        m_outcome->openFilter();
    else
        m_text->findBar()->open(replacing);
}

// Tab indents in the editor, so this is the way out of it.
void PaneView::toggleFocus()
{
    if (!editor()->hasFocus())
        editor()->setFocus();
    else if (!m_outcome->takeFocus())
        m_system->setFocus();
}

void PaneView::mousePressEvent(QMouseEvent * /*event*/)
{
    Q_EMIT clicked();
}

void PaneView::resizeEvent(QResizeEvent * /*event*/)
{
    const bool narrow = width() < narrowInCharacters * fontMetrics().horizontalAdvance(u'x');
    m_sharing->setToolButtonStyle(narrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    for (QToolButton *button : std::as_const(m_extras))
        button->setVisible(!narrow);
    showNote();
}

void PaneView::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    if (!m_current)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(0.6);
    painter.setPen(theme::color(Color::Accent));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5.5, 5.5);
}

void PaneView::showSystem()
{
    const System &system = m_pane->system();
    setAccessibleName(m_pane->label());
    const std::shared_ptr<const Run> &run = m_pane->instance().lastRun();
    // The label of another version has its number already.
    const QString own = u' ' + system.version;
    m_system->setChoice(system.hasOwnVersion()
                            ? QString(m_pane->label()).remove(system.name.size() - own.size(), own.size())
                            : m_pane->label(),
                        versions::shown(system, run ? run->version : QString()));
    m_system->setToolTip(plainToolTip(
        u"%1\n%2 · %3\n%4"_s.arg(system.nameAndVersion(), system.languageName, system.licence, system.homepage)));
}

void PaneView::showSharing()
{
    const qsizetype sharers = m_workbench->sharers(m_pane).size();
    const bool shares = m_pane->shares() && m_workbench->canShare(m_pane);
    const QString language = m_pane->system().languageName;
    const QString caption = !shares ? tr("Own text") : sharers > 1 ? tr("Shared by %1").arg(sharers) : tr("Shared");
    m_sharing->setVisible(m_workbench->canShare(m_pane));
    m_sharing->setChecked(shares);
    if (caption != m_sharing->text()) {
        m_sharing->setText(caption);
        m_sharing->setIcon(shares ? theme::icon(u"shared"_s, Color::Muted) : theme::icon(u"own"_s, Color::Warning));
    }
    m_sharing->setToolTip(plainToolTip(
        shares ? tr("This pane runs the shared %1 text. Click to give it an editor of its own.").arg(language)
               : tr("This pane has an editor of its own. Click to run the shared %1 text.").arg(language)));
}

void PaneView::showNote()
{
    const QString deviation = m_workbench->deviation(m_pane);
    m_deviation->setText(deviation.isEmpty() ? m_pane->note() : tr("Known to differ: %1").arg(deviation));
    m_deviation->setToolTip(plainToolTip(m_deviation->text()));
    m_deviation->parentWidget()->setVisible(!m_deviation->text().isEmpty() && height() > 2 * foldedHeight());
}

} // namespace lineup
