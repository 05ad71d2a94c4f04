#include "skills/document/skill_document.h"

#include "skills/base/tr.h"

namespace skills {

SkillDocument::SkillDocument(std::string bytes, Layout layout)
    : text_(std::move(bytes)), encoding_(encodingOf(text_))
{
    if (encoding_ != Encoding::Utf8) {
        const auto badByte = firstBadUtf8(text_);
        wasValidUtf8_ = !badByte;
        firstBadByte_ = std::min(badByte.value_or(text_.size()), text_.find('\0'));
        text_ = toValidUtf8(text_);
    }
    const Span whole{text_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0, text_.size()};
    frame_ = layout == Layout::Framed
                 ? findFrame(text_)
                 : Frame{.state = Frame::State::Closed, .yaml = whole, .bodyBegin = whole.end};
    yaml_ = std::make_shared<const YamlDocument>(parseYaml(yamlText()));
}

std::shared_ptr<const YamlDocument> SkillDocument::parse(std::string_view yaml) const
{
    return yaml == yamlText() ? yaml_ : std::make_shared<const YamlDocument>(parseYaml(yaml));
}

SkillDocument::Encoding encodingOf(std::string_view bytes)
{
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
        return SkillDocument::Encoding::Utf16;
    if (contains(bytes, '\0'))
        return SkillDocument::Encoding::Binary;
    return firstBadUtf8(bytes) ? SkillDocument::Encoding::BadUtf8 : SkillDocument::Encoding::Utf8;
}

QString describeEncoding(SkillDocument::Encoding encoding)
{
    switch (encoding) {
    case SkillDocument::Encoding::Utf8:
        break;
    case SkillDocument::Encoding::BadUtf8:
        return Tr::tr("The file is not valid UTF-8.");
    case SkillDocument::Encoding::Utf16:
        return Tr::tr("The file is saved as UTF-16, not UTF-8.");
    case SkillDocument::Encoding::Binary:
        return Tr::tr("The file is binary, not UTF-8 text: it holds NUL bytes.");
    }
    return {};
}

} // namespace skills
