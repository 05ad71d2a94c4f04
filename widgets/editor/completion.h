#pragma once

#include "widgets/editor/text/text_editor.h"
#include "widgets/workspace/current_file.h"

#include <QCompleter>
#include <QStringListModel>

namespace widgets {

/// Offers keys, tool names, bundled paths and anchors as they are typed.
class Completion : public QObject {
    Q_OBJECT

public:
    Completion(CurrentFile& current, TextEditor& editor);

    /// Unless `isAsked`, the list appears only once enough has been typed.
    void offer(bool isAsked);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Offer {
        QString typed;
        QStringList words;
    };

    Offer offerInFields(const QString& line) const;
    Offer offerInProse(const QString& line, bool isAsked) const;
    QStringList anchorsOf(const QString& target) const;
    void insert(const QString& word);

    CurrentFile& current_;
    TextEditor& editor_;
    QStringListModel words_;
    QCompleter completer_;
};

} // namespace widgets
