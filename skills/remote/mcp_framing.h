// Cutting a stream of bytes, which comes in parts of any size, into messages.
#pragma once

#include <string>
#include <vector>

namespace skills {

/// Splits a stream into lines. A line past the limit is truncated, and so fails to parse.
class LineFramer {
public:
    explicit LineFramer(std::size_t limit) : limit_(limit) {}

    /// The lines that this part completes, without their endings.
    std::vector<std::string> feed(std::string_view part);

private:
    std::size_t limit_;
    std::string line_;
};

/// Server-sent events. The caller bounds the stream.
class EventFramer {
public:
    /// The data of the events that this part completes.
    std::vector<std::string> feed(std::string_view part);

private:
    LineFramer lines_{std::string::npos};
    std::string data_;
};

} // namespace skills
