#pragma once

#include "skills/tokens/byte_words.h"

#include <array>
#include <string>
#include <unordered_map>
#include <vector>

namespace skills {

/// Caches the token counts of stretches of text that no token can cross. Words repeat, so nearly every lookup
/// hits. Its size is bounded, and it is not thread-safe.
class StretchCache {
public:
    /// The count of `[begin, end)` in the `context` (0 to 15) that changes how it is marked.
    /// Bytes up to `limit` may be read.
    template <class Count>
    std::size_t count(const char* begin, const char* end, const char* limit, unsigned context, Count compute)
    {
        const auto size = static_cast<std::size_t>(end - begin);
        if (size > shortBytes) [[unlikely]]
            return countLong({begin, size}, context, compute);
        const std::size_t headSize = std::min<std::size_t>(size, 7);
        const std::uint64_t head = (loadWord(begin, limit) & firstBytes(headSize)) | (size << 4 | context)
                                                                                         << 56;
        const std::uint64_t tail = loadWord(begin + headSize, limit) & firstBytes(size - headSize);
        Bucket& bucket = buckets_[mixBits(head + tail * 0xff51afd7ed558ccd) >> (64 - bucketBits_)];
        for (const Entry& entry : bucket) {
            if (entry.head == head && (entry.tailAndCount & firstBytes(7)) == tail) [[likely]]
                return entry.tailAndCount >> 56;
        }
        const std::size_t tokens = compute(std::string_view(begin, size), context);
        // The first slot is never evicted, since common words tend to appear early.
        bucket[bucket[0].head == 0 ? 0 : 1] = {head, tail | tokens << 56};
        // The table starts small, since clearing a full-size one takes longer than counting one skill.
        if (++misses_ == missesBeforeGrowing)
            buckets_.assign(std::size_t{1} << (bucketBits_ = mostBucketBits), {});
        return tokens;
    }

private:
    static constexpr std::size_t shortBytes = 14;
    static constexpr int mostBucketBits = 16;
    static constexpr std::size_t missesBeforeGrowing = 3000;
    static constexpr std::size_t longBytes = 256;
    static constexpr std::size_t longEntries = 8192;

    struct Entry {
        std::uint64_t head = 0;
        std::uint64_t tailAndCount = 0;
    };
    using Bucket = std::array<Entry, 2>;

    template <class Count>
    std::size_t countLong(std::string_view stretch, unsigned context, Count compute)
    {
        if (stretch.size() > longBytes)
            return compute(stretch, context);
        if (long_.size() >= longEntries)
            long_.clear();
        key_.assign(stretch).push_back(static_cast<char>(context));
        const auto [entry, isNew] = long_.try_emplace(key_);
        if (isNew)
            entry->second = compute(stretch, context);
        return entry->second;
    }

    int bucketBits_ = 11;
    std::size_t misses_ = 0;
    std::vector<Bucket> buckets_ = std::vector<Bucket>(std::size_t{1} << bucketBits_);
    std::unordered_map<std::string, std::size_t> long_;
    std::string key_;
};

} // namespace skills
