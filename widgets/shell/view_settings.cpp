#include "widgets/shell/view_settings.h"

#include "skills/document/tr.h"
#include "skills/document/unicode.h"

#include <QActionGroup>

namespace widgets {

using namespace skills;

void keepViewpoint(Workspace& workspace, QSettings& settings)
{
    Viewpoint stored{.tokenizer = findTokenizer(settings.value("view/tokenizer").toString().toStdString()),
                     .window = std::max(0LL, settings.value("view/window").toLongLong()),
                     .countsBuiltIns = settings.value("view/builtIns", true).toBool()};
    if (const Agent* agent = findAgent(settings.value("view/agent").toString().toStdString()))
        stored.agent = agent;
    workspace.setViewpoint(stored);
    QObject::connect(&workspace, &Workspace::viewpointChanged, &settings, [&] {
        const Viewpoint& viewpoint = workspace.viewpoint();
        settings.setValue("view/agent", toQString(viewpoint.agent->id()));
        settings.setValue("view/tokenizer",
                          viewpoint.tokenizer ? toQString(tokenizerId(*viewpoint.tokenizer)) : QString());
        settings.setValue("view/window", static_cast<qlonglong>(viewpoint.window));
        settings.setValue("view/builtIns", viewpoint.countsBuiltIns);
    });
}

void addThemeMenu(QMenu& menu, const Theme& theme, QSettings& settings)
{
    QMenu* themes = menu.addMenu(Tr::tr("Theme"));
    auto* group = new QActionGroup(themes);
    for (const auto& [id, title, choice] :
         {std::tuple("system", Tr::tr("As the System"), ThemeChoice::System),
          std::tuple("light", Tr::tr("Light"), ThemeChoice::Light),
          std::tuple("dark", Tr::tr("Dark"), ThemeChoice::Dark)}) {
        QAction* action = group->addAction(
            themes->addAction(title, &settings, [&theme, &settings, id = id, choice = choice] {
                theme.choose(choice);
                settings.setValue("view/theme", id);
            }));
        action->setCheckable(true);
        action->setChecked(settings.value("view/theme", "system") == id);
        if (action->isChecked())
            theme.choose(choice);
    }
}

} // namespace widgets
