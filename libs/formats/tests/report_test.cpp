#include "wendgate/formats/report.hpp"

#include <sstream>

#include "sample.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/testing/support.hpp"

// What the page does is tested in a browser, by tests/browser.
namespace wendgate::formats {
namespace {

std::string report_of(const world::World& world) {
  const world::Survey surveyed = survey(world);
  std::ostringstream out;
  write_report(world, surveyed, prove(surveyed.graph),
               render::compose(world, content::base_files()), out);
  return out.str();
}

/// Cut where a browser would end it: at the first `<` that might start a tag or a comment.
JsonValue data_in(const std::string& page) {
  const std::size_t start = page.find('>', page.find(R"(id="data")")) + 1;
  return JsonValue::parse(page.substr(start, page.find('<', start) - start));
}

TEST(Report, KeepsAWorldsTextAsText) {
  const world::World world = sample_world();
  const std::string page = report_of(world);
  EXPECT_EQ(data_in(page)["world"]["seed"].text(), world.seed);
  EXPECT_NE(page.find("<title>A &lt;b>sample&lt;/b> &amp; more"), std::string::npos);
  EXPECT_EQ(page.find("<!--"), std::string::npos);
}

TEST(Report, HasAWalkthroughOnlyIfThereIsOne) {
  world::World world = sample_world();
  const JsonValue proved = data_in(report_of(world));
  EXPECT_EQ(proved["world"]["legs"].items().back()["text"].text(), "Reach goal.");

  world.inventory.clear();
  const JsonValue unwinnable = data_in(report_of(world));
  EXPECT_EQ(unwinnable["world"]["verdict"].text(), "unwinnable");
  EXPECT_TRUE(unwinnable["world"]["legs"].items().empty());
}

}  // namespace
}  // namespace wendgate::formats
