#include "text/dealings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wendgate/content/catalogue.hpp"
#include "wendgate/game/crafts.hpp"
#include "wendgate/game/jobs.hpp"
#include "wendgate/game/people.hpp"
#include "wendgate/game/shops.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui::text {
namespace {

using game::Actor;
using game::Command;
using game::Game;
using game::Shop;
using Kind = Command::Kind;

/// The nearest first.
std::vector<const Actor*> listeners(const Game& game) {
  std::vector<const Actor*> near;
  for (const Actor& actor : game.state().actors) {
    if (actor.faction == game::Faction::folk &&
        steps_between(actor, game.leader()) <= game::earshot) {
      near.push_back(&actor);
    }
  }
  std::ranges::stable_sort(near, {},
                           [&](const Actor* a) { return steps_between(*a, game.leader()); });
  return near;
}

/// By their trade, or the first word of their name.
bool is_called(const Game& game, const Actor& actor, std::string_view word) {
  return !word.empty() && (game.kind_of(actor).id == word ||
                           folded(game::name_of(game, game::Who::of(actor))).starts_with(word));
}

game::ItemId item_among(const Game& game, const std::string& word, const game::Stacks& stacks) {
  std::vector<std::string> ids(stacks.size());
  std::ranges::transform(stacks, ids.begin(),
                         [&](game::Stack s) { return game.rules()[s.item].id; });
  return stacks[pick("item", word, ids)].item;
}

/// With whichever keeper in earshot gives the best price.
Command trade(const Game& game, Kind kind, const Phrase& phrase) {
  std::vector<std::pair<game::ObjectRef, game::Ware>> deals;
  game::Stacks goods;
  if (game.merchant() == nullptr) throw Error("there is no merchant here");
  for (const Actor* actor : listeners(game)) {
    const std::optional<Shop> shop = Shop::of(game, *actor);
    if (!shop) continue;
    if (kind == Kind::buy) {
      for (const game::Ware ware : shop->wares()) deals.emplace_back(shop->keeper(), ware);
      continue;
    }
    for (const auto [item, count] : game.state().bag) {
      deals.emplace_back(shop->keeper(), game::Ware{item, count, -shop->offer_for(item)});
    }
  }
  for (const auto& [keeper, ware] : deals) content::add_to(goods, {ware.item});
  const game::ItemId item = item_among(game, phrase.name, goods);
  const auto best = std::ranges::min(deals, {}, [&](const auto& deal) {
    return std::tuple(deal.second.item != item, deal.second.count < phrase.count(),
                      deal.second.price);
  });
  return {.kind = kind, .item = item, .count = phrase.count(), .object = best.first};
}

Command gift(const Game& game, const Phrase& phrase) {
  const std::vector<const Actor*> near = listeners(game);
  if (near.empty()) throw Error("there is nobody here to give it to");
  const std::size_t split = std::min(phrase.name.rfind('_'), phrase.name.size());
  const std::string last = phrase.name.substr(std::min(split + 1, phrase.name.size()));
  const auto named =
      std::ranges::find_if(near, [&](const Actor* a) { return is_called(game, *a, last); });
  if (named == near.end() && near.size() > 1) throw Error("say to whom, as in: give ale to smith");
  const std::string word = named == near.end() ? phrase.name : phrase.name.substr(0, split);
  return {.kind = Kind::give,
          .target = (named == near.end() ? near.front() : *named)->at,
          .item = item_among(game, word, game.state().bag),
          .count = phrase.count()};
}

Command pick_command(std::string_view kind, const std::string& word,
                     const std::vector<Command>& commands) {
  if (commands.empty()) throw Error(fmt::format("no {} is offered here", kind));
  std::vector<std::string> keywords(commands.size());
  std::ranges::transform(commands, keywords.begin(), &Command::keyword);
  return commands[pick(kind, word, keywords)];
}

Command service(const Game& game, const Phrase& phrase) {
  std::vector<Command> orders;
  for (const Actor* actor : listeners(game)) {
    for (const game::Offer& offer : game::offers(game, *actor)) {
      if (offer.command && offer.command->kind == Kind::order) orders.push_back(*offer.command);
    }
  }
  return pick_command("service", phrase.name, orders);
}

/// Each with the cell of its board or employer.
std::vector<std::pair<Point, game::Notice>> notices_near(const Game& game) {
  std::vector<Point> cells;
  if (const std::optional<Point> board = game::board_near(game)) {
    cells.push_back(*board);
  } else {
    std::ranges::transform(listeners(game), std::back_inserter(cells), &Actor::at);
  }
  std::vector<std::pair<Point, game::Notice>> notices;
  for (const Point cell : cells) {
    for (const game::Notice& notice : game::notices_at(game, cell)) {
      notices.emplace_back(cell, notice);
    }
  }
  return notices;
}

Command enlistment(const Game& game, const Phrase& phrase) {
  std::vector<Command> jobs;
  std::ranges::transform(notices_near(game), std::back_inserter(jobs), [](const auto& entry) {
    return Command{.kind = Kind::enlist, .target = entry.first, .keyword = entry.second.job->id};
  });
  return pick_command("job", phrase.name, jobs);
}

Point next_chore(const Game& game) {
  for (const game::Chore& chore : game::chores(game)) {
    if (chore.is_next && chore.is_at_hand) return chore.at.cell;
  }
  throw Error(game::job_in_hand(game) == nullptr ? "you have no job"
                                                 : "no chore is in reach; job lists them");
}

Point next_harvest(const Game& game) {
  for (const Point side : {Point{}, sides[0], sides[1], sides[2], sides[3]}) {
    const Point cell = game.leader().at + side;
    if (game::resource_at(game, cell) != nullptr && game::days_to_ripen(game, cell) == 0) {
      return cell;
    }
  }
  throw Error("there is nothing to gather beside you");
}

void add_shop(const Game& game, const Actor& keeper, Lines& lines) {
  const std::optional<Shop> shop = Shop::of(game, keeper);
  if (!shop) return;
  lines.push_back(shop->title() + ":");
  for (const game::Ware ware : shop->wares()) {
    std::string line =
        fmt::format("{:>5} gold  {} ({})", ware.price, item_line(game, {ware.item}),
                    ware.count == 0 ? "sold out" : fmt::format("{} left", ware.count));
    for (const std::string& reason : shop->reasons(ware.item, true)) line += " " + reason;
    lines.push_back(std::move(line));
  }
  for (const game::Offer& offer : game::offers(game, keeper)) {
    if (!offer.command || offer.command->kind != Kind::order) continue;
    lines.push_back(
        fmt::format(R"({:>5} gold  order {}: "{}")", offer.price, offer.keyword, offer.sentence));
  }
  Lines paid;
  for (const game::Stack stack : game.state().bag) {
    if (stack.item == game.rules().gold) continue;
    paid.push_back(
        fmt::format("{} for {}", shop->offer_for(stack.item), game.rules()[stack.item].title));
  }
  if (!paid.empty()) lines.push_back("It would pay " + listed(paid) + ".");
}

Lines shops_page(const Game& game, const std::string& name) {
  Lines lines;
  for (const Actor* actor : listeners(game)) {
    if (name.empty() || is_called(game, *actor, name)) add_shop(game, *actor, lines);
  }
  return lines.empty() ? Lines{"There is no merchant here."} : lines;
}

Lines recipes_page(const Game& game, const std::string& word) {
  const content::Economy& economy = *game.rules().economy;
  Lines lines;
  for (const content::Craft& craft : economy.crafts) {
    Lines needs(craft.needs.size());
    std::ranges::transform(craft.needs, needs.begin(),
                           [&](game::Stack need) { return game::name_of(game.rules(), need); });
    const std::string recipe = fmt::format(
        "{} [{}]: {}{}.", capitalised(game::name_of(game.rules(), craft.makes)), craft.id,
        listed(needs), craft.station ? ", at " + economy.stations[*craft.station].title : "");
    const auto is_meant = [&](game::Stack need) { return game.rules()[need.item].id == word; };
    if (folded(recipe).find(spelt_out(word)) == std::string::npos && craft.id != word &&
        std::ranges::none_of(craft.needs, is_meant)) {
      continue;
    }
    const Lines lacks = game::lacks_for(game, craft);
    lines.push_back(recipe + (lacks.empty() ? " Ready." : " You lack " + listed(lacks) + "."));
  }
  return lines.empty() ? Lines{"There is no such recipe."} : lines;
}

Lines notices_page(const Game& game) {
  Lines lines;
  for (const auto& [cell, notice] : notices_near(game)) {
    lines.push_back(trimmed(fmt::format("{:>5} gold  {} [{}]: {} {}", notice.shift.pay,
                                        notice.job->title, notice.job->id, notice.job->text,
                                        trimmed(notice.detail + " " + notice.refusal))));
  }
  return lines.empty() ? Lines{"There is no work here. Try a town's notice board."} : lines;
}

Lines job_page(const Game& game) {
  if (game::job_in_hand(game) == nullptr) return {game::job_progress(game)};
  Lines lines{job_status(game)};
  for (const game::Chore& chore : game::chores(game)) {
    const bool is_here = chore.at.map == game.state().map;
    lines.push_back(fmt::format("{} {} {}: {}{}", chore.is_next ? '*' : ' ', chore.at.cell.x,
                                chore.at.cell.y, chore.words,
                                is_here ? "" : " (" + game.world().maps[chore.at.map].title + ")"));
  }
  return lines;
}

std::string work_words(const Game& game, Point cell) {
  if (game::is_board(game, cell)) return "A notice board (jobs)";
  if (const content::Station* station = game::station_at(game, cell)) {
    return capitalised(station->title) + " (recipes)";
  }
  const content::Resource* resource = game::resource_at(game, cell);
  if (resource == nullptr || game::days_to_ripen(game, cell) > 0) return "";
  return capitalised(resource->verb) + " (gather)";
}

}  // namespace

