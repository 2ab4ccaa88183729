#include "wendgate/ui/text_mode.hpp"

#include <algorithm>
#include <istream>
#include <map>
#include <ostream>
#include <sstream>

#include <fmt/core.h>

#include "text/conversation.hpp"
#include "text/dealings.hpp"
#include "text/orders.hpp"
#include "text/pages.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/ui/autopilot.hpp"

namespace wendgate::ui {
namespace {

using game::Command;
using text::Lines;

constexpr std::size_t longest_line = 1000;

constexpr std::string_view help =
    R"(n, e, s, w [COUNT]    Step. Walk into a foe to attack it, or a chest to open it
go X Y, explore       Travel, until there is new danger
use                   Take the stairs, or work what is here (work NAME picks one)
attack [X Y or WAY]   With your weapon; the nearest foe if you name none
cast SKILL [X Y]      Use a skill
use ITEM [X Y]        Eat, drink, read or throw it
wait [COUNT], rest    Pass a turn; mend, at the cost of food
dodge WAY; flee       In arcade combat; in a turn-based battle
take, drop, equip, unequip ITEM [COUNT] [for CLASS]
talk [NAME]           Walk up to someone and greet them; then a NUMBER, ask KEYWORD, or bye
friendly, hostile KEYWORD or NUMBER; tone TONE; topics; style sentences, keywords or attitude
hire, part [NAME]     Take on a companion, or send one home
fine                  Pay what a town asks for your crimes
recall [TOWN]         Return to a town that you have visited
journal [QUEST]       What to do next; all that is known of a quest, or of the story
history               What you have learnt of the past
map, look [X Y], inventory, party, hint, hash, save [FILE], help, quit

@ you   2-4 your party   A ally   P person   B boss   a-z foes   ! a coming blow   - a missile
. ground   # wall   % low obstacle   ~ needs an ability   + ' door   = locked   : ledge
> stairs   & chest or lever   ? key or prize   $ things   , worth a look   * the goal)";

const std::map<std::string_view, std::string_view>& synonyms() {
  static const std::map<std::string_view, std::string_view> verbs{
      {"a", "attack"},     {"c", "cast"},        {"drink", "use"},    {"eat", "use"},
      {"exit", "quit"},    {"g", "take"},        {"get", "take"},     {"h", "help"},
      {"?", "help"},       {"i", "inventory"},   {"l", "look"},       {"m", "map"},
      {"q", "quit"},       {"read", "use"},      {"skills", "party"}, {"u", "use"},
      {"status", "party"}, {"throw", "use"},     {"x", "explore"},    {".", "wait"},
      {">", "use"},        {"<", "use"},         {"wear", "equip"},   {"wield", "equip"},
      {"j", "journal"},    {"quests", "journal"}};
  return verbs;
}

class TextMode {
 public:
  TextMode(Session& session, std::ostream& out, TextStyle style, game::TalkStyle talk)
      : session_(&session),
        out_(&out),
        style_(style),
        conversation_(
            session.game(), talk, [this](const Command& command) { return act(command); }, lines_) {
  }

  void run(std::istream& in) {
    if (game().state().tally.turns == 0) lines_.push_back(game::opening(game()));
    tell_events();
    if (style_ == TextStyle::terminal) lines_.emplace_back("Type help for the commands.");
    answer(true, true);
    for (std::string line; !game().is_over() && !has_quit_ && std::getline(in, line);) {
      const std::int64_t turns = game().state().tally.turns;
      bool is_obeyed = false;
      try {
        is_obeyed = obey(line);
      } catch (const Error& error) {
        lines_.push_back(capitalised(error.what()));
        if (!lines_.back().ends_with('?')) lines_.back() += '.';
      }
      answer(is_obeyed, game().state().tally.turns != turns);
    }
  }

 private:
  const game::Game& game() const { return session_->game(); }

  void show(const Lines& lines) { lines_.insert(lines_.end(), lines.begin(), lines.end()); }

  void answer(bool is_obeyed, bool has_moved) {
    if (const std::string failure = session_->take_autosave_failure(); !failure.empty()) {
      lines_.push_back("The game could not be saved: " + failure);
    }
    if (style_ == TextStyle::json) {
      *out_ << text::status_json(game(), is_obeyed, lines_, conversation_.json()) << '\n';
    } else {
      const bool draws = has_moved && style_ == TextStyle::terminal;
      for (const std::string& row : draws ? text::map_page(game()) : Lines{}) *out_ << row << '\n';
      if (draws) show(text::sights_page(game()));
      if (has_moved) lines_.push_back(text::status_line(game()));
      for (const std::string& line : lines_) *out_ << line << '\n';
      if (style_ == TextStyle::terminal && !game().is_over() && !has_quit_) *out_ << "> ";
    }
    out_->flush();
    lines_.clear();
  }

  void tell_events() {
    for (game::Event event : game().events()) {
      if (style_ != TextStyle::json) conversation_.highlight(event);
      show(text::tale_page(game(), event));
    }
  }

