#include "widgets/editor/panels/outline_table.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "widgets/controls/parts.h"
#include "widgets/views/table.h"

#include <QScrollBar>

namespace widgets {

using namespace skills;

OutlineTable::OutlineTable(CurrentFile& current)
    : current_(current), table_(makeTable(tr("Outline"), {tr("Section"), tr("Tokens"), tr("Share")}, {1, 2}))
{
    table_->setObjectName("outline");
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    setLayout(row({table_}));
    connect(&current, &CurrentFile::switched, this, &OutlineTable::measure);
    connect(&current, &CurrentFile::edited, this, &OutlineTable::measure);
    connect(&current.workspace(), &Workspace::viewpointChanged, this, &OutlineTable::measure);
    const auto goTo = [this](const QTreeWidgetItem& item) {
        if (const Document* document = current_.document())
            emit current_.workspace().placeWanted(
                {document->path(), Position{item.data(0, Qt::UserRole).toInt()}});
    };
    onRowChosen(*table_, goTo);
    connect(table_, &QWidget::customContextMenuRequested, this, [this, goTo](QPoint point) {
        if (const QTreeWidgetItem* item = table_->currentItem()) {
            goTo(*item);
            emit menuWanted(table_->viewport()->mapToGlobal(point));
        }
    });
}

void OutlineTable::showEvent(QShowEvent* /*event*/)
{
    list();
}

void OutlineTable::measure()
{
    const Document* document = current_.document();
    const SharedText text = document != nullptr && document->isMarkdown()
                                ? document->text()
                                : std::make_shared<const std::string>();
    const Viewpoint& viewpoint = current_.workspace().viewpoint();
    const auto work = [text, costing = viewpoint.costingFor(*viewpoint.agent),
                       isMain = document != nullptr && document->hasFields()](const JobRunner::Outdated&) {
        const Frame frame = findFrame(*text);
        Outline outline = outlineOf(*text, frame.isClosed() ? frame.bodyBegin : 0, costing);
        if (!isMain)
            outline.firstLineLost.reset();
        return outline;
    };
    runner_.run(work, [this](Outline outline) {
        outline_ = std::move(outline);
        if (isVisible())
            list();
        emit changed();
    });
}

void OutlineTable::list()
{
    constexpr std::size_t mostRows = 2000;
    refill(*table_, tr("No sections. Start a line with # to make one."), [&] {
        for (const OutlineSection& section :
             std::span(outline_.sections).first(std::min(outline_.sections.size(), mostRows))) {
            const QString title =
                QString(section.heading.level - 1, QChar(0x2003)) + excerpt(section.heading.title, 120);
            addTableRow(*table_, {title, grouped(section.tokens),
                                  tr("%1%").arg(100 * section.tokens / std::max<Tokens>(outline_.tokens, 1))})
                ->setData(0, Qt::UserRole, section.line);
        }
    });
}

} // namespace widgets
