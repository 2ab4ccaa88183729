#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace wendgate {

using Json = nlohmann::ordered_json;

inline std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace wendgate
