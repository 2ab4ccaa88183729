#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/random.hpp"
#include "wendgate/map.hpp"

namespace wendgate::maps {

inline constexpr Range percentage{0, 100};
inline constexpr int no_limit = std::numeric_limits<int>::max();

/// A kind declares each of its options here, once. That describes the option, with the value that
/// it holds as its default, and then replaces that value with the request's, if there is one.
class Settings {
 public:
  /// The request must outlive this.
  explicit Settings(const MapRequest& request) : request_(&request) {}

  void size(Size& size);

  void add(std::string_view name, int& value, Range limits, std::string_view help);
  void add(std::string_view name, Range& value, Range limits, std::string_view help);
  void add(std::string_view name, bool& value, std::string_view help);

  /// `initial` says what leaving it out means.
  template <class Value>
  void add(std::string_view name, std::optional<Value>& value, Range limits,
           std::string_view initial, std::string_view help) {
    Value read{};
    add(name, read, limits, help);
    options_.back().initial = initial;
    if (has(name)) value = read;
  }

  /// A step that is left out at 0, its default. Named with no value, it keeps the one that it has.
  void add_step(std::string_view name, int& value, Range limits, std::string_view help);

  template <class Enum>
  void add_choice(std::string_view name, Enum& value, std::span<const std::string_view> choices,
                  std::string_view help) {
    value = static_cast<Enum>(choose(name, static_cast<int>(value), choices, "", help));
  }

  /// Refuses the options declared since `step`, unless that was asked for too.
  void end_step(std::string_view step) const;

  bool has(std::string_view name) const { return request_->options.contains(std::string(name)); }

  /// Refuses any option of the request that was not declared.
  void finish(std::string_view kind) const;

  Size initial_size() const { return initial_size_; }
  const std::vector<MapOption>& options() const { return options_; }

 private:
  /// The text that the request gives for it, if any.
  std::optional<std::string> declare(MapOption option);
  void add_number(MapOption option, int& value, Range limits);
  int choose(std::string_view name, int initial, std::span<const std::string_view> choices,
             std::string_view bare, std::string_view help);

  const MapRequest* request_;
  Size initial_size_;
  std::vector<MapOption> options_;
};

}  // namespace wendgate::maps
