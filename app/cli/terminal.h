#pragma once

#include "skills/base/text.h"
#include "skills/base/tr.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>

namespace cli {

using skills::Tr;

enum class Colour { None, Bold, Dim, Red, Yellow, Blue, Green };

/// Users' text made safe for a terminal and kept on one line: control characters are spelt out.
std::string printable(std::string_view text);
/// Colours text if standard output is a terminal and NO_COLOR is not set.
std::string coloured(const std::string& text, Colour colour);

void printLine(std::string_view line);
void printLine(const QString& line, Colour colour = Colour::None);
/// Prints each non-empty line after `prefix`.
void printLines(const QString& text, const QString& prefix = {});
/// The same on standard error.
void printErrors(const QString& text);
/// Prints multi-line text: unchanged to a pipe or a file, and with control characters escaped to a terminal.
void printDocument(std::string_view text);
void printJson(const QJsonObject& object);
void printError(std::string_view message);
/// Throws Failure if the output could not be written.
void finishOutput();

/// Columns as wide as their widest cell. The first row is the heading.
class Table {
public:
    enum class Align { Left, Right };

    explicit Table(std::vector<Align> columns) : columns_(std::move(columns)) {}

    void addRow(const QStringList& cells);
    void print() const;

private:
    std::vector<Align> columns_;
    std::vector<std::vector<std::string>> rows_;
};

/// Shows a count of skills on standard error, if that is a terminal and the work takes long.
class Progress {
public:
    Progress() { clock_.start(); }
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    void step();

private:
    QElapsedTimer clock_;
    std::size_t done_ = 0;
    bool isShown_ = false;
};

} // namespace cli
