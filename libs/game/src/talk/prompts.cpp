#include <algorithm>
#include <ranges>

#include "talk/voice.hpp"
#include "wendgate/content/wording.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::game {
namespace {

using content::CommonTopic;
using content::keyword_key;
using world::Person;

/// The least regard of each mood but the lowest.
constexpr std::array mood_floors{least_to_be_answered, -14, 15, 60};

int index_of(std::string_view kind, std::string_view name,
             std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, folded(name));
  if (found != names.end()) return static_cast<int>(found - names.begin());
  throw Error(unknown_name(kind, name, std::vector<std::string>(names.begin(), names.end())));
}

bool is_fresh(const Game& game, const Person& person, std::string_view key) {
  return std::ranges::all_of(
      std::array{Tone::plain, Tone::friendly, Tone::hostile},
      [&](Tone tone) { return recalled(game, person, asked_key(key, tone)) == 0; });
}

/// Whether it would settle a quest, or shut another deed of the same speaker's.
bool is_final(const Game& game, const Person& person, ObjectRef deed) {
  std::vector<logic::Count> after = game.state().counts;
  game.world()[deed].rule.apply(after, game.world().limits);
  const auto is_settled = [&](const world::Quest& quest) {
    return end_of(game, quest) == nullptr && world::settled(quest).holds(after);
  };
  const auto is_shut = [&](const world::Topic& other) {
    return other.deed && other.deed != deed && is_open(game, other) &&
           !game.world()[*other.deed].rule.needs.holds(after);
  };
  return std::ranges::any_of(game.world().lore.quests, is_settled) ||
         std::ranges::any_of(person.topics, is_shut);
}

Prompt own_prompt(const Game& game, const Actor& listener, const world::Topic& topic) {
  const Person& person = *person_of(game, listener);
  std::vector<std::string> terms;
  const Stacks price = topic.deed ? game.setting().role(*topic.deed).price : Stacks{};
  if (!price.empty()) terms.push_back(goods_text(game, price));
  if (topic.regard > 0) terms.push_back("regard " + std::to_string(topic.regard));
  const auto is_twin = [&](const world::Topic& other) {
    return keyword_key(other.keyword) == keyword_key(topic.keyword) && is_open(game, other);
  };
  return {.kind = topic.deed ? Prompt::Kind::deed : Prompt::Kind::own,
          .keyword = topic.keyword,
          .sentence = topic.ask,
          .command = asking(game, listener, topic),
          .terms = listed(terms),
          .is_barred = !meets_terms(game, person, topic),
          .is_fresh = is_fresh(game, person, own_key(person, topic)),
          .is_weighty = !price.empty() || std::ranges::count_if(person.topics, is_twin) > 1 ||
                        (topic.deed && is_final(game, person, *topic.deed))};
}

void add_own(const Game& game, const Actor& listener, std::vector<Prompt>& list) {
  for (const bool are_deeds : {true, false}) {
    for (const world::Topic& topic : person_of(game, listener)->topics) {
      if (topic.deed.has_value() == are_deeds && is_open(game, topic)) {
        list.push_back(own_prompt(game, listener, topic));
      }
    }
  }
}

/// The pack's own in its order, and then the rest, latest first.
std::vector<std::string> known_keywords(const Game& game) {
  std::vector<std::string> known;
  for (const CommonTopic& topic : game.rules().dialogue->topics) {
    if (topic.slot.empty() && knows_keyword(game, topic.keyword)) known.push_back(topic.keyword);
  }
  const std::vector<std::string>& learned = game.state().keywords;
  for (const std::string& keyword : std::views::reverse(learned)) {
    if (std::ranges::count(known, keyword_key(keyword), keyword_key) == 0) {
      known.push_back(keyword);
    }
  }
  return known;
}

