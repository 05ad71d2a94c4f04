#include "widgets/budget/named_sets.h"

#include "skills/base/tr.h"
#include "widgets/controls/prompts.h"

#include <QMenu>
#include <QSettings>

namespace widgets {

using namespace skills;

namespace {

/// Each set is a map from "on", "name-only", "off" and "pinned" to paths.
using SetsByName = QVariantMap;

QString settingsKeyFor(const LibrarySource& source)
{
    return "budget/sets/" + source.paths.join('\n').toUtf8().toPercentEncoding();
}

QVariantMap stored(const WhatIf& whatIf)
{
    QMap<QString, QStringList> lists;
    for (const auto& [path, setting] : whatIf.switches)
        lists[toQString(switchId(setting))] << toQString(path);
    for (const std::string& path : whatIf.pinned)
        lists["pinned"] << toQString(path);
    QVariantMap set;
    for (const auto& [key, paths] : lists.asKeyValueRange())
        set[key] = paths;
    return set;
}

void restore(WhatIf& whatIf, const QVariantMap& set)
{
    whatIf.switches.clear();
    whatIf.pinned.clear();
    for (const auto& [key, paths] : set.asKeyValueRange()) {
        const auto setting = findSwitch(key.toStdString());
        for (const QString& path : paths.toStringList()) {
            if (setting)
                whatIf.switches[path.toStdString()] = *setting;
            else
                whatIf.pinned.insert(path.toStdString());
        }
    }
}

} // namespace

void listNamedSets(QMenu& menu, WhatIfModel& model)
{
    const QString key = settingsKeyFor(model.workspace().source());
    const SetsByName sets = QSettings().value(key).toMap();
    for (const auto& [name, set] : sets.asKeyValueRange())
        menu.addAction(QString(name).replace('&', "&&"), &model, [&model, set = set] {
            model.change([&](WhatIf& whatIf) { restore(whatIf, set.toMap()); });
        });
    menu.addSeparator();
    menu.addAction(Tr::tr("Keep This Selection As…"), &model,
                   [&model, key, sets = SetsByName(sets), parent = menu.parentWidget()]() mutable {
                       const QString name =
                           askForText(parent, Tr::tr("Name this set of ticks and pins"), Tr::tr("Keep"));
                       if (name.isEmpty() ||
                           (sets.contains(name) && ask(parent, Tr::tr("Replace the set “%1”?").arg(name), {},
                                                       {Tr::tr("Replace")}, DefaultAnswer::Cancel) != 0))
                           return;
                       sets[name] = stored(model.whatIf());
                       QSettings().setValue(key, sets);
                   });
    QMenu* forget = menu.addMenu(Tr::tr("Forget"));
    forget->setEnabled(!sets.isEmpty());
    for (const QString& name : sets.keys()) {
        forget->addAction(QString(name).replace('&', "&&"), &model,
                          [key, sets = SetsByName(sets), name]() mutable {
                              sets.remove(name);
                              QSettings().setValue(key, sets);
                          });
    }
}

} // namespace widgets
