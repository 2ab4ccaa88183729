#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "bench.hpp"
#include "murphi.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/logic/graph_file.hpp"

namespace wendgate::bench {
namespace {

constexpr int proved = 0;
constexpr int softlock = 1;

std::string level(std::string_view name) { return fmt::format("bench/levels/{}.json", name); }

double seconds_to_check(std::string_view name, int expected) {
  std::vector<double> times(50);
  std::ranges::generate(
      times, [&] { return seconds_to_run({WENDGATE_PROGRAM, "check", level(name)}, expected); });
  return std::ranges::min(times);
}

/// Leaves out the time to write the verifier and to compile it.
double seconds_for_rumur() {
  const std::string verifier = std::filesystem::path(WENDGATE_PROGRAM).replace_filename("verifier");
  const std::string text = read_file(level("keep-50-10"), logic::largest_logic_file);
  write_file(verifier + ".m", murphi_model(logic::parse_graph(text)));
  seconds_to_run({"rumur", "--threads", "1", "--deadlock-detection", "off", "--output",
                  verifier + ".c", verifier + ".m"});
  seconds_to_run(
      {"cc", "-std=c11", "-O3", "-march=native", "-o", verifier, verifier + ".c", "-lpthread"});
  return seconds_to_run({verifier});
}

/// It is slow, so one run serves both rows.
double rumur_seconds() {
  static const double seconds = seconds_for_rumur();
  return seconds;
}

const bool small_keep =
    add_row({"Prove keep-50-10, whole process", "rumur liveness", 1000,
             [] { return Times{seconds_to_check("keep-50-10", proved), rumur_seconds()}; }});

const bool large_keeps =
    add_row({"Prove or refute both keep-200-20, processes", "rumur on keep-50-10", 500, [] {
               return Times{seconds_to_check("keep-200-20", proved) +
                                seconds_to_check("keep-200-20-key-lost", softlock),
                            rumur_seconds()};
             }});

}  // namespace
}  // namespace wendgate::bench