void add_common(const Game& game, const Actor& listener, TalkStyle style,
                std::vector<Prompt>& list) {
  const Person& person = *person_of(game, listener);
  Voice voice(game, listener, Tone::plain);
  for (const std::string& keyword : known_keywords(game)) {
    // Their own topic of that keyword answers instead.
    const auto is_taken = [&](const Prompt& prompt) {
      return prompt.kind <= Prompt::Kind::own &&
             keyword_key(prompt.keyword) == keyword_key(keyword);
    };
    if (std::ranges::any_of(list, is_taken)) continue;
    const CommonTopic* topic = voice.topic_for(keyword);
    // Sentences follow on from what this person has said, and none is wasted breath.
    if (style == TalkStyle::sentences &&
        (topic == nullptr || !voice.has_answer(*topic, keyword) ||
         (!topic->is_known && recalled(game, person, told_key(keyword)) == 0))) {
      continue;
    }
    const int needed = topic != nullptr ? topic->regard : 0;
    list.push_back(
        {.keyword = keyword,
         .sentence = sentence_for(game, topic, keyword),
         .command = Command{.kind = Command::Kind::say, .target = listener.at, .keyword = keyword},
         .terms = needed > 0 ? "regard " + std::to_string(needed) : "",
         .is_barred = needed > 0 && regard_of(game, person) < needed,
         .is_fresh = is_fresh(game, person, keyword)});
  }
}

}  // namespace

TalkStyle talk_style_named(std::string_view name) {
  return static_cast<TalkStyle>(index_of("style of talk", name, talk_style_names));
}

Tone tone_named(std::string_view name) {
  return static_cast<Tone>(index_of("tone", name, tone_names));
}

bool meets_terms(const Game& game, const Person& person, const world::Topic& topic) {
  if (topic.regard > 0 && regard_of(game, person) < topic.regard) return false;
  const auto is_short = [&](Stack part) {
    return content::count_in(game.state().bag, part.item) < part.count;
  };
  return !topic.deed || std::ranges::none_of(game.setting().role(*topic.deed).price, is_short);
}

std::string sentence_for(const Game& game, const CommonTopic* topic, const std::string& keyword) {
  Random random = Random(game.setting().seed()).stream(keyword_key(keyword));
  return content::filled(
      topic != nullptr ? topic->ask : content::plain_ask,
      [&](std::string_view /*slot*/) { return keyword; }, random);
}

Command asking(const Game& game, const Actor& listener, const world::Topic& topic) {
  return {.kind = Command::Kind::say,
          .target = listener.at,
          .topic = static_cast<int>(&topic - person_of(game, listener)->topics.data())};
}

std::string_view mood_of(const Game& game, const Actor& listener) {
  const Person* person = person_of(game, listener);
  const int regard = person != nullptr ? regard_of(game, *person) : 0;
  return content::mood_names[std::ranges::upper_bound(mood_floors, regard) - mood_floors.begin()];
}

std::vector<Prompt> prompts(const Game& game, const Actor& listener, TalkStyle style) {
  std::vector<Prompt> list;
  const Person* person = person_of(game, listener);
  if (person != nullptr) add_own(game, listener, list);
  // Names go in the order of the alphabet, so that the first suspect is not always the culprit.
  const auto is_naming = [](const Prompt& prompt) {
    return prompt.is_weighty && capitalised(prompt.keyword) == prompt.keyword;
  };
  const auto names = std::ranges::find_if(list, is_naming);
  std::ranges::stable_sort(names, std::find_if_not(names, list.end(), is_naming), {},
                           &Prompt::keyword);
  for (Offer& offer : offers(game, listener)) {
    list.push_back(
        {.kind = Prompt::Kind::offer,
         .keyword = std::move(offer.keyword),
         .sentence = std::move(offer.sentence),
         .command = std::move(offer.command),
         .terms = offer.price > 0 ? goods_text(game, {{game.rules().gold, offer.price}}) : "",
         .is_barred = offer.price > game.gold()});
  }
  if (person != nullptr) add_common(game, listener, style, list);
  const std::string keyword(farewell_keyword);
  list.push_back({Prompt::Kind::farewell, keyword, "Farewell.",
                  Command{.kind = Command::Kind::say, .target = listener.at, .keyword = keyword}});
  return list;
}

std::vector<Range> keywords_in(const Game& game, std::string_view text) {
  std::vector<Range> found;
  for (const std::string& keyword : game.state().keywords) {
    const std::size_t at = content::find_keyword(text, keyword);
    if (at == std::string_view::npos) continue;
    const Range span{static_cast<int>(at), static_cast<int>(at + keyword_key(keyword).size()) - 1};
    const auto overlaps = [&](Range other) {
      return other.least <= span.most && span.least <= other.most;
    };
    if (std::ranges::none_of(found, overlaps)) found.push_back(span);
  }
  std::ranges::sort(found, {}, &Range::least);
  return found;
}

}  // namespace wendgate::game
