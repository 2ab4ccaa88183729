#pragma once

#include <string_view>

#include "wendgate/render/picture.hpp"

namespace wendgate::render {

/// A line of UTF-8 text, a pixel of ink to each of the font's. Latin letters lose their accents,
/// and curly quotes and dashes become plain ones. It stops with "..." rather than pass `widest`.
Picture letter(const Font& font, std::string_view text, int widest);

}  // namespace wendgate::render
