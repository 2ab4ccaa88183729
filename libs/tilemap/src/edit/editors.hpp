#pragma once

#include "wendgate/tilemap/edit.hpp"

namespace wendgate::tilemap {

/// Restates the references of a file that moves from one folder to another.
class Move {
 public:
  Move(const std::filesystem::path& file, const std::filesystem::path& to_folder);

  std::string operator()(const std::string& reference) const;

 private:
  std::filesystem::path from_;
  std::filesystem::path to_;
};

/// The first id that Tiled would hand out, from what a map states and the ids that it uses.
class NextId {
 public:
  void note_next(std::string_view digits);
  void note_used(std::string_view digits);
  std::int64_t take() { return next_++; }

 private:
  std::int64_t next_ = 1;
};

/// Tiled outlines the new layer's rectangles in it.
inline constexpr std::string_view new_layer_colour = "#ffd700";

std::string edited_json(std::string text, const MapEdits& edits, const Move& move);
std::string edited_xml(std::string_view text, const MapEdits& edits, const Move& move);

}  // namespace wendgate::tilemap
