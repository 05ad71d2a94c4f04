// Input: a stream of bytes. How it is cut into parts changes no message, and the server answers each line at
// most once, as JSON-RPC says.

#include "skills/remote/mcp_framing.h"
#include "skills/serving/mcp_server.h"
#include "tests/fuzz/target.h"

namespace tests {
namespace {

template <class Framer>
std::vector<std::string> framedInParts(Framer framer, std::string_view input, std::size_t size)
{
    std::vector<std::string> messages;
    for (std::size_t at = 0; at < input.size(); at += size)
        std::ranges::move(framer.feed(input.substr(at, size)), std::back_inserter(messages));
    return messages;
}

void fuzzMcpFraming(std::string_view input)
{
    constexpr std::size_t limit = 400;
    const std::size_t size = 1 + input.size() % 7;
    const std::vector<std::string> lines = skills::LineFramer(limit).feed(input);
    require(lines == framedInParts(skills::LineFramer(limit), input, size), "parts give the same lines");
    require(skills::EventFramer().feed(input) == framedInParts(skills::EventFramer(), input, size),
            "parts give the same events");

    static int answers = 0;
    static skills::McpServer server({.roots = {EXAMPLE_LIBRARY_PATH}}, {}, [](const QJsonObject& message) {
        require(message.contains("result") + message.contains("error") + message.contains("method") == 1,
                "a message is of one kind");
        ++answers;
    });
    for (const std::string& line : lines) {
        answers = 0;
        server.receive(QByteArray::fromStdString(line));
        require(line.size() <= limit && answers <= 1, "a line is bounded, and answered at most once", line);
    }
}

} // namespace

FUZZ_TARGET(fuzzMcpFraming)

} // namespace tests
