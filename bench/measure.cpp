#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.hpp"

namespace wendgate::bench {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

double time_batch(const std::function<void()>& work, int calls) {
  const double start = cpu_seconds();
  for (int call = 0; call < calls; ++call) work();
  return cpu_seconds() - start;
}

double seconds_for(const std::function<void()>& work) {
  constexpr double least_batch = 0.03;
  int calls = 1;
  while (time_batch(work, calls) < least_batch) calls *= 2;
  const double deadline = cpu_seconds() + 1;
  double least = time_batch(work, calls);
  for (int batch = 1; batch < 3 || cpu_seconds() < deadline; ++batch) {
    least = std::min(least, time_batch(work, calls));
  }
  return least / calls;
}

double seconds_to_run(std::vector<std::string> command, int expected) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int fault = posix_spawnp(&child, words.front(), &silence, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&silence);

  int status = 0;
  rusage usage{};
  if (fault != 0 || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) ||
      WEXITSTATUS(status) != expected) {
    throw std::runtime_error(command.front() + " failed");
  }
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

double rot_seconds(std::string_view job) {
  const std::string command = fmt::format("node bench/peers/rot.mjs {}", job);
  // NOLINTNEXTLINE(bugprone-command-processor): the jobs are named by the rows, not by a user.
  std::FILE* output = popen(command.c_str(), "r");
  std::array<char, 64> line{};
  const bool answered =
      output != nullptr && std::fgets(line.data(), line.size(), output) != nullptr;
  if (output == nullptr || pclose(output) != 0 || !answered) {
    throw std::runtime_error(command + " failed");
  }
  return std::stod(line.data());
}

}  // namespace wendgate::bench
