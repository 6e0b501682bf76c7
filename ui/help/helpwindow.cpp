#include "ui/help/helpwindow.h"

#include "core/base/paths.h"
#include "core/workbench/systemfacts.h"
#include "ui/help/pageview.h"
#include "ui/theme/controls.h"

#include <QListWidget>
#include <QMenuBar>

namespace lineup {
namespace {

constexpr auto keysAddress = "keys"_L1;

QDir manual()
{
    return {QDir::cleanPath(paths::shipped(u"../doc/lineup/docs"_s))};
}

QString titleOf(const QString &page)
{
    QFile file(page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).remove(u'#').remove(u'`').trimmed()
                                          : page;
}

QString keyRows(const QMenu *menu)
{
    QString rows;
    for (const QAction *action : menu->actions()) {
        QStringList keys;
        for (const QKeySequence &each : action->shortcuts())
            keys << each.toString(QKeySequence::NativeText).replace(u"Return"_s, u"Enter"_s);
        keys.removeDuplicates();
        keys.removeAll(QString());
        if (!keys.isEmpty()) {
            rows += u"<tr><td width='240'>%1</td><td width='360'>%2</td></tr>"_s.arg(
                keys.join(u", "_s).toHtmlEscaped(), action->text().remove(u'&').remove(u'…').toHtmlEscaped());
        }
    }
    return rows;
}

} // namespace

HelpWindow::HelpWindow(Catalog catalog, const QMenuBar *menus, QWidget *parent)
    : QDialog(parent), m_catalog(std::move(catalog)), m_menus(menus), m_contents(new QListWidget), m_page(new PageView)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Lineup Help"));
    resize(QSize(1100, 800).boundedTo(parent->size() * 0.92));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setFixedWidth(34 * fontMetrics().horizontalAdvance(u'x'));
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_contents->setSpacing(2);
    auto *row = new QHBoxLayout(this);
    row->addWidget(m_contents);
    row->addWidget(m_page, 1);

    addEntry(tr("Manual"), {});
    const QString first = manual().filePath(u"README.md"_s);
    addEntry(titleOf(first), first);
    addEntry(tr("Keys"), keysAddress);
    QMap<QString, QString> pages;
    for (const QFileInfo &page : manual().entryInfoList({u"*.md"_s})) {
        if (page.filePath() != first)
            pages.insert(titleOf(page.filePath()), page.filePath());
    }
    for (const auto &[title, page] : pages.asKeyValueRange())
        addEntry(title, page);
    addEntry(tr("Dialects and settings"), {});
    for (const System &system : m_catalog.systems())
        addEntry(system.name, u':' + system.id);

    connect(m_contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { open(item->data(Qt::UserRole).toString()); });
    connect(m_page, &PageView::pageShown, this, &HelpWindow::select);
}

void HelpWindow::addEntry(const QString &title, const QString &address)
{
    auto *item = new QListWidgetItem(address.isEmpty() ? title : u"   "_s + title, m_contents);
    item->setData(Qt::UserRole, address);
    if (address.isEmpty()) {
        QFont bold = font();
        bold.setBold(true);
        item->setFont(bold);
        item->setFlags(Qt::NoItemFlags);
    }
}

void HelpWindow::open(const QString &address)
{
    if (address == keysAddress)
        showKeys();
    else if (!address.startsWith(u':'))
        m_page->showPage(address);
    else if (const Result<System> system = m_catalog.system(address.sliced(1)))
        showSystem(*system);
}

void HelpWindow::select(const QString &address)
{
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(Qt::UserRole) == address) {
            const QSignalBlocker quiet(m_contents);
            m_contents->setCurrentRow(row);
        }
    }
}

void HelpWindow::showManual()
{
    m_page->showPage(manual().filePath(u"README.md"_s));
}

void HelpWindow::showKeys()
{
    QString html = u"<h1>%1</h1><p>%2</p>"_s.arg(
        tr("Keys"),
        tr("Every command is in a menu, and Ctrl+Shift+P searches them all. In an editor, Ctrl+Space completes "
           "a name, and F6 leaves it, because Tab indents. In a result, Enter opens a cell, Alt+Down sorts "
           "by its column, and the menu key offers other ways to copy."));
    for (const QAction *title : m_menus->actions())
        html += u"<h3>%1</h3><table>%2</table>"_s.arg(title->iconText(), keyRows(title->menu()));
    m_page->showHtml(html);
    select(keysAddress);
}

void HelpWindow::showSystem(const System &system)
{
    QString html = u"<h1>%1</h1>"_s.arg(system.nameAndVersion().toHtmlEscaped());
    for (const FactGroup &group : factsOf(system, m_catalog)) {
        html += u"<h3>%1</h3><ul>"_s.arg(group.heading);
        for (const QString &fact : group.facts)
            html += u"<li>%1</li>"_s.arg(fact.toHtmlEscaped());
        html += u"</ul>"_s;
    }
    const QString own = system.dialect.isSql ? u"sql-systems.md"_s : u"languages/%1.md"_s.arg(system.language);
    const QString page = manual().filePath(manual().exists(own) ? own : u"languages.md"_s);
    html += u"<p>%1</p>"_s.arg(
        tr("The manual has more in %1.")
            .arg(u"<a href=\"%1\">%2</a>"_s.arg(QUrl::fromLocalFile(page).toString(QUrl::FullyEncoded),
                                                titleOf(page).toHtmlEscaped())));
    m_page->showHtml(html);
    select(u':' + system.plainId());
}

} // namespace lineup
