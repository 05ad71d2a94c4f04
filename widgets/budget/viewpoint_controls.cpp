#include "widgets/budget/viewpoint_controls.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/prompts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace widgets {

using namespace skills;

namespace {

void changeViewpoint(Workspace& workspace, const std::function<void(Viewpoint&)>& edit)
{
    Viewpoint viewpoint = workspace.viewpoint();
    edit(viewpoint);
    workspace.setViewpoint(viewpoint);
}

void listWindows(QComboBox& choice, const Viewpoint& viewpoint)
{
    const std::int64_t own = viewpoint.agent->defaultWindow(viewpoint.costingFor(*viewpoint.agent).tokenizer);
    const std::int64_t chosen = viewpoint.window > 0 ? viewpoint.window : own;
    choice.clear();
    for (const std::int64_t size :
         std::set<std::int64_t>{own, chosen, 32'000, 128'000, 200'000, 272'000, 400'000, 1'000'000})
        choice.addItem(size == own ? Tr::tr("%1 (its own)").arg(grouped(size)) : grouped(size),
                       static_cast<qlonglong>(size == own ? 0 : size));
    choice.addItem(Tr::tr("Other…"));
    choice.setCurrentIndex(choice.findData(static_cast<qlonglong>(chosen == own ? 0 : chosen)));
}

QComboBox* makeWindowChoice(Workspace& workspace)
{
    auto* choice = new QComboBox;
    choice->setObjectName("window");
    choice->setAccessibleName(Tr::tr("Context window"));
    choice->setMinimumContentsLength(13);
    const auto refresh = [&workspace, choice] { listWindows(*choice, workspace.viewpoint()); };
    const auto choose = [&workspace, choice, refresh] {
        bool isNumber = choice->currentData().isValid();
        qlonglong size = choice->currentData().toLongLong();
        if (!isNumber)
            size = QLocale(QLocale::English)
                       .toLongLong(askForText(choice, Tr::tr("The context window, in tokens"), Tr::tr("Use")),
                                   &isNumber);
        if (isNumber)
            changeViewpoint(workspace, [&](Viewpoint& viewpoint) {
                viewpoint.window = std::clamp(size, 0LL, 1'000'000'000LL);
            });
        refresh();
    };
    QObject::connect(choice, &QComboBox::activated, choice, choose);
    QObject::connect(&workspace, &Workspace::viewpointChanged, choice, refresh);
    refresh();
    return choice;
}

QComboBox* makeTokenizerChoice(Workspace& workspace)
{
    auto* choice = new QComboBox;
    choice->setObjectName("tokenizer");
    choice->setAccessibleName(Tr::tr("Tokenizer"));
    choice->addItem(Tr::tr("The agent's own"), QString());
    for (const Tokenizer tokenizer : allTokenizers)
        choice->addItem(tokenizerTitle(tokenizer), toQString(tokenizerId(tokenizer)));
    QObject::connect(choice, &QComboBox::activated, choice, [&workspace, choice] {
        changeViewpoint(workspace, [&](Viewpoint& viewpoint) {
            viewpoint.tokenizer = findTokenizer(choice->currentData().toString().toStdString());
        });
    });
    QObject::connect(&workspace, &Workspace::viewpointChanged, choice, [&workspace, choice] {
        const auto& tokenizer = workspace.viewpoint().tokenizer;
        choice->setCurrentIndex(tokenizer ? choice->findData(toQString(tokenizerId(*tokenizer))) : 0);
    });
    return choice;
}

QCheckBox* makeBuiltInsChoice(Workspace& workspace)
{
    auto* choice = new QCheckBox(Tr::tr("Built-in skills"));
    choice->setToolTip(Tr::tr("The agent's own skills take their share of the budget first."));
    QObject::connect(choice, &QCheckBox::clicked, choice, [&workspace](bool counts) {
        changeViewpoint(workspace, [&](Viewpoint& viewpoint) { viewpoint.countsBuiltIns = counts; });
    });
    QObject::connect(&workspace, &Workspace::changed, choice, [&workspace, choice] {
        const auto& snapshot = workspace.snapshot();
        choice->setChecked(workspace.viewpoint().countsBuiltIns);
        choice->setVisible(snapshot &&
                           (!snapshot->cost.listing.index.builtIns.empty() || !choice->isChecked()));
    });
    return choice;
}

} // namespace

QLayout* makeViewpointControls(Workspace& workspace)
{
    return row({makeBuiltInsChoice(workspace), new Label(Tr::tr("Window"), &Colours::dimText),
                makeWindowChoice(workspace), new Label(Tr::tr("Tokenizer"), &Colours::dimText),
                makeTokenizerChoice(workspace)});
}

} // namespace widgets
