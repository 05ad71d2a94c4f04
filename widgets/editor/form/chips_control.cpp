#include "widgets/editor/form/chips_control.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "widgets/editor/form/scalar_controls.h"
#include "widgets/theme/marks.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>

namespace widgets {
namespace {

using namespace skills;

constexpr int chipGap = 4;
constexpr int crossWidth = 20;

} // namespace

ChipsControl::ChipsControl(EditSink& sink, const YamlPath& path, const Field& field)
    : FieldControl(sink, path), type_(field.type), input_(makeLineEdit(field.choices))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::IBeamCursor);
    setFocusProxy(input_);
    input_->setParent(this);
    input_->setFrame(false);
    input_->installEventFilter(this);
    connect(input_, &QLineEdit::textChanged, this, [this] {
        rearrange();
        this->sink().type(this, settingItems());
    });
    connect(input_, &QLineEdit::editingFinished, this, [this] {
        // Queued while the popup is open: a suggestion chosen with Enter arrives after this signal.
        const bool isSuggesting = input_->completer() != nullptr && input_->completer()->popup()->isVisible();
        QMetaObject::invokeMethod(
            this, [this] { setChips(items()); }, isSuggesting ? Qt::QueuedConnection : Qt::DirectConnection);
    });
}

void ChipsControl::showValue(const SkillDocument& document)
{
    if (TextList shown = listValue(document.fields(), path().front()); shown != items() || chips_.empty())
        setChips(std::move(shown));
}

int ChipsControl::heightForWidth(int width) const
{
    return arrange(width).back().bottom() + 1 + chipGap;
}

QRect ChipsControl::chipRect(std::size_t chip) const
{
    return arrange(width())[chip < inputPlace_ ? chip : chip + 1];
}

std::vector<QRect> ChipsControl::arrange(int width) const
{
    const int room = std::max(width - 2 * chipGap, 2 * crossWidth);
    std::vector<QRect> boxes;
    QRect box(chipGap - 1, chipGap, 1 - chipGap, fontMetrics().height() + 4);
    for (std::size_t place = 0; place <= chips_.size(); ++place) {
        const bool isInput = place == inputPlace_;
        const QString text =
            isInput ? input_->text() : toQString(chips_[place < inputPlace_ ? place : place - 1]);
        box.moveLeft(box.left() + box.width() + chipGap);
        box.setWidth(std::min(room, fontMetrics().horizontalAdvance(text) +
                                        (isInput ? 2 * crossWidth : crossWidth + 8)));
        if (box.right() > room + chipGap)
            box.moveTopLeft({chipGap, box.bottom() + 1 + chipGap});
        boxes.push_back(box);
    }
    if (inputPlace_ == chips_.size())
        boxes.back().setRight(room + chipGap - 1);
    return boxes;
}

TextList ChipsControl::items() const
{
    const std::string typed = input_->text().toStdString();
    // A chip that was reopened but not changed stays one item, even if it holds separators.
    const TextList added =
        !typed.empty() && typed == reopened_ ? TextList{typed} : splitListText(typed, type_);
    TextList all = chips_;
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(inputPlace_), added.begin(), added.end());
    return all;
}

FieldEdit ChipsControl::settingItems() const
{
    return [path = path(), items = items()](const SkillDocument& document) {
        if (listValue(document.fields(), path.front()) == items)
            return document.text();
        return items.empty() ? removeField(document, path) : setField(document, path, items);
    };
}

void ChipsControl::setChips(TextList chips)
{
    chips_ = std::move(chips);
    inputPlace_ = chips_.size();
    reopened_.clear();
    showInLineEdit(*input_, "");
    input_->setPlaceholderText(chips_.empty() ? Tr::tr("Type an item and press Enter") : QString());
    input_->setAccessibleDescription(toQString(joined(chips_, ", ")));
    rearrange();
}

void ChipsControl::reopen(std::size_t chip)
{
    reopened_ = chips_[chip];
    chips_.erase(chips_.begin() + static_cast<std::ptrdiff_t>(chip));
    inputPlace_ = chip;
    showInLineEdit(*input_, reopened_);
    input_->selectAll();
    rearrange();
}

void ChipsControl::rearrange()
{
    input_->setGeometry(arrange(width())[inputPlace_].adjusted(2, 0, 0, 0));
    updateGeometry();
    update();
}

void ChipsControl::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = Colours::current();
    QPainter painter(this);
    paintBox(painter, rect(), colours.pane, input_->hasFocus() ? colours.accent : colours.line);
    std::vector<QRect> boxes = arrange(width());
    boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(inputPlace_));
    for (std::size_t chip = 0; chip < chips_.size(); ++chip) {
        const QRect& box = boxes[chip];
        paintBox(painter, box, colours.side, colours.line, 4);
        paintText(painter, box.adjusted(6, 0, 2 - crossWidth, 0), toQString(chips_[chip]), font(),
                  colours.text);
        paintMark(painter, Mark::Cross, QPointF(box.right() - crossWidth / 2.0 + 1, QRectF(box).center().y()),
                  colours.dimText);
    }
}

void ChipsControl::resizeEvent(QResizeEvent* /*event*/)
{
    rearrange();
}

void ChipsControl::mousePressEvent(QMouseEvent* event)
{
    input_->setFocus();
    for (std::size_t chip = 0; chip < chips_.size(); ++chip) {
        const QRect box = chipRect(chip);
        if (!box.contains(event->pos()))
            continue;
        const std::size_t item = chip < inputPlace_ ? chip : chip + items().size() - chips_.size();
        setChips(items());
        reopen(item);
        if (event->pos().x() > box.right() - crossWidth) {
            setChips(chips_);
            sink().apply(settingItems());
        }
        return;
    }
}

bool ChipsControl::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool goesBack = (key == Qt::Key_Backspace && input_->text().isEmpty()) ||
                          (key == Qt::Key_Left && input_->cursorPosition() == 0);
    if (!goesBack || inputPlace_ == 0)
        return false;
    const std::size_t previous = inputPlace_ - 1;
    setChips(items());
    reopen(previous);
    return true;
}

} // namespace widgets
