#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>

namespace srmjudge {

/// The processors that this process may use.
int available_processors();

/// The -j budget, shared by loops inside loops. The thread that makes it is the first job.
class Jobs {
public:
    explicit Jobs(int count) : idle_(count - 1) {}

    bool try_take();
    void give_back() { ++idle_; }
    /// Takes back a job that was lent, whether or not it is idle yet.
    void reclaim() { --idle_; }

private:
    std::atomic<int> idle_;
};

/// Gives the next index to work on, until there are none.
using NextIndex = std::function<std::optional<std::size_t>()>;

/// Shares out the indices below `count`, in order. `lane` runs on this thread, and on another whenever
/// a job is idle, so that an inner loop gains the processors that an outer one has finished with.
/// If a lane throws, the others are asked to stop and the exception comes out here. On `stop`, it
/// throws Cancelled.
void run_lanes(Jobs& jobs, std::size_t count, const std::stop_token& stop,
               const std::function<void(const NextIndex&, const std::stop_token&)>& lane);

}  // namespace srmjudge
