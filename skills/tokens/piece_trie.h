#pragma once

#include <QtEndian>

#include <bit>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace skills {

/// A Claude vocabulary as a trie inside an open hash table. A slot holds its parent's number and the byte
/// that leads to it, so a step costs one probe and the table needs no pointers.
class PieceTrie {
public:
    // The markers are bytes that UTF-8 never uses.
    static constexpr char wordBegin = '\xf8';
    static constexpr char wordEnd = '\xf9';
    static constexpr char shift = '\xfa';
    static constexpr char caps = '\xfb';

    explicit PieceTrie(std::string_view table)
        : slots_(table.data()), mask_(static_cast<std::uint32_t>(table.size() / 4 - 1))
    {
    }

    /// Calls `found(length)` for each piece that `text` starts with.
    template <class Found>
    void forEachPrefix(std::string_view text, Found found) const
    {
        std::uint32_t node = root();
        for (std::size_t i = 0; i < text.size(); ++i) {
            node = find(edge(node, text[i]));
            const std::uint32_t value = slot(node);
            if (value == 0)
                return;
            if ((value & endsPiece) != 0)
                found(i + 1);
        }
    }

    static std::string build(const std::vector<std::string>& pieces)
    {
        std::set<std::string_view> prefixes;
        for (const std::string_view piece : pieces) {
            for (std::size_t length = 1; length <= piece.size(); ++length)
                prefixes.insert(piece.substr(0, length));
        }
        std::string table(std::bit_ceil(prefixes.size() * 3) * 4, '\0');
        const PieceTrie trie(table);
        for (const std::string& piece : pieces) {
            std::uint32_t node = trie.root();
            for (std::size_t i = 0; i < piece.size(); ++i) {
                const std::uint32_t key = edge(node, piece[i]);
                node = trie.find(key);
                qToLittleEndian<quint32>(trie.slot(node) | key | (i + 1 == piece.size() ? endsPiece : 0),
                                         &table[std::size_t{node} * 4]);
            }
        }
        return table;
    }

private:
    static constexpr std::uint32_t endsPiece = 1U << 31;

    static std::uint32_t edge(std::uint32_t parent, char byte)
    {
        return (parent + 1) << 8 | static_cast<unsigned char>(byte);
    }

    std::uint32_t root() const { return mask_ + 1; }
    std::uint32_t slot(std::uint32_t at) const
    {
        return qFromLittleEndian<quint32>(slots_ + std::size_t{at} * 4);
    }

    /// The slot that holds `key`, or the empty one where it would go.
    std::uint32_t find(std::uint32_t key) const
    {
        auto at = static_cast<std::uint32_t>((key * std::uint64_t{0x9e3779b97f4a7c15}) >> 40) & mask_;
        while (slot(at) != 0 && (slot(at) & ~endsPiece) != key)
            at = (at + 1) & mask_;
        return at;
    }

    const char* slots_;
    std::uint32_t mask_;
};

} // namespace skills
