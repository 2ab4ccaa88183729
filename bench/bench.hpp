#pragma once

#include <functional>
#include <string>
#include <string_view>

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

/// The least CPU time of one call, over several batches of calls that take about a second in all.
double seconds_for(const std::function<void()>& work);

/// Runs a job of `peers/rot.mjs`, which times itself in the same way.
double rot_seconds(std::string_view job);

/// Stops the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value) {
  asm volatile("" : : "g"(&value) : "memory");
}

}  // namespace wendgate::bench
