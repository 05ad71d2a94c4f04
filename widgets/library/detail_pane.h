#pragma once

#include "widgets/library/library_review.h"

#include <QTextBrowser>

namespace widgets {

/// All that the review says of the selected skill or, with none selected, of the library.
class DetailPane : public QTextBrowser {
    Q_OBJECT

public:
    explicit DetailPane(LibraryReview& review);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    QString aboutLibrary(const ReviewResults& results);
    QString aboutSkill(const ReviewResults& results, std::size_t skill);
    QString aboutOverlap(const skills::Review& review, const skills::Overlap& overlap, std::size_t skill);
    QString aboutChange(const skills::SkillChange& change);
    QString aboutFinding(const skills::Finding& finding);
    QString link(const QString& text, std::function<void()> action);
    QString linkTo(const std::string& path, int line);

    LibraryReview& review_;
    std::vector<std::function<void()>> actions_; // a link's URL is an index into this
};

} // namespace widgets
