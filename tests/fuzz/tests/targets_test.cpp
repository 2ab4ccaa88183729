#include <gtest/gtest.h>

#include "target.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::fuzz {
namespace {

/// Whether it was accepted. Any other exception than an Error fails the test.
bool accepts(const Target& target, std::string_view input) {
  try {
    target.feed(input);
    return true;
  } catch (const Error&) {
    return false;
  }
}

TEST(Readers, AcceptTheirSamples) {
  for (const Target& target : all_targets()) {
    const std::vector<std::string> samples = target.samples();
    EXPECT_FALSE(samples.empty()) << target.name;
    for (const std::string& sample : samples) EXPECT_NO_THROW(target.feed(sample)) << target.name;
  }
}

TEST(Readers, RefuseDamageWithAnError) {
  for (const Target& target : all_targets()) {
    const std::vector<std::string> samples = target.samples();
    Random random(target.name);
    int refused = 0;
    for (int round = 0; round < 40; ++round) {
      std::string input = random.pick(samples);
      const Range anywhere{0, static_cast<int>(input.size()) - 1};
      const int from = random.in(anywhere);
      const int to = random.in(anywhere);
      input.replace(to, round % 4, input.substr(from, round % 7));
      refused += accepts(target, input) ? 0 : 1;
    }
    EXPECT_GT(refused, 0) << target.name;
  }
}

}  // namespace
}  // namespace wendgate::fuzz
