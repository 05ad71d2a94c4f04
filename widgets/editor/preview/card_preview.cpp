#include "widgets/editor/preview/card_preview.h"

#include "skills/base/tr.h"
#include "skills/document/card_fields.h"
#include "widgets/editor/preview/bundled_images.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/marks.h"

#include <QPainter>

namespace widgets {

using namespace skills;

CardPreview::CardPreview(CurrentFile& current) : current_(current)
{
    setObjectName("card");
    setAccessibleName(tr("Preview of the card"));
    connect(&current, &CurrentFile::edited, this, &CardPreview::refresh);
    connect(&current, &CurrentFile::resultsChanged, this, &CardPreview::refresh);
}

void CardPreview::refresh()
{
    const auto number = current_.skill();
    if (!number || current_.document()->kind() != Document::Kind::Card)
        return;
    const Skill& skill = current_.workspace().skills()[*number]->skill;
    const auto card = current_.document()->parsed();
    const auto valueOf = [&](std::string_view key) {
        return card->yaml().error ? nullptr : findYamlValue(card->fields(), cardPath(key));
    };
    const auto textOf = [&](std::string_view key, std::string_view otherwise = {}) {
        return valueOf(key) != nullptr && !valueOf(key)->text.empty() ? valueOf(key)->text
                                                                      : std::string(otherwise);
    };
    name_ = excerpt(textOf("interface.display_name", skill.name), 100);
    summary_ = excerpt(textOf("interface.short_description", skill.description), 200);
    colour_ = QColor(toQString(textOf("interface.brand_color")));
    if (const std::string icon =
            skill.location.pathOf(textOf("interface.icon_large", textOf("interface.icon_small")));
        std::exchange(iconPath_, icon) != icon)
        icon_ = readBundledImage(icon, std::string(skill.location.folder()));

    QStringList tools;
    if (const YamlNode* listed = valueOf("dependencies.tools")) {
        for (const YamlNode& tool : listed->items)
            tools << excerpt(tool.scalar("value").value_or("?"));
    }
    details_ =
        QStringList{excerpt(textOf("interface.default_prompt"), 300),
                    tools.isEmpty() ? QString() : tr("Needs %1.").arg(joinedWithAnd(tools)),
                    textOf("policy.allow_implicit_invocation") == "false" ? tr("Only a person can call it.")
                                                                          : tr("The model may choose it.")};
    details_.removeAll(QString());
    setAccessibleDescription((QStringList{name_, summary_} + details_).join('\n'));
    update();
}

void CardPreview::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = Colours::current();
    const int line = fontMetrics().height();
    const QRect tile(40, 36, 2 * line + 12, 2 * line + 12);
    const QRect title(tile.right() + 14, tile.top() + 4, width() - tile.right() - 54, line);
    const QRect below = fontMetrics().boundingRect(tile.left(), tile.bottom() + 16, width() - 80, height(),
                                                   Qt::TextWordWrap, details_.join("\n\n"));
    const QColor brand = colour_.isValid() ? colour_ : colours.onDemand;

    QPainter painter(this);
    paintBox(painter, QRect(QPoint(24, 20), QPoint(width() - 24, below.bottom() + 16)), colours.side,
             colours.line, 10);
    paintBox(painter, tile, brand, {}, 8);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QRect picture(QPoint(), icon_.size().scaled(tile.size() - QSize(8, 8), Qt::KeepAspectRatio));
    picture.moveCenter(tile.center());
    if (icon_.isNull())
        paintText(painter, tile, excerpt(name_.toStdString()).left(1), fonts::large(),
                  brand.lightness() > 150 ? Qt::black : Qt::white, Qt::AlignHCenter);
    else
        painter.drawImage(picture, icon_);
    paintText(painter, title, name_, fonts::strong(), colours.text);
    paintText(painter, title.translated(0, line + 4), summary_, font(), colours.dimText);
    painter.drawText(below.adjusted(0, 0, 2, 0), Qt::TextWordWrap, details_.join("\n\n"));
}

} // namespace widgets
