#include "skills/formats/csv.h"

#include "skills/base/text.h"

#include <QRegularExpression>

namespace skills {

std::string csvLine(std::span<const std::string> cells)
{
    static const QRegularExpression control("\\p{Cc}");
    std::vector<std::string> written;
    for (const std::string& text : cells) {
        std::string cell = excerpt(text, 30'000).replace(control, "\ufffd").toStdString();
        // A spreadsheet runs a cell that starts like a formula, even in quotes.
        if (cell.find_first_of("=+-@") == 0)
            cell.insert(0, "'");
        written.push_back(cell.find_first_of("\",;") == std::string::npos
                              ? cell
                              : '"' + replaced(cell, "\"", "\"\"") + '"');
    }
    return joined(written, ",");
}

} // namespace skills
