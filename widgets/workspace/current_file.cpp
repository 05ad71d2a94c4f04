#include "widgets/workspace/current_file.h"

#include "skills/files/tree/disk_tree.h"
#include "skills/formats/markdown/markdown_structure.h"
#include "skills/inspection/link_targets.h"

namespace widgets {

using namespace skills;

CurrentFile::CurrentFile(Workspace& workspace) : workspace_(workspace)
{
    connect(this, &CurrentFile::switched, this, &CurrentFile::resultsChanged, Qt::QueuedConnection);
    connect(&workspace, &Workspace::changed, this, &CurrentFile::resultsChanged);
    connect(&workspace.documents(), &Documents::edited, this, [this](const Document* document) {
        if (document == document_)
            emit edited();
    });
    connect(&workspace.documents(), &Documents::moved, this, [this](const Document* document) {
        if (document == document_)
            emit switched();
    });
    connect(&workspace.documents(), &Documents::aboutToClose, this, [this](const Document* document) {
        if (document != document_)
            return;
        document_ = nullptr;
        emit switched();
    });
}

std::optional<std::size_t> CurrentFile::skill() const
{
    return document_ ? workspace_.ownerOf(document_->path()) : std::nullopt;
}

const SkillLocation* CurrentFile::location() const
{
    const auto number = skill();
    return number ? &workspace_.skills()[*number]->skill.location : nullptr;
}

std::vector<Finding> CurrentFile::findings() const
{
    const auto number = skill();
    return number && workspace_.snapshot() ? workspace_.snapshot()->report->findingsOf(*number)
                                           : std::vector<Finding>();
}

bool CurrentFile::isAnalysed() const
{
    if (!document_ || !workspace_.snapshot())
        return false;
    const OverlayTree::Texts& unsaved = workspace_.snapshot()->unsaved;
    const auto analysed = unsaved.find(document_->path());
    return analysed != unsaved.end() ? *analysed->second == *document_->text() : !document_->isModified();
}

void CurrentFile::open(const std::string& path)
{
    if (document_ && document_->path() == path)
        return;
    document_ = &workspace_.openFile(path);
    emit switched();
    for (Document* other : workspace_.documents().all()) {
        if (other != document_ && !other->hasHistory() && workspace_.ownerOf(other->path()) != skill())
            workspace_.documents().close(*other);
    }
}

bool CurrentFile::follow(const QString& target)
{
    const auto local = localTarget(target.toStdString());
    const SkillLocation* own = location();
    if (!local || own == nullptr)
        return false;
    const DiskTree disk;
    std::string path = local->path.empty() ? document_->path()
                                           : normalPath(joinPath(parentOf(document_->path()), local->path));
    const std::string_view from =
        document_->path() == own->path ? "" : pathBelow(document_->path(), own->folder());
    if (const auto file =
            local->path.empty() ? std::nullopt : LinkTargets(disk, *own).find(from, local->path))
        path = normalPath(own->pathOf(*file));
    if (disk.entry(path).kind == FileKind::Folder)
        path = joinPath(path, skillFileName);
    if (!workspace_.ownerOf(path) || disk.entry(path).kind != FileKind::File)
        return false;
    emit workspace_.placeWanted({.path = path, .anchor = local->anchor});
    return true;
}

} // namespace widgets
