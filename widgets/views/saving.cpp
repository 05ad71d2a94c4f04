#include "widgets/views/saving.h"

#include "skills/base/tr.h"
#include "widgets/controls/prompts.h"

#include <QPointer>

namespace widgets {

using skills::Tr;

bool saveDocuments(QWidget* parent, Workspace& workspace, const std::vector<Document*>& documents)
{
    // Uses QPointer, since the workspace may close documents while a dialog is open.
    for (const QPointer<Document>& document : QList<QPointer<Document>>(documents.begin(), documents.end())) {
        if (!document || !document->isModified())
            continue;
        document->checkDisk();
        if (document->conflict() != Document::Conflict::None) {
            const QString name = workspace.source().shortPath(document->path());
            const bool isGone = document->conflict() == Document::Conflict::Removed;
            const int answer = ask(
                parent,
                (isGone ? Tr::tr("%1 has been removed from the disk.") : Tr::tr("%1 has changed on disk."))
                    .arg(name),
                isGone
                    ? Tr::tr("Saving creates it again.")
                    : Tr::tr("Saving replaces that change with your text. Cancel to compare the two first."),
                {isGone ? Tr::tr("Save") : Tr::tr("Overwrite")}, DefaultAnswer::Cancel);
            if (answer != 0 || !document || !attempt(parent, [&] { document->keepMine(); }))
                return false;
        }
        if (!attempt(parent, [&] { document->save(); }))
            return false;
    }
    return true;
}

bool settleEdits(QWidget* parent, Workspace& workspace, std::vector<Document*> documents)
{
    constexpr qsizetype mostNames = 10;
    std::erase_if(documents, [](const Document* document) { return !document->isModified(); });
    if (documents.empty())
        return true;
    QStringList names;
    for (const Document* document : documents)
        names << workspace.source().shortPath(document->path());
    const int answer = ask(parent,
                           skills::counted(names.size(), Tr::tr("Save the changes to this file?"),
                                           Tr::tr("Save the changes to these %1 files?")),
                           names.mid(0, mostNames).join('\n') + (names.size() > mostNames ? "\n…" : ""),
                           {Tr::tr("Save"), Tr::tr("Discard")});
    return answer == 1 || (answer == 0 && saveDocuments(parent, workspace, documents));
}

} // namespace widgets
