#pragma once

#include "skills/document/frame.h"
#include "skills/formats/yaml/yaml.h"

#include <memory>

namespace skills {

/// The text of a SKILL.md or a command, with its frontmatter found and parsed once.
class SkillDocument {
public:
    enum class Encoding { Utf8, BadUtf8, Utf16, Binary };

    /// A card (agents/openai.yaml) is all YAML, and is edited like frontmatter.
    enum class Layout { Framed, OnlyYaml };

    explicit SkillDocument(std::string bytes, Layout layout = Layout::Framed);

    /// Valid UTF-8: bad bytes have become U+FFFD, as they do in most agents.
    const std::string& text() const { return text_; }
    Encoding encoding() const { return encoding_; }
    bool wasValidUtf8() const { return wasValidUtf8_; }
    std::size_t firstBadByte() const { return firstBadByte_; }

    const Frame& frame() const { return frame_; }
    std::string_view yamlText() const { return frame_.yaml.of(text_); }
    /// Its spans count from the start of `yamlText()`.
    const YamlDocument& yaml() const { return *yaml_; }
    const YamlNode& fields() const { return yaml_->root; }
    std::string_view body() const { return std::string_view(text_).substr(frame_.bodyBegin); }

    /// Turns a span of the YAML into one of the file.
    Span inFile(Span span) const { return span.shifted(frame_.yaml.begin); }

    /// Parses the text that an agent takes to be the frontmatter. That is nearly always `yamlText()`, whose
    /// result is reused.
    std::shared_ptr<const YamlDocument> parse(std::string_view yaml) const;

private:
    std::string text_;
    Encoding encoding_ = Encoding::Utf8;
    bool wasValidUtf8_ = true;
    std::size_t firstBadByte_ = 0;
    Frame frame_;
    std::shared_ptr<const YamlDocument> yaml_;
};

SkillDocument::Encoding encodingOf(std::string_view bytes);

/// Why a file in this encoding cannot be edited, as a sentence; empty for UTF-8.
QString describeEncoding(SkillDocument::Encoding encoding);

} // namespace skills
