#include "wendgate/tilemap/packing.hpp"

#include <array>
#include <cstdint>
#include <new>

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include "wendgate/core/error.hpp"

namespace wendgate::tilemap {
namespace {

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr std::array<int, 256> digit_values = [] {
  std::array<int, 256> values{};
  values.fill(-1);
  for (int value = 0; value < 64; ++value) values[digits[value]] = value;
  return values;
}();

bool inflate_into(std::string& out, std::string_view bytes) {
  z_stream stream{};
  constexpr int either_header = MAX_WBITS + 32;
  if (inflateInit2(&stream, either_header) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return is_whole;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size() / 3 * 4 + 4);
  std::uint32_t bits = 0;
  int held = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<std::uint8_t>(byte);
    for (held += 8; held >= 6; held -= 6) text += digits[bits >> (held - 6) & 63];
  }
  if (held > 0) text += digits[bits << (6 - held) & 63];
  text.append((4 - text.size() % 4) % 4, '=');
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int held = 0;
  for (const char letter : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
    const int value = digit_values[static_cast<std::uint8_t>(letter)];
    if (value < 0) {
      if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') continue;
      throw Error("the data is not base64");
    }
    bits = bits << 6 | value;
    held += 6;
    if (held >= 8) {
      held -= 8;
      bytes += static_cast<char>(bits >> held);
    }
  }
  return bytes;
}

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), Z_BEST_SPEED) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

std::string unpacked(std::string_view bytes, std::string_view compression, std::size_t size) {
  std::string out(size, '\0');
  bool is_whole = false;
  if (compression.empty()) {
    is_whole = bytes.size() == size;
    bytes.copy(out.data(), size);
  } else if (compression == "zlib" || compression == "gzip") {
    is_whole = inflate_into(out, bytes);
  } else if (compression == "zstd") {
    is_whole = ZSTD_decompress(out.data(), size, bytes.data(), bytes.size()) == size;
  } else {
    throw Error(fmt::format(R"(unknown compression "{}"; use zlib, gzip or zstd)", compression));
  }
  if (!is_whole) throw Error(fmt::format("the data is damaged, or is not {} bytes long", size));
  return out;
}

}  // namespace wendgate::tilemap
