#include "widgets/budget/index_pane.h"

#include "skills/base/tr.h"
#include "widgets/controls/growing_text.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"

#include <QBoxLayout>

namespace widgets {

using namespace skills;

IndexPane::IndexPane(WhatIfModel& model)
    : model_(model), text_(new IndexTextView), caption_(Label::caption()), length_(Label::caption()),
      description_(new GrowingText)
{
    text_->setObjectName("indexText");
    text_->setAccessibleName(tr("Index text"));
    caption_->setObjectName("trialCaption");
    description_->setObjectName("whatIfDescription");
    description_->setAccessibleName(tr("Description to try"));
    setLayout(column(
        {{text_, 1}, hairline(), column({row({{caption_, 1}, length_}), description_}, 4, {16, 8, 16, 8})}));
    connect(&model, &WhatIfModel::resultsChanged, this, &IndexPane::showIndex);
    connect(&model, &WhatIfModel::selectionChanged, this, &IndexPane::showSelected);
    connect(description_, &GrowingText::typed, this, &IndexPane::tryDescription);
    showSelected();
}

void IndexPane::showIndex()
{
    const auto& results = model_.results();
    text_->setPlaceholderText(
        results ? tr("%1 is told of no skill here.").arg(results->cost().costing.agent->title()) : QString());
    text_->showEntries(results ? results->entries : std::vector<IndexTextView::Entry>());
}

void IndexPane::showSelected()
{
    const std::vector<std::size_t> selected = model_.selected();
    description_->setVisible(selected.size() == 1);
    caption_->setMark(std::nullopt);
    caption_->setColour(&Colours::dimText);
    if (selected.size() != 1) {
        caption_->setText(
            tr("Select one skill to try a shorter description. No file changes before you apply it."));
        length_->clear();
        return path_.clear();
    }
    const WhatIfResults& results = *model_.results();
    const std::size_t number = selected.front();
    const Skill& skill = results.skill(number);
    const auto place = results.cost().listing.entryOf[number];
    if ((std::exchange(path_, skill.location.path) != skill.location.path || description_->hasFocus()) &&
        place)
        text_->scrollToEntry(*place);
    const auto tried = model_.whatIf().descriptions.find(path_);
    const std::string_view text = tried != model_.whatIf().descriptions.end()
                                      ? tried->second
                                      : trimmed(results.actual->report->skills()[number]->description);
    if (!description_->hasFocus())
        description_->showText(toQString(text));
    if (const auto refusal = results.refusals.find(path_); refusal != results.refusals.end()) {
        caption_->setSeverity(Severity::Warning);
        caption_->setText(tr("This description cannot be set. %1").arg(refusal->second));
        return length_->clear();
    }
    const Agent& agent = *results.cost().costing.agent;
    caption_->setText(agent.facts().sendsDescriptions
                          ? tr("Try a description for %1").arg(toQString(skill.name))
                          : tr("%1 sends names only, so a description changes only the others' indexes")
                                .arg(agent.title()));
    length_->setText(tr("%1 characters · %2 tokens · %3")
                         .arg(grouped(characterCount(text)), grouped(results.cost().skills[number].index),
                              results.cost().describeState(number)));
}

void IndexPane::tryDescription()
{
    const LibraryReport& actual = *model_.results()->actual->report;
    const auto skill = actual.numberOf(path_);
    const std::string text = description_->exactText().toStdString();
    model_.change([&](WhatIf& whatIf) {
        // An empty description would make most agents skip the skill.
        if (!skill || trimmed(text).empty() || text == trimmed(actual.skills()[*skill]->description))
            whatIf.descriptions.erase(path_);
        else
            whatIf.descriptions[path_] = text;
    });
}

} // namespace widgets
