#pragma once

#include <functional>

namespace srmjudge {

/// Makes this process a host: small, single-threaded, and never the one to run a solution's code.
/// It forks once for each request, and returns only in the child, which by then is confined.
///
/// The child first runs `last_step`, if any. What that throws is the judge's failure, not the solution's.
void serve(const std::function<void()>& last_step = nullptr);

/// Confines this process itself, as the Setup in the file at kControlFd says.
void confine_self();

}  // namespace srmjudge
