#pragma once

#include "skills/analysis/library_report.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/inspection/shipped_files.h"

#include <QJsonArray>
#include <QJsonObject>
#include <set>

namespace skills {

/// A library in MCP's terms: two tools, a resource and a prompt for each skill.
class ServedLibrary {
public:
    ServedLibrary(const AnalysisRequest& request, ShippingOptions shipping);

    const LibraryReport& report() const { return report_; }
    const QJsonArray& tools() const { return tools_; }
    const QJsonArray& resources() const { return resources_; }
    const QJsonArray& prompts() const { return prompts_; }

    /// A sentence on each skill that is not served, or is served only in part.
    const QStringList& omissions() const { return omissions_; }

    /// The whole SKILL.md, as it is now. For an unknown name it throws a Failure that lists the skills.
    QString load(const QString& name, bool isForModel) const;
    /// A bundled file, or SKILL.md. Both throw Failure.
    QString readForModel(const QString& name, const QString& path) const;
    std::string readFile(const QString& name, const QString& path) const;

private:
    /// A skill that is hidden from the model is found only if `isForModel` is false.
    const SkillLocation& find(const QString& name, bool isForModel) const;

    /// Adds the files that it leaves out to `omissions()`.
    std::vector<std::string> filesToOffer(const SkillLocation& skill);

    DiskTree disk_;
    ShippingOptions shipping_;
    QStringList omissions_;
    LibraryReport report_;
    std::map<QString, const Skill*> byName_;
    std::set<const Skill*> hidden_;
    QJsonArray tools_;
    QJsonArray resources_;
    QJsonArray prompts_;
};

} // namespace skills