std::optional<Command> dealing_for(const Game& game, std::string_view verb, const Phrase& phrase) {
  const auto at = [&](Kind kind, Point (*usual)(const Game&)) {
    const std::optional<Point> cell = phrase.cell();
    return Command{.kind = kind, .target = cell ? *cell : usual(game)};
  };
  if (verb == "buy") return trade(game, Kind::buy, phrase);
  if (verb == "sell") return trade(game, Kind::sell, phrase);
  if (verb == "give") return gift(game, phrase);
  if (verb == "order") return service(game, phrase);
  if (verb == "job" && !phrase.name.empty()) return enlistment(game, phrase);
  if (verb == "toil") return at(Kind::toil, next_chore);
  if (verb == "hold") return Command{.kind = Kind::toil, .target = game.leader().at};
  if (verb == "resign") return Command{.kind = Kind::resign};
  if (verb == "gather") return at(Kind::gather, next_harvest);
  if (verb != "craft") return std::nullopt;
  const std::vector<std::string> ids = content::ids_of(game.rules().economy->crafts);
  return Command{.kind = Kind::craft, .keyword = ids[pick("recipe", phrase.name, ids)]};
}

std::optional<Lines> dealings_page(const Game& game, std::string_view verb, const Phrase& phrase) {
  if (verb == "shop") return shops_page(game, phrase.name);
  if (verb == "recipes") return recipes_page(game, phrase.name);
  if (verb == "jobs") return notices_page(game);
  if (verb == "job") return job_page(game);
  return std::nullopt;
}

