#include <algorithm>
#include <cstdio>
#include <exception>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "bench.hpp"

namespace wendgate::bench {
namespace {

std::vector<Row>& rows() {
  static std::vector<Row> all;
  return all;
}

std::string duration(double seconds) {
  if (seconds < 1e-6) return fmt::format("{:.1f} ns", seconds * 1e9);
  if (seconds < 1e-3) return fmt::format("{:.2f} µs", seconds * 1e6);
  return fmt::format("{:.2f} ms", seconds * 1e3);
}

void run(std::string_view filter) {
  constexpr std::string_view line = "{:<44} {:>10}  {:<34} {:>10} {:>8} {:>7}  {}\n";
  fmt::print(line, "Work", "Wendgate", "Peer", "Peer's", "Ratio", "Target", "");
  for (const Row& row : rows()) {
    if (row.work.find(filter) == std::string::npos) continue;
    const Times times = row.measure();
    const double ratio = times.peer / times.ours;
    fmt::print(line, row.work, duration(times.ours), row.peer, duration(times.peer),
               fmt::format("{:.1f}×", ratio), fmt::format("{:.4g}×", row.target),
               ratio >= row.target ? "met" : "MISSED");
    std::fflush(stdout);
  }
}

}  // namespace

bool add_row(Row row) {
  rows().push_back(std::move(row));
  return true;
}

}  // namespace wendgate::bench

/// Run from the checkout's root. An argument picks the rows whose work holds that text, and
/// "interfaces" picks the second table.
int main(int count, char** words) {
  try {
    const std::string_view filter = count > 1 ? words[1] : "";
    if (filter != "interfaces") wendgate::bench::run(filter);
    if (filter.empty() || filter == "interfaces") wendgate::bench::compare_interfaces();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
  }
}
