#include "text/conversation.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "text/dealings.hpp"
#include "text/orders.hpp"
#include "wendgate/content/dialogue.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/ui/autopilot.hpp"

namespace wendgate::ui::text {
namespace {

using content::keyword_key;
using game::Actor;
using game::Command;
using game::Prompt;
using game::TalkStyle;
using game::Tone;

bool is_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// `words` in lower case, without a first word such as "about".
std::string without(std::string_view first, std::string_view words) {
  const std::string text = folded(words);
  return text.starts_with(fmt::format("{} ", first)) ? trimmed(text.substr(first.size())) : text;
}

std::string name_of(const game::Game& game, const Actor& actor) {
  return game::name_of(game, game::Who::of(actor));
}

std::string row_for(const Prompt& prompt, int number, TalkStyle style) {
  const bool is_whole = style == TalkStyle::sentences;
  std::string row = fmt::format("{:3}. {}{}", number, prompt.kind == Prompt::Kind::deed ? "! " : "",
                                is_whole ? prompt.sentence : prompt.keyword);
  if (!is_whole && prompt.is_weighty) row += fmt::format(R"(: "{}")", prompt.sentence);
  if (!prompt.terms.empty()) {
    row += fmt::format(" ({}{})", prompt.is_barred ? "needs " : "", prompt.terms);
  }
  return row;
}

}  // namespace

const Actor* Conversation::listener() const {
  const Actor* actor = game_->find(listener_);
  const bool is_listening = actor != nullptr && !game_->is_over() &&
                            game::can_talk(*game_, *actor) &&
                            steps_between(*actor, game_->commanded()) <= game::earshot;
  return is_listening ? actor : nullptr;
}

std::vector<Prompt> Conversation::choices() const {
  const Actor* actor = listener();
  return actor != nullptr ? game::prompts(*game_, *actor, style_) : std::vector<Prompt>{};
}

/// The nearest who has this name or trade; or with no words, the nearest within earshot.
game::ActorId Conversation::meant_by(std::string_view words) const {
  const Actor& hero = game_->commanded();
  const Actor* nearest = nullptr;
  const auto remoteness = [&](const Actor& actor) {
    return std::pair(game::is_follower(actor), steps_between(actor, hero));
  };
  std::vector<std::string> names;
  for (const Actor& actor : game_->state().actors) {
    const bool is_near = steps_between(actor, hero) <= game::earshot;
    if (!game::can_talk(*game_, actor) || (!is_near && !game_->sees(actor))) continue;
    names.push_back(name_of(*game_, actor));
    const std::string title = names.back() + " " + game_->kind_of(actor).title;
    const bool is_meant =
        words.empty() ? is_near : content::find_keyword(title, words) != std::string::npos;
    if (is_meant && (nearest == nullptr || remoteness(actor) < remoteness(*nearest))) {
      nearest = &actor;
    }
  }
  if (nearest != nullptr) return nearest->id;
  if (names.empty()) throw Error("there is nobody there to talk to");
  throw Error(fmt::format(
      "{}; you can see {}",
      words.empty() ? "there is nobody there to talk to" : "nobody of that name is in sight",
      listed(names)));
}

bool Conversation::walk_up_to(game::ActorId person) {
  constexpr int most_steps = 60;
  listener_ = person;
  Autopilot legs;
  for (int steps = 0; steps < most_steps && listener() == nullptr; ++steps) {
    const Actor* actor = game_->find(person);
    if (actor == nullptr || game_->is_in_danger() || !legs.travel_to(*game_, actor->at)) break;
    const std::optional<Command> step = legs.next(*game_);
    if (!step || !act_(*step)) break;
  }
  return listener() != nullptr;
}

bool Conversation::begin(std::string_view words) {
  std::optional<Point> cell = parse_phrase(words).cell();
  if (cell) {
    const Actor* actor = game_->actor_at(*cell);
    listener_ = actor != nullptr ? actor->id : 0;
  } else if (walk_up_to(meant_by(without("with", without("to", words))))) {
    cell = listener()->at;
  } else {
    throw Error("they are too far away");
  }
  if (!act_({.kind = Command::Kind::talk, .target = *cell})) return false;
  list_choices();
  return true;
}

Tone Conversation::allowed(Tone tone) const {
  if (tone == Tone::plain || style_ == TalkStyle::attitude) return tone;
  throw Error("only the attitude style has tones; type: style attitude");
}

bool Conversation::choose(const Prompt& prompt, Tone tone) {
  if (!prompt.command) {
    std::ranges::copy(offer_page(*game_, *listener(), prompt.keyword), std::back_inserter(*lines_));
    return true;
  }
  Command command = *prompt.command;
  if (command.kind == Command::Kind::say) command.tone = tone;
  const std::size_t known = game_->state().keywords.size();
  if (!act_(command)) return false;
  if (prompt.kind == Prompt::Kind::farewell) listener_ = 0;
  if (const auto learned = std::span(game_->state().keywords).subspan(known);
      !learned.empty() && style_ != TalkStyle::sentences) {
    lines_->push_back(fmt::format("You can now ask about {}.", listed(learned)));
  }
  if (menu() != shown_) list_choices();
  return true;
}

bool Conversation::ask(std::string_view words, Tone tone) {
  if (listener() == nullptr) listener_ = meant_by("");
  const std::vector<Prompt> all = choices();
  const std::string key = keyword_key(without("about", words));
  if (key.empty()) throw Error("say what, as in: ask name");
  if (is_number(key)) {
    const int number = parse_phrase(key).numbers.front();
    if (number < 1 || number > std::ssize(all)) {
      throw Error(fmt::format("choose from 1 to {}", all.size()));
    }
    return choose(all[number - 1], tone);
  }
  // A keyword that is known can be typed even where no sentence offers it.
  std::vector<Prompt> meant = game::prompts(*game_, *listener(), TalkStyle::keywords);
  std::vector<std::string> known(meant.size());
  std::ranges::transform(meant, known.begin(), &Prompt::keyword);
  const bool is_whole = std::ranges::count(known, key, keyword_key) > 0;
  std::erase_if(meant, [&](const Prompt& prompt) {
    return is_whole ? keyword_key(prompt.keyword) != key
                    : content::find_keyword(prompt.keyword, key) == std::string::npos;
  });
  if (meant.empty()) throw Error(unknown_name("keyword", key, known));
  if (meant.size() == 1 && !meant[0].is_weighty) return choose(meant[0], tone);
  if (meant[0].kind == Prompt::Kind::common) {
    throw Error(fmt::format(R"("{}" could be {} or {})", key, meant[0].keyword, meant[1].keyword));
  }
  lines_->emplace_back("Choose by its number:");
  for (int index = 0; index < std::ssize(all); ++index) {
    if (std::ranges::count(meant, all[index].command, &Prompt::command) > 0) {
      lines_->push_back(row_for(all[index], index + 1, TalkStyle::sentences));
    }
  }
  return false;
}

Lines Conversation::menu() const {
  const Actor* actor = listener();
  if (actor == nullptr) return {};
  Lines menu;
  const std::string name = name_of(*game_, *actor);
  const std::string& trade = game_->kind_of(*actor).title;
  menu.push_back(
      fmt::format("[{}{}: {}{}]", capitalised(name), name == trade ? "" : ", " + trade,
                  game::mood_of(*game_, *actor),
                  style_ == TalkStyle::attitude
                      ? fmt::format("; your tone is {}", game::tone_names[static_cast<int>(tone_)])
                      : ""));
  std::string keywords;
  int number = 0;
  for (const Prompt& prompt : choices()) {
    ++number;
    if (style_ == TalkStyle::sentences || prompt.kind < Prompt::Kind::common) {
      menu.push_back(row_for(prompt, number, style_));
    } else {
      keywords += (keywords.empty() ? "" : ", ") + prompt.keyword;
    }
  }
  if (!keywords.empty()) menu.push_back("  Ask: " + keywords);
  return menu;
}

void Conversation::list_choices() {
  shown_ = menu();
  std::ranges::copy(shown_, std::back_inserter(*lines_));
}

std::optional<bool> Conversation::obey(std::string_view verb, std::string_view rest) {
  if (verb == "talk") return begin(rest);
  if (verb == "ask" || verb == "say") return ask(rest, tone_);
  if (verb == "friendly") return ask(rest, allowed(Tone::friendly));
  if (verb == "hostile") return ask(rest, allowed(Tone::hostile));
  if (is_number(verb) || verb == "topics" || verb == "bye") {
    if (listener() == nullptr) throw Error("you are talking to nobody; type: talk NAME");
    if (verb != "topics") return ask(verb == "bye" ? game::farewell_keyword : verb, tone_);
  } else if (verb == "tone") {
    tone_ = allowed(game::tone_named(rest));
  } else if (verb == "style") {
    style_ = game::talk_style_named(rest);
    tone_ = Tone::plain;
  } else {
    return std::nullopt;
  }
  list_choices();
  return true;
}

void Conversation::highlight(game::Event& event) const {
  if (style_ == TalkStyle::sentences || event.kind != game::Event::Kind::said ||
      event.who.id != listener_) {
    return;
  }
  const std::vector<Range> spans = game::keywords_in(*game_, event.text);
  for (const Range span : std::views::reverse(spans)) {
    const std::string_view text = event.text;
    event.text = fmt::format("{}*{}*{}", text.substr(0, span.least),
                             text.substr(span.least, span.most + 1 - span.least),
                             text.substr(span.most + 1));
  }
}

std::string Conversation::json() const {
  constexpr std::array<std::string_view, 5> kinds{"deed", "own", "offer", "common", "farewell"};
  const Actor* actor = listener();
  if (actor == nullptr) return "null";
  Lines listed_choices;
  for (const Prompt& prompt : choices()) {
    JsonFields choice;
    choice.number("number", std::ssize(listed_choices) + 1)
        .text("kind", kinds[static_cast<int>(prompt.kind)])
        .text("keyword", prompt.keyword)
        .text("sentence", prompt.sentence)
        .text("terms", prompt.terms)
        .flag("barred", prompt.is_barred);
    listed_choices.push_back(choice.line());
  }
  const world::Person* person = game::person_of(*game_, *actor);
  JsonFields json;
  json.text("name", name_of(*game_, *actor))
      .text("trade", game_->kind_of(*actor).id)
      .text("mood", game::mood_of(*game_, *actor))
      .number("regard", person != nullptr ? game::regard_of(*game_, *person) : 0)
      .text("style", game::talk_style_names[static_cast<int>(style_)])
      .text("tone", game::tone_names[static_cast<int>(tone_)]);
  return json.raw("choices", json_list(listed_choices)).line();
}

}  // namespace wendgate::ui::text
