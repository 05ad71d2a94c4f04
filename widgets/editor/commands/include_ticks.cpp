#include "widgets/editor/commands/include_ticks.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/files/tree/disk_tree.h"

#include <QListWidget>

namespace widgets {

using namespace skills;

IncludeTicks::IncludeTicks(FormDialog& dialog, const SkillLocation& skill, const ShippingOptions& options)
    : list_(new QListWidget(&dialog))
{
    list_->setObjectName("included");
    list_->viewport()->setAutoFillBackground(false);
    list_->hide();
    std::vector<LeftOut> leftOut;
    try {
        leftOut = listShippedFiles(DiskTree(), skill, options).leftOut;
    } catch (const Failure&) {
        // The dialog's own work meets the same failure, and shows it.
        return;
    }
    for (const LeftOut& out : leftOut) {
        if (!out.canBeIncluded())
            continue;
        auto* item = new QListWidgetItem(out.describe(), list_);
        item->setData(Qt::UserRole, toQString(out.name));
        item->setCheckState(Qt::Unchecked);
    }
    if (list_->count() == 0)
        return;
    list_->setFixedHeight(std::min(list_->count(), 4) * list_->sizeHintForRow(0) + 2 * list_->frameWidth() +
                          4);
    dialog.addInput(Tr::tr("Also include"), list_);
    list_->show();
    QObject::connect(list_, &QListWidget::itemChanged, &dialog, &FormDialog::inputChanged);
}

std::vector<std::string> IncludeTicks::ticked() const
{
    std::vector<std::string> names;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked)
            names.push_back(list_->item(row)->data(Qt::UserRole).toString().toStdString());
    }
    return names;
}

} // namespace widgets