  bool act_once(const Command& command) {
    const bool is_obeyed = session_->act(command);
    autopilot_.observe(game());
    tell_events();
    return is_obeyed;
  }

  /// Real time stands still whenever the hero could act.
  void catch_up() {
    while (!game().is_ready() && !game().is_over()) act_once({});
  }

  bool act(const Command& command) {
    catch_up();
    if (!act_once(command)) return false;
    catch_up();
    while (command.kind == Command::Kind::step) {
      const std::optional<Command> pickup = autopilot_.pick_up(game());
      if (!pickup || !act_once(*pickup)) break;
      catch_up();
    }
    return true;
  }

  /// Stops early at the first wound or new fight.
  bool repeat(const Command& command, int count) {
    const int health = game().commanded().health;
    const bool was_in_danger = game().is_in_danger();
    const game::ActorId mover = game().commanded().id;
    for (; count > 0; --count) {
      if (!act(command)) return false;
      if (game().is_over() || game().commanded().id != mover ||
          game().commanded().health < health || game().is_in_danger() != was_in_danger) {
        break;
      }
    }
    return true;
  }

  bool follow_autopilot() {
    while (const std::optional<Command> command = autopilot_.next(game())) {
      if (!act(*command)) {
        autopilot_.stop();
        return false;
      }
    }
    if (!autopilot_.reason().empty()) lines_.push_back(autopilot_.reason());
    return true;
  }

  bool show_page(std::string_view verb, const text::Phrase& phrase) {
    if (verb == "look" && phrase.cell()) {
      show(game::describe(game(), *phrase.cell()));
    } else if (verb == "look") {
      show(game::describe(game(), game().commanded().at));
      show(text::sights_page(game()));
      show(text::work_sights(game()));
    } else if (verb == "map") {
      show(text::map_page(game()));
    } else if (verb == "inventory") {
      show(text::inventory_page(game()));
    } else if (verb == "party") {
      show(text::party_page(game()));
    } else if (const std::optional<Lines> page = text::dealings_page(game(), verb, phrase)) {
      show(*page);
    } else if (verb == "journal") {
      show(text::journal_page(game(), spelt_out(phrase.name)));
    } else if (verb == "history") {
      show(text::history_page(game()));
    } else if (verb == "hint") {
      lines_.push_back(game::hint(game()));
    } else if (verb == "hash") {
      lines_.push_back(session_->hash());
    } else if (verb == "help") {
      lines_.push_back(fmt::format("{}\n{}", text::dealings_help, help));
    } else {
      throw Error(fmt::format(R"(there is no command "{}"; type help)", verb));
    }
    return true;
  }

  bool save(std::string_view name) {
    const std::filesystem::path file = name.empty() ? session_->autosave_file() : name;
    if (file.empty()) throw Error("say where, as in: save game.save");
    session_->save(file);
    lines_.push_back("Saved to " + file.string());
    return true;
  }

  bool obey(std::string_view line) {
    if (line.size() > longest_line) throw Error("the line is too long");
    json_quoted(line);  // Refuses what is not UTF-8, since an answer may repeat it.
    line = without_bom(line);
    std::istringstream words{std::string(line)};
    std::string verb;
    if (!(words >> verb) || verb.starts_with('#')) return true;
    verb = folded(verb);
    if (const auto found = synonyms().find(verb); found != synonyms().end()) verb = found->second;
    std::string rest;
    std::getline(words >> std::ws, rest);
    if (verb == "save") return save(trimmed(rest));
    if (verb == "quit") return has_quit_ = true;
    if (const std::optional<bool> is_obeyed = conversation_.obey(verb, rest)) return *is_obeyed;

    const text::Phrase phrase = text::parse_phrase(rest);
    if (const auto way = text::direction_named(verb == "go" ? phrase.name : verb)) {
      return repeat({.kind = Command::Kind::step, .way = *way}, phrase.count());
    }
    if (verb == "wait") return repeat({}, phrase.count());
    if (const auto command = text::dealing_for(game(), verb, phrase)) return act(*command);
    if (const auto command = text::command_for(game(), verb, phrase)) return act(*command);
    if (verb == "go") {
      if (!phrase.cell()) throw Error("say where, as in: go 12 7");
      if (!autopilot_.travel_to(game(), *phrase.cell())) throw Error("you know no way there");
    } else if (verb == "explore") {
      autopilot_.explore(game());
    } else if (verb == "rest") {
      autopilot_.rest(game());
    } else {
      return show_page(verb, phrase);
    }
    return follow_autopilot();
  }

  Session* session_;
  std::ostream* out_;
  TextStyle style_;
  Autopilot autopilot_;
  Lines lines_;
  text::Conversation conversation_;
  bool has_quit_ = false;
};

}  // namespace

void play_text(Session& session, std::istream& in, std::ostream& out, TextStyle style,
               game::TalkStyle talk) {
  TextMode(session, out, style, talk).run(in);
}

}  // namespace wendgate::ui
