// Generates an adventure, looks through it, exports it for Tiled, checks the export, and plays the
// first moves.
//   adventure SEED FOLDER

#include <iostream>

#include <wendgate/check.hpp>
#include <wendgate/game.hpp>
#include <wendgate/generate.hpp>

namespace {

void describe(const wendgate::Atlas& atlas) {
  std::cout << atlas.title << ": " << atlas.maps.size() << " maps\n";
  for (const auto& zone : atlas.zones) {
    std::cout << "  " << zone.dungeon << ", in " << zone.title << ", holds " << zone.prize << '\n';
  }
  for (const auto& quest : atlas.quests) {
    if (quest.giver == wendgate::Atlas::none) continue;
    const auto& giver = atlas.people[quest.giver];
    const wendgate::Rect& area = atlas.objects[giver.object].area;
    std::cout << "  " << giver.name << ", at " << area.x << ',' << area.y << ", offers "
              << quest.title << '\n';
  }
}

// Your game would make its commands from keys, and draw the events.
void play(const wendgate::World& world) {
  wendgate::Game game(world, {.combat = "rogue", .hero = "mage"});
  for (int turn = 0; turn < 100; ++turn) {
    const auto command = game.suggestion();
    if (!command) break;
    game.act(*command);
    for (const auto& event : game.events()) {
      if (!event.text.empty()) std::cout << "  " << event.text << '\n';
    }
  }
  std::cout << "The hero is in " << game.status().place << ".\n";
}

}  // namespace

int main(int count, char** words) try {
  if (count != 3) throw wendgate::Error("usage: adventure SEED FOLDER");
  const wendgate::World world(wendgate::Recipe("adventure"), words[1]);
  describe(world.atlas());

  world.export_to(wendgate::ExportFormat::tiled, words[2]);
  // This is also how to check the folder after it has been edited.
  const wendgate::CheckResult result = wendgate::check(words[2]);
  if (result.verdict != wendgate::Verdict::proved) throw wendgate::Error(result.text());
  std::cout << "Its export is proved, and is won in " << result.walkthrough->moves.size()
            << " moves.\n";

  play(world);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
