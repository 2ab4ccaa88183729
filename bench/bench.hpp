#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace wendgate::bench {

/// CPU seconds for the same job, done by each.
struct Times {
  double ours = 0;
  double peer = 0;
};

struct Row {
  std::string work;
  std::string peer;
  double target = 1;  ///< How many times faster than the peer Wendgate means to be.
  std::function<Times()> measure;
};

/// Adds a row to the table. Call it to initialise a constant, in a file of `rows/`.
bool add_row(Row row);

/// Prints the times of the command line, the C++ API and the C API, for the same jobs.
void compare_interfaces();

/// The CPU time of so many calls.
double time_batch(const std::function<void()>& work, int calls = 1);

/// The least CPU time of one call, over several batches of calls that take about a second in all.
double seconds_for(const std::function<void()>& work);

/// The CPU time of a whole process, which must end with the `expected` status.
double seconds_to_run(std::vector<std::string> command, int expected = 0);

/// Runs a job of `peers/rot.mjs`, which times itself in the same way.
double rot_seconds(std::string_view job);

/// Stops the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value) {
  asm volatile("" : : "g"(&value) : "memory");
}

}  // namespace wendgate::bench
