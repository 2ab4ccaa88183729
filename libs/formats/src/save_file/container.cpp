#include <charconv>
#include <sstream>

#include <fmt/core.h>
#include <zstd.h>

#include "save_file/fields.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/formats/save_file.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/tilemap/packing.hpp"

// A line that names the format and its version; zstd frames of the packs, the world, the state and,
// in a recording, the commands; then a hash of all that, in hexadecimal.

namespace wendgate::formats {
namespace {

constexpr std::string_view magic = "wendgate-save ";
constexpr std::size_t seal_size = 16;

std::string frame_of(std::string_view text) {
  constexpr int fast_level = 1;
  std::string frame(ZSTD_compressBound(text.size()), '\0');
  const std::size_t size =
      ZSTD_compress(frame.data(), frame.size(), text.data(), text.size(), fast_level);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  frame.resize(size);
  return frame;
}

std::string take_frame(std::string_view& bytes) {
  const std::size_t packed = ZSTD_findFrameCompressedSize(bytes.data(), bytes.size());
  const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  if (ZSTD_isError(packed) != 0 || size > largest_world_file) {
    throw Error("a part of it is missing, or too large");
  }
  std::string text = tilemap::unpacked(bytes.substr(0, packed), "zstd", size);
  bytes.remove_prefix(packed);
  return text;
}

/// The frames, once the head and the seal are known to be right.
std::string_view body_of(std::string_view bytes) {
  if (!looks_like_save(bytes)) throw Error("it is not a Wendgate save");
  const std::size_t sealed = bytes.size() - std::min(seal_size, bytes.size());
  const std::size_t line_end = bytes.find('\n');
  const bool is_whole =
      line_end < sealed && hash_text(hash_bytes(bytes.substr(0, sealed))) == bytes.substr(sealed);
  if (!is_whole) throw Error("the save is damaged or cut short");
  int version = 0;
  std::from_chars(&bytes[magic.size()], &bytes[line_end], version);
  if (version < 1 || version > save_version) {
    throw Error(
        fmt::format("it has version {}, and this Wendgate reads up to version {}; use a "
                    "newer Wendgate",
                    version, save_version));
  }
  return bytes.substr(line_end + 1, sealed - line_end - 1);
}

Sequel parse_sequel(const game::Setting& setting, const std::string& text) {
  std::istringstream lines(text);
  Sequel sequel;
  lines >> std::hex >> sequel.hash >> std::ws;
  for (std::string line; std::getline(lines, line);) {
    sequel.commands.push_back(parse_command(setting, line));
  }
  return sequel;
}

}  // namespace

SaveWriter::SaveWriter(std::shared_ptr<const game::Setting> setting, std::string_view packs)
    : setting_(std::move(setting)),
      head_(fmt::format("{}{}\n{}{}", magic, save_version, frame_of(packs),
                        frame_of(world_text(setting_->world())))) {}

std::string SaveWriter::bytes(const game::State& state, const Sequel* sequel) const {
  std::string bytes = head_ + frame_of(state_text(*setting_, state));
  if (sequel != nullptr) {
    std::string lines = hash_text(sequel->hash) + "\n";
    for (const game::Command& command : sequel->commands) {
      lines += command_text(*setting_, command) + "\n";
    }
    bytes += frame_of(lines);
  }
  return bytes + hash_text(hash_bytes(bytes));
}

bool looks_like_save(std::string_view start) { return start.starts_with(magic); }

void require_whole_save(std::string_view bytes) { body_of(bytes); }

std::string packs_in_save(std::string_view bytes) {
  std::string_view body = body_of(bytes);
  return within("its packs", [&] { return take_frame(body); });
}

Save parse_save(std::string_view bytes, std::shared_ptr<const content::Rulebook> rules) {
  std::string_view body = body_of(bytes);
  within("its packs", [&] { take_frame(body); });
  Save save;
  save.setting = within("its world", [&] {
    return std::make_shared<const game::Setting>(parse_world(take_frame(body)), std::move(rules));
  });
  save.state = within("its state", [&] { return parse_state(*save.setting, take_frame(body)); });
  if (!body.empty()) {
    save.sequel =
        within("its commands", [&] { return parse_sequel(*save.setting, take_frame(body)); });
  }
  return save;
}

}  // namespace wendgate::formats
