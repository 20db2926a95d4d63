#pragma once

#include <functional>
#include <thread>

namespace prunery {

/// The cores that this process may run on, which `taskset` or a container can make fewer than all.
unsigned usable_cores();

/// A thread that runs beside its caller from the first moment, and may then move to any core.
std::jthread thread_on_another_core(std::function<void()> job);

}  // namespace prunery
