#pragma once

#include "widgets/workspace/current_file.h"

#include <QWidget>

class QTabBar;

namespace widgets {

/// The open files of the current skill, with a dot on those that are not saved.
class FileTabs : public QWidget {
    Q_OBJECT

public:
    explicit FileTabs(CurrentFile& current);

    /// Closes a bundled file, after asking about its edits.
    void closeCurrent();

private:
    void refresh();
    void close(int tab);
    std::string pathOf(int tab) const;

    CurrentFile& current_;
    QTabBar* tabs_;
};

} // namespace widgets
