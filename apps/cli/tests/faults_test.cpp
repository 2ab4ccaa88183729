#include <filesystem>
#include <map>

#include "program.hpp"

// strace kills the program, or fails a call, at each of its writes and renames in turn.

namespace wendgate::cli {
namespace {
namespace fs = std::filesystem;

struct Fault {
  std::string_view name;
  std::string_view calls;
  std::string_view effect;
  int status;

  friend std::ostream& operator<<(std::ostream& out, const Fault& fault) {
    return out << fault.name;
  }
};

constexpr int killed = 128 + 9;

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how GoogleTest gives a fixture a parameter.
class Faults : public Program, public ::testing::WithParamInterface<Fault> {
 protected:
  using Files = std::map<std::string, std::string>;

  /// Runs `arguments` on a new copy of the folder `good`, called `out`, with the fault at ever
  /// later calls until it comes too late. `judge` sees what each run left.
  template <class Judge>
  void at_each_call(std::string_view arguments, const Judge& judge) const {
    const Fault& fault = GetParam();
    for (int call = 1;; call += 1 + call / 6) {
      SCOPED_TRACE(call);
      // The leak checker cannot work in a process that is being traced.
      const int status = shell(
          fmt::format("rm -rf out && cp -r good out && ASAN_OPTIONS=detect_leaks=0 strace -o trace "
                      "-e trace={0} -e inject={0}:{1}:when={2} '{3}' {4} >.out 2>.err; exit $?",
                      fault.calls, fault.effect, call, WENDGATE_PROGRAM, arguments));
      if (status == 0 && read("trace").find("INJECTED") == std::string::npos) {
        EXPECT_GT(call, 1) << "no fault was tried";
        return;
      }
      ASSERT_EQ(status, fault.status) << read(".err");
      if (status != killed) {
        EXPECT_NE(read(".err").find("cannot"), std::string::npos) << read(".err");
      }
      judge();
    }
  }

  /// Without the hidden list of files, or any drafts.
  Files files_in(std::string_view folder) const {
    Files files;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_of(folder))) {
      const std::string name = entry.path().filename();
      if (!name.starts_with('.') && !name.ends_with(".part")) {
        files[name] = read(entry.path().string());
      }
    }
    return files;
  }

  /// `out` must open as all of the old output or all of the new, and take the command again.
  void expect_old_or_new(const std::string& command) const {
    ASSERT_EQ(run(command + " --out new").status, 0);
    const Files old_files = files_in("good");
    const Files new_files = files_in("new");
    at_each_call(command + " --out out", [&] {
      EXPECT_EQ(run("inspect out").status, 0) << read(".err");
      const Files left = files_in("out");
      EXPECT_TRUE(left == old_files || left == new_files);
      if (left == old_files && GetParam().calls != "/^rename") return;
      EXPECT_EQ(run(command + " --out out").status, 0) << read(".err");
      EXPECT_EQ(shell("diff -r out new"), 0);
    });
  }

  void SetUp() override {
#ifdef __SANITIZE_ADDRESS__
    if (GetParam().calls == "write" && GetParam().status != killed) {
      GTEST_SKIP()
          << "UBSan probes memory with `write`, and stops if that fails. Release runs this.";
    }
#endif
    write("small.toml",
          "extends = 'dungeon'\ndungeons = {width = 24, height = 24, floors = 2, locks = 1}");
    ASSERT_EQ(run("generate small.toml --seed 1 --out world").status, 0) << read(".err");
  }
};

INSTANTIATE_TEST_SUITE_P(
    Program, Faults,
    ::testing::Values(Fault{"KilledWhileWriting", "write", "signal=KILL", killed},
                      Fault{"KilledWhileRenaming", "/^rename", "signal=KILL", killed},
                      Fault{"DiskFullForASmallWrite", "write", "error=ENOSPC", 2},
                      Fault{"DiskFullForALargeWrite", "writev", "error=ENOSPC", 2}),
    ::testing::PrintToStringParamName());

TEST_P(Faults, AWorldStaysWhole) {
  ASSERT_EQ(shell("cp -r world good"), 0);
  expect_old_or_new("generate small.toml --seed 2");
}

TEST_P(Faults, AnExportStaysWhole) {
  ASSERT_EQ(run("export world --to tiled --out good").status, 0);
  ASSERT_EQ(run("generate small.toml --seed 2 --out world").status, 0);
  expect_old_or_new("export world --to tiled");
}

TEST_P(Faults, ASaveStaysWhole) {
  write("typed", "wait\nsave\nwait\nsave\n");
  ASSERT_EQ(run("play world --text --save good/game.save <typed").status, 0);
  at_each_call("play out/game.save --bot careful --save out/game.save", [&] {
    for (const auto& [name, bytes] : files_in("out")) {
      EXPECT_EQ(run(fmt::format("play out/{} --text --no-save </dev/null", name)).status, 0)
          << name;
    }
    EXPECT_TRUE(exists("out/game.save"));
  });
}

}  // namespace
}  // namespace wendgate::cli
