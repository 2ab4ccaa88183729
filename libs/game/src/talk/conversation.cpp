#include <algorithm>

#include <fmt/core.h>

#include "folk/folk_rules.hpp"
#include "talk/voice.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/folk.hpp"

namespace wendgate::game {
namespace {

using content::CommonTopic;
using content::keyword_key;
using content::Occasion;
using world::Person;

/// The most regard that words alone can win.
constexpr int most_goodwill = 30;
constexpr std::int64_t most_remembered = 1'000'000;

void speak(Table& table, const Actor& speaker, std::string text) {
  if (!text.empty()) utter(table, speaker, std::move(text));
}

std::string joined(const std::string& first, const std::string& second) {
  return first + (first.empty() || second.empty() ? "" : " ") + second;
}

const Actor* listener_at(Table& table, const Actor& hero, Point target) {
  const Actor* other = table.actor_at(target);
  if (other == nullptr || !can_talk(table.game, *other)) {
    table.refuse("There is nobody there to talk to.");
  } else if (steps_between(hero, *other) > earshot) {
    table.refuse("They are too far away.");
  } else {
    return other;
  }
  return nullptr;
}

/// One thing said to a person, and what comes of it.
class Exchange {
 public:
  Exchange(Table& table, const Actor& listener, Tone tone)
      : table_(&table),
        listener_(&listener),
        person_(person_of(table.game, listener)),
        tone_(tone),
        voice_(table.game, listener, tone) {
    const auto& manners = table.rules.dialogue->manners;
    if (const auto found = manners.find(person_->temper); found != manners.end()) {
      manner_ = found->second;
    }
  }

  /// A Sway has the first claim to it, then their creature's plain lines, and last the dialogue.
  void greet(const Cue& cue) {
    hail(*table_, *table_->own(listener_));
    if (table_->cue(cue).value_or(0) == 0) {
      const Speech usual = voice_.remark(Occasion::greeting, recall("greeted"));
      const std::vector<std::string>& lines = game().kind_of(*listener_).lines;
      std::string text = lines.empty() ? usual.text : table_->dice().pick(lines);
      for (const world::Sway& sway : person_->sways) {
        if (!sway.greeting.empty() && sway.when.holds(game().state().counts)) text = sway.greeting;
      }
      if (text.empty()) text = "...";
      reply(text == usual.text ? usual : Speech{text});
    }
    remember("greeted");
    offer_gift();
  }

  void take_leave() { reply(voice_.remark(Occasion::farewell, recall("greeted"))); }

  bool ask_own(const world::Topic& topic) {
    if (!is_open(game(), topic)) return table_->refuse("This is not the time.");
    world::Topic asked = topic;
    if (is_cowed()) asked.regard = 0;
    // A deed that is refused must change nothing, so nothing is said first.
    if (topic.deed && !meets_terms(game(), *person_, asked)) {
      return do_deed(*table_, *person_, asked);
    }
    const std::string key = own_key(*person_, topic);
    voice_.set("keyword", topic.keyword);
    open_with(topic.ask);
    if (!meets_terms(game(), *person_, asked)) return decline(key);
    if (!is_scripted(topic.keyword)) {
      const std::array<const std::string*, 3> answers{&topic.answer, &topic.friendly,
                                                      &topic.hostile};
      const std::string& toned = *answers[static_cast<int>(tone_)];
      reply({toned.empty() ? joined(reaction(key), topic.answer) : toned});
    }
    for (const std::string& keyword : topic.teaches) learn(keyword);
    // Its terms were met when it was asked, whatever a script has done to their regard since.
    asked.regard = 0;
    if (topic.deed) do_deed(*table_, *person_, asked);
    take_tone(key, true);
    return true;
  }

