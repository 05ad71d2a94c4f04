#pragma once

#include "widgets/theme/theme.h"

#include <QSettings>

class QMenu;

namespace widgets {

/// The theme, the size of text and the language, as the user has chosen them.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// Applies the stored settings.
    Appearance(const Theme& theme, QSettings& settings);

    void addCommands(QMenu& menu);
    /// Applies the stored text size and language. They affect only widgets created afterwards.
    void applyText() const;

signals:
    /// The text size or language has changed, so the widgets must be rebuilt.
    void textChanged();

private:
    void applyTheme() const;
    void addChoices(QMenu& menu, const char* key, const QList<std::pair<QString, QString>>& choices,
                    const std::function<void()>& follow);
    int textPercent() const;

    const Theme& theme_;
    QSettings& settings_;
};

} // namespace widgets
