#include "wendgate/formats/output_folder.hpp"

#include <map>
#include <vector>

#include "sample.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::formats {
namespace {

namespace fs = std::filesystem;
using testing::refuses;
using Files = std::map<std::string, std::string>;

constexpr std::string_view manifest = ".wendgate-files.json";

OutputFile file_of(const std::string& name, const std::string& text) {
  return {name, [text](std::ostream& out) { out << text; }};
}

class OutputFolder : public ::testing::Test {
 protected:
  void write(const Files& texts, bool force = false) const {
    std::vector<OutputFile> files;
    for (const auto& [name, text] : texts) files.push_back(file_of(name, text));
    write_folder(folder, files, force);
  }

  Files held() const {
    Files files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      const std::string name = entry.path().filename().string();
      if (name != manifest && entry.is_regular_file()) files[name] = contents(entry.path());
    }
    return files;
  }

  testing::ScratchFolder scratch;
  fs::path folder = scratch / "new/out";
};

TEST_F(OutputFolder, ReplacesItsOwnFilesAndLeavesOthers) {
  write({{"a", "1"}, {"b", "1"}, {"c", "1"}, {"d", "1"}});
  write_file(folder / "d", "edited");
  write_file(folder / "notes", "mine");
  write({{"a", "2"}, {"b", "2"}});
  EXPECT_EQ(held(), (Files{{"a", "2"}, {"b", "2"}, {"d", "edited"}, {"notes", "mine"}}));
}

TEST_F(OutputFolder, TheManifestDoesNotDependOnHistory) {
  write({{"a", "1"}});
  const std::string first = contents(folder / manifest);
  write({{"a", "2"}, {"b", "2"}});
  write({{"a", "1"}});
  EXPECT_EQ(contents(folder / manifest), first);
}

TEST_F(OutputFolder, RefusesForeignAndEditedFilesBeforeChangingAnything) {
  write({{"a", "1"}, {"b", std::string(200'000, '1')}});
  write_file(folder / "b", std::string(199'999, '1') + "2");
  write_file(folder / "c", "mine");
  const Files before = held();
  const std::string listed = contents(folder / manifest);
  EXPECT_TRUE(refuses([&] { write({{"a", "2"}, {"b", "2"}}); }, "out/b: it was edited since"));
  EXPECT_TRUE(refuses([&] { write({{"a", "2"}, {"c", "2"}}); },
                      "out/c: Wendgate did not write this file; use --force"));
  EXPECT_EQ(held(), before);
  EXPECT_EQ(contents(folder / manifest), listed);

  write({{"a", "2"}, {"b", "2"}, {"c", "2"}}, true);
  EXPECT_EQ(held(), (Files{{"a", "2"}, {"b", "2"}, {"c", "2"}}));
}

TEST_F(OutputFolder, AcceptsAFileThatHoldsTheNewBytesAlready) {
  write_file(folder / "a", "1");
  write({{"a", "1"}});
  write({{"a", "2"}});
  EXPECT_EQ(held(), (Files{{"a", "2"}}));
}

TEST_F(OutputFolder, TwoOutputsShareAFolder) {
  write({{"a.json", "1"}, {"picture", "1"}});
  write({{"a.world", "1"}, {"map1", "1"}});
  write({{"a.json", "2"}, {"picture", "2"}});
  write({{"a.world", "2"}, {"map2", "2"}});
  EXPECT_EQ(held(), (Files{{"a.json", "2"}, {"a.world", "2"}, {"map2", "2"}, {"picture", "2"}}));
  EXPECT_TRUE(refuses([&] { write({{"picture", "3"}}); }, "picture: it belongs with a.json"));
}

TEST_F(OutputFolder, AWriterThatFailsChangesNothing) {
  write({{"a", "1"}});
  const std::vector<OutputFile> files{file_of("a", "2"),
                                      {"b", [](std::ostream&) { throw Error("no art"); }}};
  EXPECT_TRUE(refuses([&] { write_folder(folder, files, false); }, "no art"));
  EXPECT_EQ(held(), (Files{{"a", "1"}}));
}

TEST_F(OutputFolder, TheNextRunAcceptsWhatAnInterruptionLeft) {
  write({{"a", "1"}, {"b", "1"}, {"c", "1"}});
  // Losing b's draft stops the run after a is replaced, and before b is.
  const auto lose_draft = [&](std::ostream&) {
    for (const auto& entry : held()) {
      if (entry.first.starts_with("b.")) fs::remove(folder / entry.first);
    }
  };
  const std::vector<OutputFile> files{file_of("a", "2"), file_of("b", "2"), {"c", lose_draft}};
  EXPECT_TRUE(refuses([&] { write_folder(folder, files, false); }, "cannot write it"));
  EXPECT_EQ(held(), (Files{{"a", "2"}, {"b", "1"}, {"c", "1"}}));

  write_file(folder / "b.0123abcd.part", "the draft of a run that was killed");
  write_file(folder / "b.download.part", "mine");
  write({{"a", "3"}, {"b", "3"}});
  EXPECT_EQ(held(), (Files{{"a", "3"}, {"b", "3"}, {"b.download.part", "mine"}}));
}

TEST_F(OutputFolder, TouchesNothingOutside) {
  const fs::path outside = folder / "../outside";
  write({{"a", "1"}, {"b", "1"}});
  write_file(outside, "1");
  for (const std::string name : {"../outside", "..", "", "sub/a", "/a", manifest.data()}) {
    EXPECT_TRUE(refuses([&] { write({{name, "2"}}, true); }, "cannot name a file"));
  }

  fs::remove(folder / "b");
  fs::create_symlink(outside, folder / "b");
  EXPECT_TRUE(refuses([&] { write({{"a", "2"}, {"b", "2"}}); }, "out/b: "));
  write({{"a", "1"}, {"b", "1"}}, true);
  EXPECT_FALSE(fs::is_symlink(folder / "b"));

  write_file(folder / manifest, replaced(contents(folder / manifest), R"("b")", R"("../outside")"));
  EXPECT_TRUE(refuses([&] { write({{"a", "2"}}); }, "is damaged"));
  write({{"a", "2"}}, true);
  EXPECT_EQ(contents(outside), "1");
}

TEST_F(OutputFolder, NeverReplacesAFolder) {
  write_file(folder / "b/inner", "mine");
  EXPECT_TRUE(refuses([&] { write({{"a", "1"}, {"b", "1"}}, true); }, "a folder has this name"));
  EXPECT_EQ(held(), Files{});
}

}  // namespace
}  // namespace wendgate::formats
