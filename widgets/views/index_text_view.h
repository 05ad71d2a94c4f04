#pragma once

#include "skills/analysis/library_report.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace widgets {

/// Index entries as the agent sends them, with what it cuts or drops struck through.
class IndexTextView : public QPlainTextEdit {
public:
    struct Piece {
        enum class Kind { Sent, Name, Lost };
        Kind kind;
        QString text;
        bool operator==(const Piece&) const = default;
    };
    using Entry = std::vector<Piece>;

    /// Safe on any thread.
    static Entry markEntry(const skills::LibraryReport& report, const skills::LibraryCost& cost,
                           std::size_t place);

    IndexTextView();
    void showEntries(std::vector<Entry> entries);
    void scrollToEntry(std::size_t place);

protected:
    void changeEvent(QEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    void write();
    void writeUpTo(std::size_t count);

    std::vector<Entry> entries_;
    std::vector<int> starts_; // the position of each entry written so far
    QTimer batchTimer_;
};

} // namespace widgets
