#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <span>
#include <string_view>

#include "wendgate/core/files.hpp"

namespace wendgate::formats {

/// The files of `libs/formats/report`, which the build embeds.
std::span<const EmbeddedFile> report_files();

enum class Page : std::uint8_t { world, check, sweep };

/// Writes a page, with its style and scripts inside it. `write_data` writes JSON through
/// the function that it is given, in pieces of any size, and that keeps it from being read as HTML.
using JsonSink = std::function<void(std::string_view)>;
void write_page(Page kind, std::string_view title,
                const std::function<void(const JsonSink&)>& write_data, std::ostream& out);

}  // namespace wendgate::formats
