#include "widgets/editor/form_pane.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

#include <QMenu>
#include <QScrollArea>

namespace widgets {
namespace {

using namespace skills;

QString whyNoForm(const Document& document)
{
    const auto parsed = document.parsed();
    const bool hidesText =
        parsed->frame().isClosed() && !trimmed(parsed->frame().lead.of(parsed->text())).empty();
    const QString reason = document.refusal().isEmpty() ? whyFieldsAreLocked(*parsed) : document.refusal();
    return reason.isEmpty() && hidesText ? Tr::tr("Text stands before the frontmatter, on line 1.") : reason;
}

} // namespace

FormPane::FormPane(CurrentFile& current)
    : current_(current), form_(new FieldForm), scroller_(new QScrollArea),
      add_(new QuietButton(tr("Add field"), Mark::Plus)), notice_(Label::caption()),
      toggle_(new QuietButton({}, {}, &Colours::dimText))
{
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setWidget(form_);
    form_->installEventFilter(this);
    notice_->setObjectName("formNotice");
    notice_->setWordWrap(true);
    notice_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    notice_->setSeverity(Severity::Error);
    toggle_->setFont(fonts::small());
    setLayout(
        column({scroller_, row({add_, {notice_, 100}, stretch, toggle_}, 8, {12, 6, 12, 6}), hairline()}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    popUpOnClick(*add_, [this](QMenu& menu) { offerFields(menu); });
    connect(toggle_, &QuietButton::clicked, this, &FormPane::toggleYaml);
    connect(&current, &CurrentFile::switched, this, &FormPane::switchDocument);
    connect(&current, &CurrentFile::resultsChanged, this, &FormPane::showResults);
    connect(&current.workspace().documents(), &Documents::stateChanged, form_, &FieldForm::endTyping);
    hide();
}

void FormPane::toggleYaml()
{
    prefersYaml_ = showsForm_;
    wasLocked_ = false;
    followFields();
    emit toggled();
}

bool FormPane::focusField(std::string_view key)
{
    FieldRow* field = showsForm_ ? form_->rowFor(key) : nullptr;
    if (field == nullptr)
        return false;
    field->setFocus();
    // Deferred, since the rows of a newly opened file have not been laid out yet.
    QTimer::singleShot(0, field, [this, field] { scroller_->ensureWidgetVisible(field, 0, 8); });
    return true;
}

void FormPane::switchDocument()
{
    disconnect(fieldsConnection_);
    if (const Document* document = current_.document())
        fieldsConnection_ = connect(document, &Document::fieldsChanged, this, &FormPane::followFields);
    wasLocked_ = showsForm_ = false;
    form_->showDocument(nullptr);
    followFields();
}

void FormPane::followFields()
{
    Document* document = current_.document();
    const bool hasFields = document != nullptr && document->hasFields();
    const QString reason = hasFields ? whyNoForm(*document) : QString();
    wasLocked_ = wasLocked_ || !reason.isEmpty();
    const bool showsForm = hasFields && !wasLocked_ && !prefersYaml_;
    if (std::exchange(showsForm_, showsForm) != showsForm) {
        form_->showDocument(showsForm ? document : nullptr);
        showResults();
    } else {
        form_->refresh();
    }
    setVisible(hasFields);
    scroller_->setVisible(showsForm);
    add_->setVisible(showsForm && !form_->unusedFields().empty());
    notice_->setText(reason);
    notice_->setVisible(!reason.isEmpty());
    toggle_->setText(showsForm ? tr("Edit as YAML") : tr("Edit as form"));
    toggle_->setEnabled(reason.isEmpty());
    emit foldChanged();
}

void FormPane::showResults()
{
    const auto& snapshot = current_.workspace().snapshot();
    const auto skill = current_.skill();
    if (!showsForm_ || !snapshot || !skill)
        return;
    std::vector<Finding> findings = current_.findings();
    for (Finding& finding : findings)
        finding.message = current_.workspace().source().shortened(finding.message);
    form_->showFindings(findings);
    FieldRow* description = form_->rowFor("description");
    if (description == nullptr)
        return;
    const Agent& agent = *snapshot->cost.costing.agent;
    const std::string_view state = snapshot->cost.stateId(*skill);
    QString remark = state == "described"
                         ? tr("In every request")
                         : tr("%1: %2").arg(agent.title(), snapshot->cost.describeState(*skill));
    if (state == "listed")
        remark = tr("%1 sends names only: its model never sees this").arg(agent.title());
    description->setRemark(remark, state != "described",
                           counted(snapshot->cost.skills[*skill].index, tr("1 token"), tr("%1 tokens")));
}

void FormPane::offerFields(QMenu& menu)
{
    menu.setToolTipsVisible(true);
    for (const Field* field : form_->unusedFields()) {
        menu.addAction(field->label() + '\t' + toQString(field->key), this,
                       [this, field] {
                           form_->addField(std::string(field->key));
                           QTimer::singleShot(0, this, [this, field] { focusField(field->key); });
                       })
            ->setToolTip(plainToolTip(skills::helpFor(*field)));
    }
}

bool FormPane::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &FormPane::fitHeight, Qt::QueuedConnection);
    return false;
}

// The form takes the room that it needs, and scrolls rather than crowd out the body.
void FormPane::fitHeight()
{
    const bool isWholeFile =
        current_.document() != nullptr && current_.document()->kind() == Document::Kind::Card;
    const int needed =
        form_->hasHeightForWidth() ? form_->heightForWidth(form_->width()) : form_->sizeHint().height();
    const int room = parentWidget()->height();
    scroller_->setFixedHeight(std::min(needed, isWholeFile  ? room - 120
                                               : room < 560 ? room * 2 / 5
                                                            : room / 2));
}

} // namespace widgets
