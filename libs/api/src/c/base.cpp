#include <algorithm>
#include <filesystem>
#include <new>

#include <fmt/core.h>

#include "c/boundary.hpp"
#include "wendgate/core/error.hpp"

struct wendgate_error {
  wendgate_status status;
  const char* message;
};

namespace wendgate::c {
namespace {

/// For when there is no memory left to say so in.
constexpr wendgate_error no_memory{WENDGATE_NO_MEMORY, "out of memory"};

struct WordedError : wendgate_error {
  std::string words;
};

wendgate_error* error_of(wendgate_status status, const char* message) {
  auto* error = new WordedError{{status, nullptr}, message};
  error->message = error->words.c_str();
  return error;
}

wendgate_error* worded_current_error() {
  try {
    throw;
  } catch (const Error& error) {
    return error_of(WENDGATE_BAD_INPUT, error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    return error_of(WENDGATE_BAD_INPUT, error.what());
  } catch (const BadArgument& error) {
    return error_of(WENDGATE_BAD_ARGUMENT, error.what());
  } catch (const std::out_of_range& error) {
    return error_of(WENDGATE_BAD_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return error_of(WENDGATE_INTERNAL, error.what());
  } catch (...) {
    return error_of(WENDGATE_INTERNAL, "an unknown fault");
  }
}

}  // namespace

wendgate_error* current_error() noexcept {
  try {
    return worded_current_error();
  } catch (...) {
    return const_cast<wendgate_error*>(&no_memory);  // Nothing writes to an error.
  }
}

void refuse_null(std::string_view name) { throw BadArgument(fmt::format("{} is null", name)); }

std::vector<std::string> texts_of(wendgate_texts texts, std::string_view name) {
  if (texts.count > 0) required(texts.items, name);
  std::vector<std::string> copies(texts.count);
  for (std::size_t index = 0; index < texts.count; ++index) {
    copies[index] = text_of(texts.items[index], fmt::format("{}[{}]", name, index));
  }
  return copies;
}

const char* Store::text(std::string_view text) {
  if (text.empty()) return "";
  char* const copy = static_cast<char*>(memory_.allocate(text.size() + 1, 1));
  *std::ranges::copy(text, copy).out = '\0';
  return copy;
}

wendgate_texts Store::texts(const std::vector<std::string>& texts) {
  return {array(texts, [&](const std::string& entry) { return text(entry); }), texts.size()};
}

}  // namespace wendgate::c

const char* wendgate_version() { return WENDGATE_VERSION; }

wendgate_status wendgate_error_status(const wendgate_error* error) {
  return error != nullptr ? error->status : WENDGATE_OK;
}

const char* wendgate_error_message(const wendgate_error* error) {
  return error != nullptr ? error->message : "";
}

void wendgate_error_free(wendgate_error* error) {
  if (error != &wendgate::c::no_memory) delete static_cast<wendgate::c::WordedError*>(error);
}
