#include "widgets/workspace/documents.h"

namespace widgets {

Document& Documents::open(const std::string& path, Document::Kind kind)
{
    if (Document* known = find(path))
        return *known;
    Document* document = documents_.emplace_back(std::make_unique<Document>(path, kind)).get();
    connect(document, &Document::edited, this, [this, document] { emit edited(document); });
    connect(document, &Document::stateChanged, this, [this, document] { emit stateChanged(document); });
    return *document;
}

Document* Documents::find(const std::string& path) const
{
    const auto found = std::ranges::find(documents_, path, &Document::path);
    return found == documents_.end() ? nullptr : found->get();
}

std::vector<Document*> Documents::all() const
{
    std::vector<Document*> open;
    for (const auto& document : documents_)
        open.push_back(document.get());
    return open;
}

std::vector<Document*> Documents::modified() const
{
    std::vector<Document*> open = all();
    std::erase_if(open, [](const Document* document) { return !document->isModified(); });
    return open;
}

skills::OverlayTree::Texts Documents::unsavedTexts() const
{
    skills::OverlayTree::Texts texts;
    for (const Document* document : modified())
        texts[document->path()] = document->text();
    return texts;
}

void Documents::close(Document& document)
{
    emit aboutToClose(&document);
    std::erase_if(documents_, [&](const auto& open) { return open.get() == &document; });
}

void Documents::follow(const skills::ChangeSet& changes)
{
    for (Document* document : all()) {
        const std::string path = changes.destinationOf(document->path());
        const bool hasMoved = path != document->path();
        document->setPath(path);
        document->checkDisk();
        if (document->conflict() == Document::Conflict::Removed && !document->isModified())
            close(*document);
        else if (hasMoved)
            emit moved(document);
    }
}

void Documents::checkDisk()
{
    for (Document* document : all())
        document->checkDisk();
}

} // namespace widgets