  void ask_common(const std::string& keyword) {
    const CommonTopic* topic = voice_.topic_for(keyword);
    voice_.set("keyword", keyword);
    open_with(sentence_for(game(), topic, keyword));
    if (is_scripted(keyword)) {
      take_tone(keyword, true);
      return;
    }
    const int needed = topic != nullptr && topic->regard > 0 ? topic->regard : least_to_be_answered;
    if (regard_of(game(), *person_) < needed && !is_cowed()) {
      decline(keyword);
      return;
    }
    Speech speech = topic != nullptr ? voice_.answer(*topic, keyword) : Speech{};
    const bool is_answered = static_cast<bool>(speech);
    if (!is_answered) {
      voice_.set("knower", knower_of(keyword));
      speech = voice_.remark(Occasion::shrug, variation(keyword));
    } else if (topic->is_gossip && speech.answer->about && tone_ == Tone::plain) {
      speech.text = joined(voice_.remark(Occasion::gossip, variation(keyword)).text, speech.text);
    }
    if (!speech || !speech.answer->tests_for("tone")) {
      speech.text = joined(reaction(keyword), speech.text);
    }
    reply(speech);
    if (is_answered) {
      for (const std::string& taught : topic->teaches) learn(taught);
    }
    take_tone(keyword, is_answered);
  }

 private:
  const Game& game() const { return table_->game; }
  std::int64_t recall(std::string_view key) const { return recalled(game(), *person_, key); }
  bool is_cowed() const { return tone_ == Tone::hostile && manner_.yields; }

  void remember(const std::string& key, int more = 1) {
    std::int64_t& figure = table_->state.spoken[person_->self][key];
    figure = std::min(figure + more, most_remembered);
  }

  /// The same for one keyword each time, and seldom for two.
  static int variation(std::string_view keyword) {
    return Random(keyword_key(keyword)).below(1000);
  }

  void open_with(const std::string& sentence) {
    hail(*table_, *table_->own(listener_));
    const Speech approach = voice_.remark(Occasion::approach, recall("toned"));
    speak(*table_, game().commanded(), joined(approach.text, sentence));
  }

  bool is_scripted(std::string_view keyword) {
    const std::string key = keyword_key(keyword);
    const Cue cue{.kind = Cue::Kind::ask,
                  .self = listener_->id,
                  .amount = static_cast<int>(tone_),
                  .name = key};
    return table_->cue(cue).value_or(0) != 0;
  }

  std::string reaction(std::string_view key) {
    const bool is_repeat = recall(asked_key(key, tone_)) > 0;
    return voice_.remark(is_repeat ? Occasion::repeat : Occasion::reaction, recall("toned")).text;
  }

  bool decline(std::string_view key) {
    reply(voice_.remark(Occasion::refusal, variation(key)));
    if (tone_ == Tone::hostile) take_tone(key, false);
    return true;
  }

  /// Somebody else who can be asked about it now.
  std::string knower_of(std::string_view keyword) const {
    for (const Person& other : game().setting().people()) {
      const auto is_it = [&](const world::Topic& topic) {
        return keyword_key(topic.keyword) == keyword_key(keyword) &&
               (topic.deed ? game().is_usable(*topic.deed) : is_open(game(), topic));
      };
      if (&other != person_ && !is_dead(game(), other) &&
          std::ranges::any_of(other.topics, is_it)) {
        return name_of(game(), other);
      }
    }
    return "";
  }

  void learn(const std::string& keyword) {
    if (keyword_key(keyword).empty()) return;
    table_->state.spoken[person_->self][told_key(keyword)] = 1;
    if (!knows_keyword(game(), keyword)) table_->state.keywords.push_back(keyword);
  }

  /// It teaches each keyword that it uses, and each name that could be asked about.
  void reply(const Speech& speech) {
    speak(*table_, *listener_, speech.text);
    for (const CommonTopic& topic : table_->rules.dialogue->topics) {
      if (topic.slot.empty() &&
          content::find_keyword(speech.text, topic.keyword) != std::string::npos) {
        learn(topic.keyword);
      }
    }
    if (!speech) return;
    for (const std::string& keyword : speech.answer->teaches) learn(keyword);
    for (const std::string& name : speech.names) {
      const CommonTopic* topic = voice_.topic_for(name);
      if (topic != nullptr && !topic->slot.empty() && name != name_of(game(), *person_)) {
        learn(name);
      }
    }
  }

