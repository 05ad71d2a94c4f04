#include "widgets/editor/editor_pane.h"

#include "skills/base/unicode.h"
#include "skills/formats/markdown/markdown_structure.h"
#include "widgets/controls/label.h"
#include "widgets/editor/conflict_banner.h"
#include "widgets/editor/preview/bundled_images.h"

#include <QTextBlock>

namespace widgets {

using namespace skills;

EditorPane::EditorPane(CurrentFile& current)
    : current_(current), tabs_(new FileTabs(current)), editor_(new TextEditor),
      findBar_(new FindBar(current, *editor_)), completion_(new Completion(current, *editor_)),
      notice_(new Label({}, &Colours::dimText)), picture_(new QLabel)
{
    // The editor must have the new document before the form asks it to fold.
    connect(&current, &CurrentFile::switched, this, &EditorPane::switchDocument);
    form_ = new FormPane(current);
    notice_->setObjectName("fileNotice");
    notice_->setWordWrap(true);
    notice_->setContentsMargins(16, 12, 16, 12);
    picture_->setObjectName("picture");
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({tabs_,
                      hairline(),
                      new ConflictBanner(current),
                      notice_,
                      form_,
                      {picture_, 1},
                      {editor_, 1},
                      findBar_}));
    setMinimumWidth(380);

    connect(form_, &FormPane::foldChanged, this, [this] {
        editor_->foldFrontmatter(form_->showsForm());
        // A card has no body, so its form leaves the editor nothing to show.
        const bool isCard =
            current_.document() != nullptr && current_.document()->kind() == Document::Kind::Card;
        editor_->setEnabled(!isCard || !form_->showsForm());
        if (isCard) {
            editor_->setVisible(!form_->showsForm());
            picture_->setVisible(form_->showsForm());
        }
    });
    connect(form_, &FormPane::toggled, editor_, qOverload<>(&QWidget::setFocus));
    connect(&current, &CurrentFile::resultsChanged, this, [this] {
        if (current_.isAnalysed())
            editor_->showFindings(current_.findings());
    });
    switchDocument();
}

void EditorPane::goTo(const Place& place)
{
    const SharedText text = current_.document()->text();
    std::optional<Position> position = place.position;
    if (!place.anchor.empty()) {
        for (const MarkdownHeading& heading :
             readMarkdownStructure(*text, findFrame(*text).bodyBegin).headings) {
            if (equalIgnoringAsciiCase(heading.anchor, place.anchor))
                position = PositionFinder(*text).at(heading.section.begin);
        }
    }
    if (form_->focusField(place.field) || !position)
        return;
    const bool isFolded =
        form_->showsForm() && !editor_->document()->findBlockByNumber(position->line - 1).isVisible();
    if (isFolded)
        form_->toggleYaml();
    editor_->goTo(*position);
}

void EditorPane::switchDocument()
{
    editor_->showDocument(current_.document());
    editor_->foldFrontmatter(false);
    showStandIn(current_.document());
}

void EditorPane::showStandIn(const Document* document)
{
    const SkillLocation* skill = current_.location();
    const bool isRefused = document != nullptr && !document->refusal().isEmpty();
    const bool mayBeImage = skill != nullptr && (isRefused || suffixOf(document->path()) == "svg");
    const QImage image =
        mayBeImage ? readBundledImage(document->path(), std::string(skill->folder())) : QImage();
    const QSize room = image.size().boundedTo(QSize(width() - 32, isRefused ? height() - 96 : height() / 3));
    picture_->setPixmap(QPixmap::fromImage(
        image.isNull() ? image : image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    picture_->setVisible(!image.isNull());
    editor_->setVisible(!isRefused || image.isNull());
    notice_->setText(isRefused
                         ? tr("%1 It cannot be edited here, and is never written.").arg(document->refusal())
                         : QString());
    notice_->setVisible(isRefused && image.isNull() && !document->hasFields());
}

} // namespace widgets
