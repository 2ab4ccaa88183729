#pragma once

#include <filesystem>
#include <limits>
#include <optional>
#include <span>

#include "wendgate/core/json.hpp"
#include "wendgate/tilemap/map.hpp"

// What all of Tiled's kinds of file have in common.
namespace wendgate::tilemap {

inline constexpr int largest_int = std::numeric_limits<int>::max();

/// Bounds the bytes that one map brings in, however often it names the same file.
class Allowance {
 public:
  void spend(std::size_t bytes);

 private:
  std::uintmax_t spent_ = 0;
};

/// Reads a JSON file, or an XML one as the same JSON. An Error names the file.
JsonValue read_document(const std::filesystem::path& path, Allowance& allowance);

/// The same for all paths that lead to one file.
std::filesystem::path identity_of(const std::filesystem::path& path);

/// `file`, which is relative to `folder`, from where `folder` starts. Empty if `file` is.
std::string path_from(const std::filesystem::path& folder, const std::string& file);

std::optional<int> index_in(std::span<const std::string_view> words, std::string_view word);
int integer_or_zero(const JsonValue& json, std::string_view key, int least = 0);
double read_pixels(const JsonValue& json, std::string_view key);
Spot read_spot(const JsonValue& json, std::string_view x, std::string_view y);
Size read_size(const JsonValue& json, std::string_view width, std::string_view height);
std::string read_class(const JsonValue& json);

Property read_property(const JsonValue& json);
/// `folder` leads from the map to the file that holds `owner`, for properties that name a file.
Properties read_properties(const JsonValue& owner, const std::filesystem::path& folder = {});

}  // namespace wendgate::tilemap
