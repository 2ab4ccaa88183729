#include "wendgate/core/random.hpp"

#include "wendgate/core/hash.hpp"

namespace wendgate {

Random::Random(std::string_view seed) : Random(hash_bytes(seed)) {}

Random Random::stream(std::string_view name) const { return Random(hash_bytes(name, seed_)); }

Random Random::stream(std::string_view name, int number) const {
  return Random(scramble(hash_bytes(name, seed_) + static_cast<std::uint64_t>(number)));
}

}  // namespace wendgate