  /// A keyword moves them once in each tone, and a question that they cannot answer wins nothing.
  void take_tone(std::string_view key, bool is_answered) {
    const bool is_new = recall(asked_key(key, tone_)) == 0;
    remember(asked_key(key, tone_));
    if (tone_ != Tone::plain) remember("toned");
    if (tone_ == Tone::hostile) remember("threatened");
    int change = is_new ? manner_.regard[static_cast<int>(tone_)] : 0;
    if (change > 0) {
      const bool is_sore = manner_.broods && recall("threatened") > 0;
      const int room = most_goodwill - static_cast<int>(recall("goodwill"));
      change = is_answered && !is_sore ? std::clamp(room, 0, change) : 0;
      remember("goodwill", change);
    }
    if (change != 0) change_regard(*table_, *person_, change);
    if (tone_ != Tone::hostile) offer_gift();
  }

  void offer_gift() {
    if (recall("gave") > 0 || !listener_->is_alive()) return;
    voice_.set("mood", std::string(mood_of(game(), *listener_)));
    const Speech gift = voice_.remark(Occasion::gift);
    if (!gift) return;
    remember("gave");
    reply(gift);
    for (const Stack stack : gift.answer->items) content::add_to(table_->state.bag, stack);
    table_->tell(
        {.kind = Event::Kind::noted,
         .text = fmt::format("You are given {}.", goods_text(game(), gift.answer->items))});
  }

  Table* table_;
  const Actor* listener_;
  const Person* person_;
  Tone tone_;
  Voice voice_;
  content::Manner manner_;
};

/// A keyword as it was learned, for one as it was typed.
std::string spelling_of(const Game& game, const std::string& keyword) {
  const std::vector<std::string>& known = game.state().keywords;
  const auto found = std::ranges::find(known, keyword_key(keyword), keyword_key);
  return found != known.end() ? *found : keyword_key(keyword);
}

}  // namespace

bool talk(Table& table, const Actor& hero, Point target) {
  const Actor* other = listener_at(table, hero, target);
  if (other == nullptr) return false;
  const Cue cue{.kind = Cue::Kind::talk, .self = other->id, .other = hero.id};
  if (person_of(table.game, *other) != nullptr) {
    Exchange(table, *other, Tone::plain).greet(cue);
  } else if (table.cue(cue).value_or(0) == 0) {
    const std::vector<std::string>& lines = table.game.kind_of(*other).lines;
    speak(table, *other, lines.empty() ? "..." : table.dice().pick(lines));
  }
  return true;
}

bool say(Table& table, const Command& command) {
  const Actor* other = listener_at(table, table.game.commanded(), command.target);
  if (other == nullptr) return false;
  const std::string key = keyword_key(command.keyword);
  const Person* person = person_of(table.game, *other);
  if (person == nullptr) {
    return key == farewell_keyword || table.refuse("They have no more to say.");
  }
  if (command.tone > Tone::hostile || command.topic >= std::ssize(person->topics)) {
    return table.refuse("There is no such thing.");
  }
  Exchange exchange(table, *other, command.tone);
  if (command.topic >= 0) return exchange.ask_own(person->topics[command.topic]);

  const auto is_meant = [&](const world::Topic& topic) {
    return keyword_key(topic.keyword) == key && is_open(table.game, topic);
  };
  const auto meant = std::ranges::count_if(person->topics, is_meant);
  if (meant > 1) return table.refuse("There is more than one thing to say of that. Choose which.");
  if (meant == 1) return exchange.ask_own(*std::ranges::find_if(person->topics, is_meant));
  if (key == farewell_keyword) {
    exchange.take_leave();
  } else if (knows_keyword(table.game, key)) {
    exchange.ask_common(spelling_of(table.game, key));
  } else {
    return table.refuse("You have heard of no such thing.");
  }
  return true;
}

}  // namespace wendgate::game
