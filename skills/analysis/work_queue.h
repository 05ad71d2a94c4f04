#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace skills {

/// Processes items on the other cores as they are added; the calling thread joins in once all are added.
/// Unlike QThreadPool it starts no thread for a single item, and never runs more threads than there are
/// cores.
template <class Item>
class WorkQueue {
public:
    WorkQueue(std::size_t cores, std::function<void(const Item&)> work)
        : cores_(cores), work_(std::move(work))
    {
    }
    ~WorkQueue() { close(); }
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;

    void add(Item item)
    {
        const std::scoped_lock lock(mutex_);
        items_.push_back(std::move(item));
        if (items_.size() > 1 && helpers_.size() + 1 < cores_)
            helpers_.emplace_back(&WorkQueue::drain, this);
        changed_.notify_one();
    }

    /// Waits for all items, and rethrows any exception from the work.
    void finish()
    {
        close();
        if (error_)
            std::rethrow_exception(error_);
    }

private:
    void close()
    {
        {
            const std::scoped_lock lock(mutex_);
            isClosed_ = true;
        }
        changed_.notify_all();
        drain();
        for (; !helpers_.empty(); helpers_.pop_back())
            helpers_.back().join();
    }

    void drain()
    {
        for (std::unique_lock lock(mutex_);; lock.lock()) {
            changed_.wait(lock, [this] { return isClosed_ || !items_.empty(); });
            if (items_.empty())
                return;
            const Item item = std::move(items_.front());
            items_.pop_front();
            lock.unlock();
            try {
                work_(item);
            } catch (...) {
                const std::scoped_lock noting(mutex_);
                error_ = std::current_exception();
            }
        }
    }

    std::size_t cores_;
    std::function<void(const Item&)> work_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    bool isClosed_ = false;
    std::exception_ptr error_;
    std::vector<std::thread> helpers_;
};

} // namespace skills