Lines offer_page(const Game& game, const Actor& person, std::string_view keyword) {
  Lines lines;
  if (keyword != game::gift_keyword) {
    add_shop(game, person, lines);
    return lines;
  }
  for (const game::Stack stack : game.state().bag) {
    if (game::liking_for(game, *game::person_of(game, person), stack.item) == game::Liking::loves) {
      lines.push_back(game.rules()[stack.item].id);
    }
  }
  return {fmt::format("Type: give ITEM to {}.{}", game.kind_of(person).id,
                      lines.empty() ? "" : " They would like your " + listed(lines, "or") + ".")};
}

Lines work_sights(const Game& game) {
  constexpr int reach = 7;
  const Point here = game.leader().at;
  std::map<std::string, Point> nearest;
  for_each_cell(Rect::of(here).grown(reach), [&](Point cell) {
    const std::string words = game.sees(cell) ? work_words(game, cell) : "";
    if (words.empty()) return;
    Point& best = nearest.try_emplace(words, cell).first->second;
    if (steps_between(cell, here) < steps_between(best, here)) best = cell;
  });
  Lines lines;
  lines.reserve(nearest.size());
  for (const auto& [words, cell] : nearest) {
    lines.push_back(fmt::format("  {} {}: {}", cell.x, cell.y, words));
  }
  return lines;
}

std::string job_status(const Game& game) {
  constexpr int beats_shown = 4;
  const content::Job* job = game::job_in_hand(game);
  if (job == nullptr) return "";
  std::string status = job->title + ": " + game::job_progress(game);
  for (bool is_first = true; const bool is_struck : game::coming_beats(game, beats_shown)) {
    status.append(std::exchange(is_first, false) ? " Now: " : ", ")
        .append(is_struck ? "toil" : "hold");
  }
  return status;
}

}  // namespace wendgate::ui::text
