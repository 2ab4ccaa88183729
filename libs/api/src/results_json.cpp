#include "json_line.hpp"
#include "wendgate/check.hpp"
#include "wendgate/inspect.hpp"
#include "wendgate/sweep.hpp"

namespace wendgate {

std::string Summary::json() const {
  Json tale;
  if (story) {
    tale = {
        {"title", story->title}, {"pattern", story->pattern}, {"antagonist", story->antagonist}};
  }
  Json errands = Json::array();
  for (const Quest& quest : quests) {
    errands.push_back({{"title", quest.title},
                       {"pattern", quest.pattern},
                       {"motive", quest.motive},
                       {"steps", quest.steps}});
  }
  Json sites = Json::array();
  for (const Place& place : places) {
    Json site{{"id", place.id}, {"title", place.title}, {"kind", place.kind}, {"maps", place.maps}};
    if (const std::optional<Place::Area>& area = place.area) {
      site["area"] = {
          {"x", area->x}, {"y", area->y}, {"width", area->width}, {"height", area->height}};
    }
    sites.push_back(std::move(site));
  }
  return line_of({{"seed", seed},
                  {"verdict", name_of(Verdict::proved)},
                  {"hash", hash},
                  {"title", title},
                  {"tiles", tiles},
                  {"walkable", walkable},
                  {"retries", retries},
                  {"zones", zones.size()},
                  {"floors", floors},
                  {"towns", towns},
                  {"lost_towns", lost_towns},
                  {"locks", locks},
                  {"npcs", npcs},
                  {"lairs", lairs},
                  {"story", tale},
                  {"quests", errands},
                  {"places", sites},
                  {"rerolls", rerolls}});
}

std::string_view BotGame::outcome() const {
  constexpr std::array<std::string_view, 3> outcomes{"won", "stuck", "out-of-turns"};
  return outcomes[static_cast<int>(report.result)];
}

std::string BotGame::json() const {
  const bots::Mischief& done = report.mischief;
  return line_of({{"outcome", outcome()},
                  {"turns", report.tally.turns},
                  {"deaths", report.tally.defeats},
                  {"bot", bot},
                  {"combat", combat},
                  {"class", hero},
                  {"level", report.level},
                  {"steps", report.tally.steps},
                  {"kills", report.tally.kills},
                  {"starved", report.tally.starved},
                  {"quests_offered", report.quests},
                  {"quests_finished", report.quests_finished},
                  {"hash", hash},
                  {"limits", {{"turns", limits.turns}, {"deaths", limits.defeats}}},
                  {"mischief",
                   {{"keys_wasted", done.keys_wasted},
                    {"ledges_jumped", done.ledges_jumped},
                    {"items_dropped", done.items_dropped},
                    {"items_sold", done.items_sold},
                    {"friends_attacked", done.friends_attacked},
                    {"friends_killed", done.friends_killed},
                    {"defeats_sought", done.defeats_sought}}}});
}

std::string SweepResult::json() const {
  if (!logged.empty()) return logged;
  if (summary && game) {
    Json both = Json::parse(summary->json());
    both.update(Json::parse(game->json()));
    both["hash"] = summary->hash;
    both["game_hash"] = game->hash;
    return line_of(both);
  }
  if (summary) return summary->json();
  return line_of(
      {{"seed", std::to_string(seed)}, {"verdict", name_of(Verdict::unknown)}, {"error", failure}});
}

std::string Inspection::json() const {
  Json result{{"tiles", tiles}, {"objects", objects}, {"types", types}, {"maps", Json::array()}};
  for (const Map& map : maps) {
    Json layers = Json::array();
    for (const Layer& layer : map.layers) {
      layers.push_back({{"name", layer.name}, {"kind", layer.kind}, {"count", layer.count}});
    }
    result["maps"].push_back({{"name", map.name},
                              {"orientation", map.orientation},
                              {"width", map.width},
                              {"height", map.height},
                              {"layers", std::move(layers)}});
  }
  return line_of(result);
}

}  // namespace wendgate
