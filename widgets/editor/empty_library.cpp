#include "widgets/editor/empty_library.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

namespace widgets {

using skills::Tr;

QWidget* makeEmptyLibrary(Workspace& workspace)
{
    auto* heading = new Label;
    auto* advice = new Label({}, &Colours::dimText);
    heading->setFont(fonts::large());
    advice->setWordWrap(true);
    for (Label* label : {heading, advice})
        label->setAlignment(Qt::AlignHCenter);
    const auto refresh = [&workspace, heading, advice] {
        const bool isReading = !workspace.snapshot() && !workspace.source().isEmpty();
        QStringList lines{Tr::tr("A skill is a folder with a SKILL.md. Drop a folder on this window, open "
                                 "one with Ctrl+O, or make a skill with Ctrl+N.")};
        if (workspace.snapshot()) {
            for (const skills::Finding& finding : workspace.snapshot()->report->generalFindings())
                lines << finding.message;
        }
        heading->setText(isReading ? Tr::tr("Reading %1…").arg(workspace.source().title())
                         : workspace.skills().empty() ? Tr::tr("No skills here yet")
                                                      : Tr::tr("Pick a skill on the left"));
        advice->setText(isReading ? QString() : lines.mid(0, 6).join('\n'));
    };
    QObject::connect(&workspace, &Workspace::changed, heading, refresh);
    refresh();
    return holding(column({stretch, heading, advice, stretch}, 8, {48, 0, 48, 48}));
}

} // namespace widgets
