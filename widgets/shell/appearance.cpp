#include "widgets/shell/appearance.h"

#include "skills/base/language.h"

#include <QActionGroup>
#include <QMenu>

namespace widgets {
namespace {

constexpr const char* themeKey = "view/theme";
constexpr const char* languageKey = "view/language";
constexpr const char* textSizeKey = "view/textPercent";

} // namespace

Appearance::Appearance(const Theme& theme, QSettings& settings) : theme_(theme), settings_(settings)
{
    applyTheme();
    applyText();
}

void Appearance::applyTheme() const
{
    const QString chosen = settings_.value(themeKey).toString();
    theme_.choose(chosen == "light"  ? ThemeChoice::Light
                  : chosen == "dark" ? ThemeChoice::Dark
                                     : ThemeChoice::System);
}

void Appearance::applyText() const
{
    const QString language = settings_.value(languageKey, "system").toString();
    skills::speak(language == "system" ? skills::systemLanguage() : QLocale(language));
    theme_.scaleText(textPercent());
}

int Appearance::textPercent() const
{
    return std::clamp(settings_.value(textSizeKey, 100).toInt(), 80, 160);
}

void Appearance::addCommands(QMenu& menu)
{
    addChoices(*menu.addMenu(tr("Theme")), themeKey,
               {{"system", tr("As the System")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
               [this] { applyTheme(); });
    // Each language is listed under its native name, for users who cannot read the current one.
    addChoices(*menu.addMenu(tr("Language")), languageKey,
               {{"system", tr("As the System")}, {"en", "English"}, {"zh_CN", "简体中文"}},
               [this] { emit textChanged(); });

    QMenu* sizes = menu.addMenu(tr("Text Size"));
    const auto resizer = [this](int step) {
        return [this, step] {
            settings_.setValue(textSizeKey, step == 0 ? 100 : textPercent() + step);
            emit textChanged();
        };
    };
    sizes->addAction(tr("Larger"), sizes, resizer(10))
        ->setShortcuts({QKeySequence("Ctrl+="), QKeySequence("Ctrl++")});
    sizes->addAction(tr("Smaller"), QKeySequence::ZoomOut, sizes, resizer(-10));
    sizes->addAction(tr("As the System"), Qt::CTRL | Qt::Key_0, sizes, resizer(0));
}

void Appearance::addChoices(QMenu& menu, const char* key, const QList<std::pair<QString, QString>>& choices,
                            const std::function<void()>& follow)
{
    auto* group = new QActionGroup(&menu);
    for (const std::pair<QString, QString>& choice : choices) {
        QAction* action =
            group->addAction(menu.addAction(choice.second, &menu, [this, key, id = choice.first, follow] {
                settings_.setValue(key, id);
                follow();
            }));
        action->setCheckable(true);
        action->setChecked(settings_.value(key, "system") == choice.first);
    }
}

} // namespace widgets
