#include "widgets/shell/view_settings.h"

#include "skills/base/unicode.h"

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

} // namespace widgets
