#include <algorithm>
#include <fstream>
#include <functional>

#include <fmt/core.h>

#include "wendgate/core/user_folder.hpp"
#include "wendgate/formats/save_file.hpp"
#include "wendgate/play.hpp"

namespace wendgate {
namespace fs = std::filesystem;
namespace {

/// A seed is any text, but a file's name must stay in its folder and be valid anywhere.
std::string file_safe(std::string_view text) {
  constexpr std::size_t longest = 32;
  std::string name(text.substr(0, longest));
  const auto is_plain = [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  std::ranges::replace_if(name, std::not_fn(is_plain), '_');
  return name.empty() ? "game" : name;
}

}  // namespace

bool is_save(const fs::path& file) {
  if (!fs::is_regular_file(file)) return false;
  std::string start(32, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return file.extension() == ".save" || file.extension() == ".previous" ||
         formats::looks_like_save(start);
}

fs::path saves_folder() { return user_folder("XDG_DATA_HOME", ".local/share") / "saves"; }

std::vector<fs::path> list_saves() {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(saves_folder(), absent)) {
    if (entry.path().extension() == ".save") {
      dated.emplace_back(entry.last_write_time(absent), entry);
    }
  }
  std::ranges::sort(dated, std::greater{});
  std::vector<fs::path> saves;
  saves.reserve(dated.size());
  for (auto& [time, path] : dated) saves.push_back(std::move(path));
  return saves;
}

fs::path new_save_file(const game::Game& game) {
  const std::string stem = fmt::format("{}-{}-{}", file_safe(game.world().seed),
                                       file_safe(game.kind_of(game.leader()).id),
                                       content::combat_names[static_cast<int>(game.combat())]);
  fs::path file = saves_folder() / (stem + ".save");
  for (int copy = 2; fs::exists(file); ++copy) {
    file = saves_folder() / fmt::format("{}-{}.save", stem, copy);
  }
  return file;
}

}  // namespace wendgate
