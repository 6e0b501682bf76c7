#include "ui/window/choosers.h"

#include "core/base/wording.h"
#include "core/model/catalog/builtins.h"
#include "core/protocol/datasets.h"
#include "core/protocol/instances.h"
#include "core/protocol/storage.h"
#include "core/run/tablesamples.h"
#include "ui/window/notice.h"
#include "ui/window/picker.h"
#include "ui/window/versionchooser.h"

#include <QInputDialog>
#include <QMenu>
#include <QMenuBar>

namespace lineup {
namespace {

QString stateText(const SystemState &state)
{
    if (state.readiness == Readiness::NotBuilt)
        return tr("built on first use");
    const QString word = state.readiness == Readiness::Prepared ? tr("prepared") : tr("data not loaded yet");
    return u"%1 · %2"_s.arg(word, bytesText(state.diskBytes));
}

QList<PickerEntry> systemEntries(const Catalog &catalog, const QList<SystemState> &states, const QString &currentId,
                                 const std::function<void(const System &)> &chosen)
{
    QList<System> systems = catalog.systems();
    std::ranges::stable_sort(systems, {}, [&](const System &s) { return std::pair(s.languageRank, s.heading()); });
    QList<PickerEntry> entries;
    for (const System &system : std::as_const(systems)) {
        const auto state = std::ranges::find(states, system.id, &SystemState::id);
        entries.append(
            {.group = system.heading(),
             .title = system.name + u"  "_s + system.datedVersion(),
             .subtitle = system.notice,
             .detail = state == states.end() ? QString() : stateText(*state),
             .mark = state != states.end() && state->readiness == Readiness::Prepared ? u"agree"_s : QString(),
             .keywords = system.id + u' ' + system.licence,
             .current = system.id == currentId,
             .choose = [chosen, system] { chosen(system); }});
    }
    for (const auto &[id, problem] : catalog.problems().asKeyValueRange())
        entries.append({.group = tr("Cannot be used"), .title = id, .subtitle = problem.text().simplified()});
    return entries;
}

// Leads to the versions of the current system, or else of one that is chosen first.
PickerEntry versionsEntry(QWidget *anchor, Workbench *workbench, const QString &currentId,
                          const std::function<void(const System &)> &chosen)
{
    const auto ofSystem = [=](const System &system) {
        chooseVersion(anchor, workbench, system, workbench->firstHost(), chosen);
    };
    const auto choose = [=] {
        if (const Result<System> current = workbench->catalog().system(currentId))
            ofSystem(*current);
        else
            (new Picker(anchor, tr("Another version of"), 440))
                ->setEntries(systemEntries(workbench->catalog(), {}, {}, ofSystem));
    };
    return {.group = tr("Versions"), .title = tr("Another version…"), .choose = choose};
}

// For the tables of the first pane that knows its own. Those that came with the built-in dataset have samples already.
QList<PickerEntry> tableEntries(Workbench *workbench)
{
    constexpr int maxTables = 30;
    const QList<Pane *> panes = workbench->panes();
    const auto knowing =
        std::ranges::find_if(panes, [](const Pane *pane) { return !pane->instance().schema().isEmpty(); });
    const builtins::Generator *generator = builtins::generatorOf(workbench->datasetName());
    if (knowing == panes.end() && !workbench->dataset().isEmpty() && !builtins::contains(workbench->dataset()))
        return {{.title = tr("Samples for your own tables come here once a system is ready.")}};
    QList<PickerEntry> entries;
    for (const TableSchema &table :
         knowing == panes.end() ? QList<TableSchema>() : (*knowing)->instance().schema().mid(0, maxTables)) {
        if (generator && generator->tables.contains(table.name))
            continue;
        for (const TableSample &sample : TableSample::allFor(table)) {
            const auto textFor = [sample](const Pane &pane) {
                return sample.textFor(pane.system(), pane.instance().schema());
            };
            entries.append({.group = tr("The table %1").arg(table.name),
                            .title = sample.title,
                            .choose = [workbench, textFor] { workbench->setTexts(textFor); }});
        }
    }
    return entries;
}

void addCommands(QList<PickerEntry> &entries, const QString &group, const QMenu *menu, const QString &prefix = {})
{
    for (QAction *action : menu->actions()) {
        if (const QMenu *submenu = action->menu()) {
            addCommands(entries, group, submenu, action->iconText() + u": "_s);
        } else if (!action->isSeparator() && action->isEnabled()) {
            entries.append({.group = group,
                            .title = prefix + action->text().remove(u'&'),
                            .detail = action->shortcut().toString(QKeySequence::NativeText),
                            .choose = [action = QPointer(action)] {
                                if (action) // A menu may change while the list is open.
                                    action->trigger();
                            }});
        }
    }
}

} // namespace

void chooseSystem(QWidget *anchor, Workbench *workbench, const QString &currentId,
                  const std::function<void(const System &)> &chosen)
{
    auto *picker = new Picker(anchor, tr("Search systems"), 440);
    const auto fill = [=](Result<SystemStates> states) {
        const QList<SystemState> known = states.value_or(SystemStates()).systems;
        const auto confirm = [=](const System &system) {
            const auto state = std::ranges::find(known, system.id, &SystemState::id);
            if (state != known.end() && state->readiness != Readiness::NotBuilt)
                chosen(system);
            else
                confirmInstalling(anchor, system, [chosen, system] { chosen(system); });
        };
        QList<PickerEntry> entries = systemEntries(workbench->catalog(), known, currentId, confirm);
        entries.insert(currentId.isEmpty() ? entries.size() : 0, versionsEntry(anchor, workbench, currentId, chosen));
        picker->setEntries(entries);
    };
    fill({});
    if (workbench->isStarted())
        QCoro::connect(workbench->client().call(op::Systems{workbench->dataset()}), picker, fill);
}

void chooseSample(QWidget *anchor, Workbench *workbench)
{
    QList<PickerEntry> entries = tableEntries(workbench);
    for (const Sample &sample : workbench->catalog().samplesFor(workbench->datasetName())) {
        QStringList lacking;
        for (const Pane *pane : workbench->panes()) {
            if (pane->system().missingSamples.contains(sample.id) || (sample.tour && pane->system().language != u"sql"))
                lacking.append(pane->system().name);
        }
        lacking.removeDuplicates();
        entries.append({.group = sample.group,
                        .title = sample.title,
                        .subtitle = lacking.isEmpty() ? QString() : tr("Not in %1").arg(lacking.join(u", "_s)),
                        .current = workbench->sample() && workbench->sample()->id == sample.id,
                        .choose = [workbench, sample] { workbench->setSample(sample); }});
    }
    (new Picker(anchor, tr("Search samples"), 780))->setEntries(entries);
}

void chooseDataset(QWidget *anchor, Workbench *workbench, const std::function<void()> &addFiles)
{
    auto *picker = new Picker(anchor, tr("Search datasets"), 460);
    QCoro::connect(workbench->client().call(op::ListDatasets()), picker, [=](Result<DatasetList> datasets) {
        QList<PickerEntry> entries;
        if (!datasets)
            entries.append({.title = datasets.error().cause, .subtitle = datasets.error().remedy});
        const QList<DatasetInfo> known = datasets.value_or(DatasetList()).datasets;
        for (const DatasetInfo &dataset : known) {
            QStringList tables;
            for (const DatasetTable &table : dataset.tables)
                tables.append(u"%1 (%2)"_s.arg(table.name, rowsText(table.rows)));
            entries.append({.title = dataset.name,
                            .subtitle = tables.isEmpty() ? tr("Generated on first use") : tables.join(u", "_s),
                            .current = dataset.name == workbench->datasetName(),
                            .choose = [workbench, dataset] { workbench->setDataset(dataset); }});
        }
        entries.append({.title = tr("No data"),
                        .subtitle = tr("Engines with no tables, for a script that makes its own"),
                        .current = workbench->dataset() == builtins::noData,
                        .choose = [workbench] { workbench->setDataset({.name = builtins::noData}); }});
        entries.append({.title = tr("Add files as a dataset…"),
                        .subtitle = tr("A dump, a spreadsheet, CSV, JSON Lines or Parquet. Or drop them here."),
                        .choose = addFiles});
        picker->setEntries(entries);
    });
}

void chooseEarlierText(QWidget *anchor, Workbench *workbench, Pane *pane)
{
    constexpr int searchedLength = 1000;
    QList<PickerEntry> entries;
    for (const EarlierText &earlier : workbench->earlierTexts()) {
        const QString when = QLocale().toString(earlier.when.toLocalTime(), QLocale::ShortFormat);
        entries.append({.title = QStringView(earlier.text).trimmed().left(searchedLength).toString().simplified(),
                        .subtitle = u"%1 · %2"_s.arg(earlier.system, when),
                        .choose = [workbench, pane, text = earlier.text] { workbench->replaceText(pane, text); }});
    }
    (new Picker(anchor, tr("Put an earlier text into %1").arg(pane->label()), 700))
        ->setEntries(entries,
                     tr("None yet. Edited text comes here when a sample, a switch or a closed pane replaces it."));
}

void chooseCheckpoint(QWidget *anchor, const Pane *pane, const QString &prompt,
                      const std::function<void(const QString &name)> &chosen)
{
    auto *picker = new Picker(anchor, prompt, 440);
    QCoro::connect(pane->instance().checkpoints(), picker, [picker, chosen](Result<CheckpointList> saved) {
        QList<PickerEntry> entries;
        const QList<CheckpointInfo> checkpoints = saved.value_or(CheckpointList()).checkpoints;
        for (const CheckpointInfo &checkpoint : checkpoints) {
            const QString when = QLocale().toString(checkpoint.time.toLocalTime().time(), QLocale::ShortFormat);
            entries.append({.title = checkpoint.name,
                            .detail = u"%1 · %2"_s.arg(when, bytesText(checkpoint.bytes)),
                            .choose = [chosen, name = checkpoint.name] { chosen(name); }});
        }
        picker->setEntries(entries, saved ? tr("This system has no checkpoint yet. Ctrl+Shift+S saves one.")
                                          : saved.error().text());
    });
}

void askToSaveCheckpoint(QWidget *parent, Pane *pane)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save a Checkpoint of %1").arg(pane->label()));
    dialog->setLabelText(tr("A checkpoint lasts until this window closes. Its name:"));
    QObject::connect(dialog, &QInputDialog::textValueSelected, pane,
                     [pane](const QString &name) { pane->instance().saveCheckpoint(name.trimmed()); });
    dialog->open();
}

void chooseCommand(QWidget *anchor, const QMenuBar *menus)
{
    QList<PickerEntry> entries;
    for (const QAction *title : menus->actions())
        addCommands(entries, title->iconText(), title->menu());
    (new Picker(anchor, tr("Search commands"), 520))->setEntries(entries);
}

} // namespace lineup
