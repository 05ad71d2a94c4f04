#include "app/cli/options.h"
#include "skills/base/failure.h"
#include "skills/files/tree/disk_tree.h"

#include <QFile>

namespace cli {
namespace {

using namespace skills;

std::string readStream(const std::string& path)
{
    QFile stream(toQString(path));
    if (!(path == "-" ? stream.open(stdin, QIODevice::ReadOnly) : stream.open(QIODevice::ReadOnly)))
        throw Failure(Tr::tr("Cannot read %1: %2.").arg(toQString(path), stream.errorString()));
    std::string text;
    for (QByteArray chunk; !(chunk = stream.read(1 << 16)).isEmpty();) {
        if (text.size() > limits::countedFileBytes)
            throw Failure(Tr::tr("Cannot count %1: it is larger than %2 MiB.")
                              .arg(toQString(path))
                              .arg(limits::countedFileBytes >> 20));
        text.append(chunk.constData(), static_cast<std::size_t>(chunk.size()));
    }
    return text;
}

std::string readText(const std::string& path)
{
    // A shell's `<(command)` arrives as a pipe under /dev.
    const bool isStream = path == "-" || path.starts_with("/dev/fd/") || path == "/dev/stdin";
    FileContents contents =
        isStream ? FileContents{readStream(path)} : DiskTree(limits::countedFileBytes).read(path);
    if (!contents.ok())
        throw Failure(Tr::tr("Cannot read %1: %2.").arg(toQString(path), contents.error));
    if (const auto bad = firstBadUtf8(contents.bytes)) {
        throw Failure(Tr::tr("Cannot count %1, line %2. %3")
                          .arg(toQString(path), QString::number(PositionFinder(contents.bytes).at(*bad).line),
                               describeEncoding(encodingOf(contents.bytes))));
    }
    return std::move(contents.bytes);
}

struct TokensOptions {
    std::vector<std::string> files;
    TokenizerOption tokenizer;
    FormatOption format;
};

Exit runTokens(const TokensOptions& options)
{
    const Tokenizer tokenizer = options.tokenizer.orElse(Tokenizer::Claude5);
    const QString id = toQString(tokenizerId(tokenizer));
    Exit exit = Exit::Fine;
    Tokens total = 0;
    QJsonArray rows;
    Table table({Table::Align::Right, Table::Align::Left});
    table.addRow({id, Tr::tr("FILE")});
    for (const std::string& path : options.files) {
        try {
            const Tokens tokens = countTokens(readText(path), tokenizer);
            total += tokens;
            if (options.format.isJson())
                rows.append(QJsonObject{{"path", toQString(path)}, {"tokens", static_cast<qint64>(tokens)}});
            else
                table.addRow({grouped(tokens), toQString(path)});
        } catch (const Failure& failure) {
            printError(failure.what());
            exit = Exit::CouldNotRun;
        } catch (const std::bad_alloc&) {
            printError(
                Tr::tr("Cannot count %1: there is not enough memory.").arg(toQString(path)).toStdString());
            exit = Exit::CouldNotRun;
        }
    }
    if (options.files.size() > 1)
        table.addRow({grouped(total), Tr::tr("total")});
    if (options.format.isJson())
        printJson({{"tokenizer", id}, {"files", rows}, {"total", static_cast<qint64>(total)}});
    else if (options.files.size() > 1 || exit == Exit::Fine)
        table.print();
    return exit;
}

} // namespace

Run defineTokens(CLI::App& command)
{
    const auto options = std::make_shared<TokensOptions>();
    command.add_option("FILE", options->files, "Files to count; - is standard input")->required();
    options->tokenizer.declare(command);
    options->format.declare(command);
    return [options] { return runTokens(*options); };
}

} // namespace cli
