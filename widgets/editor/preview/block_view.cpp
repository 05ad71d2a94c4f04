#include "widgets/editor/preview/block_view.h"

#include "widgets/controls/label.h"
#include "widgets/theme/colours.h"
#include "widgets/theme/fonts.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace widgets {
namespace {

constexpr int sideMargin = 24;

QString styleSheetForBlocks()
{
    const Colours& colours = Colours::current();
    const qreal size = fonts::scaled(1).pointSizeF();
    return QString("p { margin: 0; line-height: 115% } .item { line-height: 115%; padding-top: 2px } .marker "
                   "{ padding: 2px 6px 0 0; color: %1 }"
                   ".h1 { font-size: %5pt; font-weight: 600 } .h2 { font-size: %6pt; font-weight: 600 } .h3 "
                   "{ font-weight: 600 }"
                   "a { color: %2; text-decoration: none } blockquote { color: %1; margin: 0 0 0 16px } .alt "
                   "{ color: %1 }"
                   "code, pre { font-family: '%8'; font-size: %7pt } pre { white-space: pre-wrap; margin: 0 "
                   "} code, .code, th { background-color: %3 }"
                   ".grid { border-collapse: collapse } .cell { padding: 6px 8px; border-bottom: 1px solid "
                   "%4 } th { font-weight: 600 }")
        .arg(colours.dimText.name(), colours.accentText.name(), colours.side.name(), colours.line.name())
        .arg(size * 1.6)
        .arg(size * 1.2)
        .arg(size * 0.94)
        .arg(fonts::code().family());
}

} // namespace

BlockView::BlockView()
{
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setMouseTracking(true);
}

void BlockView::setBlocks(std::vector<PreviewBlock> blocks, ImagesByTarget images)
{
    const bool hasSameImages = images.size() == images_.size();
    images_ = std::move(images);
    std::vector<Item> old = std::exchange(items_, {});
    const auto isSame = [](const PreviewBlock& block, const Item& item) {
        return block.html == item.block.html && block.images == item.block.images;
    };
    const auto sameAtStart = static_cast<std::size_t>(
        std::mismatch(blocks.begin(), blocks.end(), old.begin(), old.end(), isSame).first - blocks.begin());
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        // Blocks before the edit are matched from the start, and those after it from the end. With no match,
        // the unsigned index wraps around and is out of range.
        const std::size_t match = i < sameAtStart ? i : i + old.size() - blocks.size();
        const bool isKept = match < old.size() && isSame(blocks[i], old[match]);
        Item& item = items_.emplace_back(isKept ? std::exchange(old[match], {}) : Item{});
        item.block = std::move(blocks[i]);
        if (!isKept)
            item.height = static_cast<int>(1 + item.block.html.size() / 140 + item.block.html.count('\n')) *
                              fontMetrics().lineSpacing() +
                          item.block.spaceAbove;
    }
    fitScrollBar();
    if (sameAtStart < std::max(items_.size(), old.size()) || !hasSameImages)
        viewport()->update();
}

void BlockView::showLine(int line)
{
    const auto after =
        std::ranges::upper_bound(items_, line, {}, [](const Item& item) { return item.block.line; });
    if (after == items_.begin())
        return verticalScrollBar()->setValue(0);
    // Lays out the blocks above first, since scrolling needs their real heights and not estimates.
    auto above = after;
    for (int filled = 0; above != items_.begin() && filled < 2 * viewport()->height();
         filled += above->height)
        layOut(*--above);
    const Item& item = *(after - 1);
    const int top = std::accumulate(items_.begin(), after - 1, 0,
                                    [](int sum, const Item& earlier) { return sum + earlier.height; });
    const int lines = std::max(1, (after != items_.end() ? after->block.line : line + 1) - item.block.line);
    const int y = top + item.height * (line - item.block.line) / lines;
    const int room = viewport()->height() / 5;
    fitScrollBar();
    verticalScrollBar()->setValue(
        std::clamp(verticalScrollBar()->value(), y + room - viewport()->height(), y - room));
}

QString BlockView::visibleText()
{
    QStringList texts;
    forEachInView([&](QTextDocument& page, QPoint) { texts << page.toPlainText().trimmed(); });
    return texts.join('\n');
}

void BlockView::layOut(Item& item) const
{
    if (item.page)
        return;
    const int width = std::max(100, viewport()->width() - sideMargin - 12);
    item.page = std::make_unique<QTextDocument>();
    item.page->setUndoRedoEnabled(false);
    item.page->setDefaultFont(font());
    item.page->setDocumentMargin(0);
    item.page->setDefaultStyleSheet(styleSheetForBlocks());
    // Every image gets a resource, so that Qt never tries to load one itself.
    for (int i = 0; i < item.block.images.size(); ++i) {
        QImage image = images_.value(item.block.images[i]);
        if (image.isNull()) {
            image = QImage(8, 8, QImage::Format_RGB32);
            image.fill(Colours::current().onDemand);
        }
        if (image.width() > width)
            image = image.scaledToWidth(width, Qt::SmoothTransformation);
        item.page->addResource(QTextDocument::ImageResource, QUrl(QString("image:%1").arg(i)), image);
    }
    item.page->setHtml(item.block.html);
    item.page->setTextWidth(width);
    item.height = qCeil(item.page->size().height()) + item.block.spaceAbove;
}

void BlockView::forgetLayout()
{
    for (Item& item : items_)
        item.page.reset();
    viewport()->update();
}

void BlockView::forEachInView(const std::function<void(QTextDocument&, QPoint)>& visit)
{
    int top = -verticalScrollBar()->value();
    for (Item& item : items_) {
        if (top + item.height > 0 && top < viewport()->height()) {
            layOut(item);
            visit(*item.page, {sideMargin, top + item.block.spaceAbove});
        } else if (top + item.height < -4 * viewport()->height() || top > 4 * viewport()->height()) {
            item.page.reset();
        }
        top += item.height;
    }
}

void BlockView::fitScrollBar()
{
    const int total = std::accumulate(items_.begin(), items_.end(), sideMargin,
                                      [](int sum, const Item& item) { return sum + item.height; });
    verticalScrollBar()->setRange(0, std::max(0, total - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

void BlockView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = palette();
    forEachInView([&](QTextDocument& page, QPoint origin) {
        painter.setTransform(QTransform::fromTranslate(origin.x(), origin.y()));
        context.clip = viewport()->rect().translated(-origin);
        page.documentLayout()->draw(&painter, context);
    });
    fitScrollBar();
}

void BlockView::resizeEvent(QResizeEvent* /*event*/)
{
    forgetLayout();
}

void BlockView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        forgetLayout();
    QAbstractScrollArea::changeEvent(event);
}

QString BlockView::linkAt(QPoint point)
{
    QString link;
    forEachInView([&](QTextDocument& page, QPoint origin) {
        if (QRectF(origin, page.size()).contains(point))
            link = page.documentLayout()->anchorAt(point - origin);
    });
    return QUrl::fromPercentEncoding(link.toUtf8());
}

void BlockView::mouseMoveEvent(QMouseEvent* event)
{
    const QString link = linkAt(event->pos());
    viewport()->setCursor(link.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    viewport()->setToolTip(plainToolTip(link));
}

void BlockView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const QString link = linkAt(event->pos()); event->button() == Qt::LeftButton && !link.isEmpty())
        emit linkClicked(link);
}

void BlockView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    menu.addAction(tr("Copy the text in view"), this,
                   [this] { QGuiApplication::clipboard()->setText(visibleText()); });
    menu.exec(event->globalPos());
}

} // namespace widgets
