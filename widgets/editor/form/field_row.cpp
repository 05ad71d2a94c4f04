#include "widgets/editor/form/field_row.h"

#include "skills/agents/agents.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/document/card_fields.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/editor/form/chips_control.h"
#include "widgets/editor/form/map_control.h"
#include "widgets/editor/form/records_control.h"
#include "widgets/editor/form/scalar_controls.h"

#include <QGridLayout>

namespace widgets {

using namespace skills;

FieldRow::FieldRow(EditSink& sink, YamlPath path, const Field* field)
    : sink_(sink), path_(std::move(path)), field_(field),
      label_(new Label(field != nullptr ? field->label() : toQString(path_.back()), &Colours::dimText)),
      help_(Label::caption()), length_(Label::caption()), problem_(Label::caption())
{
    label_->setFixedSize(fontMetrics().averageCharWidth() * 15, fontMetrics().height() + 12);
    label_->setToolTip(plainToolTip(toQString(joined(path_, "."))));
    help_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    length_->setAlignment(Qt::AlignRight);
    problem_->setObjectName("problem");
    problem_->setWordWrap(true);
    auto* remove = QuietButton::icon(Mark::Cross, tr("Remove %1").arg(label_->text()));
    remove->setFixedHeight(label_->height());
    connect(remove, &QuietButton::clicked, this, &FieldRow::removeWanted);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(2);
    grid->addWidget(label_, 0, 0, Qt::AlignTop);
    grid->addWidget(remove, 0, 2, Qt::AlignTop);
    grid->addLayout(row({{help_, 1}, length_}, 12), 1, 1);
    grid->addWidget(problem_, 2, 1);
    grid->setColumnStretch(1, 1);
    QSizePolicy keepsRoom = remove->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    remove->setSizePolicy(keepsRoom);
    remove->setVisible(field == nullptr || !field->required);
    setRemark({}, false, {});
}

// If the value does not have the field's type, the value picks the control, so that it is never shown
// wrongly.
FieldRow::Shape FieldRow::shapeFor(const YamlNode* value) const
{
    const bool isEmpty = value == nullptr || value->type() == YamlNode::Type::Null;
    const bool takes = field_ != nullptr;
    if (takes && field_->type == Field::Type::Records)
        return isEmpty || (value->isList() && std::ranges::all_of(value->items, &YamlNode::isMap))
                   ? Shape::Records
                   : Shape::Source;
    if (isEmpty ? takes && field_->type == Field::Type::TextMap : value->isMap())
        return takes && field_->type == Field::Type::TextMap ? Shape::Map : Shape::Source;
    if (!isEmpty && value->isList()) {
        const bool isFlat = std::ranges::all_of(
            value->items, [](const YamlNode& item) { return item.isScalar() && !contains(item.text, '\n'); });
        return isFlat && path_.size() == 1 && (!takes || field_->holdsList()) ? Shape::Chips : Shape::Source;
    }
    if (takes && field_->holdsList())
        return Shape::Chips;
    if (takes && field_->holdsMap())
        return Shape::Source;
    if (takes ? field_->type == Field::Type::Flag && (isEmpty || parseFlag(value->text))
              : !isEmpty && value->type() == YamlNode::Type::Boolean)
        return Shape::Flag;
    if (takes && field_->type == Field::Type::Choice)
        return Shape::Choice;
    return contains(shownText(value), '\n') || (takes && field_->type == Field::Type::Paragraph)
               ? Shape::Paragraph
               : Shape::Line;
}

FieldControl* FieldRow::makeControl(Shape shape)
{
    const Field field = field_ != nullptr ? *field_ : Field{.type = Field::Type::List};
    switch (shape) {
    case Shape::Line:
        return makeLineControl(sink_, path_, field);
    case Shape::Paragraph:
        return makeParagraphControl(sink_, path_);
    case Shape::Choice:
        return makeChoiceControl(sink_, path_, field);
    case Shape::Flag:
        return makeFlagControl(sink_, path_, field);
    case Shape::Chips:
        return new ChipsControl(sink_, path_, field);
    case Shape::Map:
        return new MapControl(sink_, path_);
    case Shape::Records:
        return new RecordsControl(sink_, path_, cardToolFields());
    default:
        return makeSourceControl(sink_, path_);
    }
}

void FieldRow::showValue(const SkillDocument& document, bool keepsControl)
{
    const YamlNode* value = findYamlValue(document.fields(), path_);
    if (const Shape shape = shapeFor(value); !keepsControl && std::exchange(shape_, shape) != shape) {
        if (control_ != nullptr) {
            control_->hide();
            control_->deleteLater();
        }
        control_ = makeControl(shape);
        static_cast<QGridLayout*>(layout())->addWidget(control_, 0, 1);
        setFocusProxy(control_);
    }
    if (!keepsControl) {
        control_->showValue(document);
        QWidget* input = control_->focusProxy();
        input->setObjectName(toQString(joined(path_, ".")));
        input->setAccessibleName(label_->text());
        refusal_.clear();
    }
    characters_ = value != nullptr ? characterCount(trimmed(value->text)) : 0;
    showCaptions();
}

void FieldRow::showProblem(const std::optional<Finding>& finding)
{
    finding_ = finding;
    showCaptions();
}

void FieldRow::showRefusal(const QString& reason)
{
    refusal_ = reason;
    showCaptions();
}

void FieldRow::setRemark(const QString& help, bool isCaution, const QString& figure)
{
    const QString ownHelp =
        field_ != nullptr ? skills::helpFor(*field_) : tr("No agent reads this key. It is kept as it is.");
    help_->setText(help.isEmpty() ? ownHelp : help);
    help_->setToolTip(plainToolTip(help.isEmpty() ? ownHelp : help + '\n' + ownHelp));
    help_->setColour(isCaution ? &Colours::warningText : &Colours::dimText);
    figure_ = figure;
    showCaptions();
}

void FieldRow::showCaptions()
{
    const std::size_t limit = field_ != nullptr ? field_->limit : 0;
    QStringList figures{
        limit > 0 ? tr("%1 of %2 characters").arg(grouped(characters_), grouped(limit)) : QString(), figure_};
    figures.removeAll(QString());
    length_->setText(figures.join(" · "));
    length_->setColour(limit > 0 && characters_ > limit ? &Colours::errorText : &Colours::dimText);

    problem_->setText(!refusal_.isEmpty() || !finding_ ? refusal_ : finding_->message);
    problem_->setSeverity(!refusal_.isEmpty() || !finding_ ? Severity::Error : finding_->severity);
    problem_->setVisible(!problem_->text().isEmpty());
}

} // namespace widgets
