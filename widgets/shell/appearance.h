#pragma once

#include "widgets/theme/theme.h"

#include <QSettings>

class QMenu;

namespace widgets {

/// The theme, the size of text and the language, as the user has chosen them.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// Applies those that are stored.
    Appearance(const Theme& theme, QSettings& settings);

    void addCommands(QMenu& menu);
    /// Puts the stored size and language in force, for the widgets that are made next.
    void applyText() const;

signals:
    /// Another size or language has been chosen, for which the widgets must be made anew.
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
