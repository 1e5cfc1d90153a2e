#include "judging/parallel.hpp"

#include <sched.h>

#include <exception>
#include <list>
#include <mutex>
#include <thread>

#include "host/host.hpp"

namespace srmjudge {
namespace {

class Lanes {
public:
    using Lane = std::function<void(const NextIndex&, const std::stop_token&)>;

    Lanes(Jobs& jobs, std::size_t count, const Lane& lane) : jobs_(jobs), count_(count), lane_(lane) {}

    void run(const std::stop_token& stop) {
        const std::stop_callback pass_on(stop, [this] { stop_.request_stop(); });
        work();
        jobs_.give_back();
        // No lane starts another now: either the indices have run out, or there was a stop.
        std::unique_lock lock(mutex_);
        is_closed_ = true;
        lock.unlock();
        threads_.clear();
        jobs_.reclaim();
        if (failure_) std::rethrow_exception(failure_);
        if (stop.stop_requested()) throw Cancelled();
    }

private:
    void work() {
        try {
            lane_([this] { return next(); }, stop_.get_token());
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (!failure_) failure_ = std::current_exception();
            stop_.request_stop();
        }
    }

    std::optional<std::size_t> next() {
        const std::scoped_lock lock(mutex_);
        if (next_ == count_ || stop_.stop_requested()) return std::nullopt;
        if (next_ + 1 < count_ && !is_closed_ && jobs_.try_take()) {
            threads_.emplace_back([this] {
                work();
                jobs_.give_back();
            });
        }
        return next_++;
    }

    Jobs& jobs_;
    std::size_t count_;
    const Lane& lane_;
    std::stop_source stop_;
    std::mutex mutex_;
    std::size_t next_ = 0;
    bool is_closed_ = false;
    std::exception_ptr failure_;
    std::list<std::jthread> threads_;
};

}  // namespace

int available_processors() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool Jobs::try_take() {
    int idle = idle_;
    while (idle > 0 && !idle_.compare_exchange_weak(idle, idle - 1)) continue;
    return idle > 0;
}

void run_lanes(Jobs& jobs, std::size_t count, const std::stop_token& stop,
               const std::function<void(const NextIndex&, const std::stop_token&)>& lane) {
    Lanes(jobs, count, lane).run(stop);
}

}  // namespace srmjudge
