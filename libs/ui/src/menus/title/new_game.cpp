#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "menus/parts/menu.hpp"
#include "menus/title/title.hpp"
#include "toolkit/dialog.hpp"
#include "toolkit/list.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/packs.hpp"

namespace wendgate::ui {
namespace {

/// One line of the form, with a few values to turn through.
struct Question {
  struct Answer {
    std::string id;
    std::string text;
    std::string title;  ///< If its id will not do.

    std::string name() const { return title.empty() ? capitalised(id) : title; }
  };

  std::string label;
  std::vector<Answer> answers;
  int chosen = 0;

  const Answer& answer() const { return answers[chosen]; }
  void turn(int by) {
    const int count = static_cast<int>(answers.size());
    chosen = (chosen + by + count) % count;
  }
};

enum Line : std::uint8_t { begin, hero, combat, size, difficulty, permadeath, seed };

Question classes_of(const content::Rulebook& rules, game::CreatureId chosen) {
  Question question{"Class"};
  for (const game::CreatureId id : rules.all_of(content::Creature::Role::hero)) {
    if (id == chosen) question.chosen = static_cast<int>(question.answers.size());
    question.answers.push_back(
        {rules[id].id, "Who you are. In turn-based combat you lead the other classes too."});
  }
  return question;
}

Question sizes_with(const Launch& launch) {
  const std::string& recipe = launch.recipe;
  Question question{
      "World",
      {{"adventure", "An island of nine or ten lands, each with its dungeon. An evening or two."},
       {"dungeon", "One large floor, with its keys and its keeper. A short game."},
       {"epic", "Some thirty lands, and deep dungeons. Many evenings."}}};
  if (const std::optional<PackGame> game = game_in(launch.packs)) {
    question.answers.insert(question.answers.begin(), {game->preset, game->text, game->title});
  }
  const auto found = std::ranges::find(question.answers, folded(recipe), &Question::Answer::id);
  question.chosen = static_cast<int>(found - question.answers.begin());
  if (found == question.answers.end()) question.answers.push_back({recipe, "Your own recipe."});
  return question;
}

/// From `hero` to `permadeath`, set as the command line asked.
std::vector<Question> questions_for(const App& app) {
  const game::Options options = app.edition().resolve(app.launch().play);
  const content::Rulebook& rules = app.edition().rules();
  return {
      classes_of(rules, options.hero),
      {"Combat",
       {{"rogue", "One hero, and nothing moves until you do. Walk into a foe to strike it."},
        {"turn-based",
         "A party of four, in battles against a few strong foes. Each moves and acts in turn."},
        {"arcade", "One hero in real time. Swing, shoot and dodge through crowds of weak foes."}},
       static_cast<int>(options.combat)},
      sizes_with(app.launch()),
      {"Difficulty",
       {{"gentle", "Fights forgive mistakes. For exploring at ease."},
        {"normal", "Fights ask for care, and for your skills and potions."},
        {"hard", "Foes hit much harder. Expect to be beaten now and then."}},
       static_cast<int>(options.difficulty)},
      {"Permanent death",
       {{"off", fmt::format("After a defeat you wake in town, with {}% less gold.",
                            rules.tuning.defeat_toll)},
        {"on", "The first defeat ends the game for good."}},
       options.permadeath ? 1 : 0},
  };
}

std::string random_seed() { return std::to_string(std::random_device{}() % 1'000'000); }

void draw_class(const App& app, Canvas& canvas, Rect room, const content::Creature& kind) {
  draw_well(canvas, room);
  room = room.grown(-7);
  Rect head = cut_top(room, 58);
  cut_left(head, 8 + draw_portrait(canvas, kind.sprite(), head.corner(),
                                   {.frame = idle_frame(app), .scale = 3})
                         .width);
  cut_top(head, 2);
  write(canvas, head, bare_title(kind.title), {.colour = ink::gold, .scale = 2});
  draw_labelled(canvas, "icon_heart", fmt::format("{} health", kind.stats.health), head.corner());
  draw_labelled(canvas, "icon_mana", fmt::format("{} mana", kind.stats.mana),
                head.corner() + Point{0, line_height + 1});
  write(canvas, room, kind.text);
  write_heading(canvas, room, "Skills");
  for (const content::Creature::Lesson& lesson : kind.skills) {
    if (room.height < render::tile_size - 4) return;
    Rect line = cut_top(room, render::tile_size + 1);
    const content::Skill& skill = app.edition().rules()[lesson.skill];
    canvas.sprite(skill.icon, cut_left(line, render::tile_size + 5).corner());
    cut_top(line, 4);
    write_figure(canvas, line, skill.title, fmt::format("level {}", lesson.level));
  }
}

class NewGameScreen : public Menu {
 public:
  explicit NewGameScreen(const App& app) : questions_(questions_for(app)) { fill_list(); }

  std::string_view name() const override { return "new game"; }

  /// Making a world takes a moment, so a frame that says so is drawn first.
  void update(App& app, int /*milliseconds*/) override {
    if (frames_to_start_ == 0) return;
    --frames_to_start_;
    if (frames_to_start_ > 0) return;
    try {
      app.start(Session(World(Recipe(answer_to(size), app.launch().packs), seed_),
                        {.combat = answer_to(combat),
                         .hero = answer_to(hero),
                         .difficulty = answer_to(difficulty),
                         .permadeath = answer_to(permadeath) == "on"}));
      app.introduce();
    } catch (const Error& error) {
      open_dialog(app, {.title = "The world could not be made", .text = error.what()});
    }
  }

  void draw(const App& app, Canvas& canvas) override {
    Rect room = draw_window(app, canvas, {430, 270}, "New game", prompts(app));
    Rect form = cut_left(room, room.width * 48 / 100);
    cut_left(room, 8);
    const content::Rulebook& rules = app.edition().rules();
    draw_class(app, canvas, room, rules[rules.creature(answer_to(hero))]);
    list_.draw(canvas, cut_top(form, list_.height()));
    draw_rule(canvas, cut_top(form, 14).corner() + Point{0, 6}, form.width);
    cut_left(form, 4);
    if (frames_to_start_ > 0) {
      write(canvas, form, "Making the world, and proving that it can be won...",
            {.colour = ink::gold});
    } else {
      write_explanation(canvas, form);
    }
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (frames_to_start_ > 0) return;
    if (draft_) {
      type(app, input);
    } else if (!closes(app, input)) {
      choose(app, input);
    }
    fill_list();
  }

 private:
  const std::string& answer_to(Line line) const { return questions_[line - hero].answer().id; }

  void fill_list() {
    std::vector<List::Row> rows{{.label = "Begin the adventure"}};
    for (const Question& question : questions_) {
      rows.push_back(
          {.label = question.label, .detail = question.answer().name(), .adjustable = true});
    }
    rows.push_back({.label = "Seed", .detail = draft_ ? *draft_ + "_" : seed_});
    list_.set_rows(std::move(rows));
  }

  void choose(App& app, const Input& input) {
    const List::Outcome outcome = list_.handle(app, input);
    const int line = list_.selected();
    if (outcome == List::Outcome::less) questions_[line - hero].turn(-1);
    if (outcome == List::Outcome::more) questions_[line - hero].turn(1);
    const bool is_chosen = outcome == List::Outcome::chosen;
    if (is_chosen && line == begin) frames_to_start_ = 2;
    if (input.begins(Action::alternate) || (is_chosen && line == seed && app.uses_pad())) {
      seed_ = random_seed();
      app.play(Sound::move);
    } else if (is_chosen && line == seed) {
      draft_.emplace();
      // The key that chose this may type a letter too.
      takes_text_ = input.key.empty();
    }
  }

  void type(App& app, const Input& input) {
    constexpr std::size_t longest = 64;
    using enum Input::Kind;
    if (input.kind == typed && takes_text_ && draft_->size() + input.text.size() <= longest) {
      *draft_ += input.text;
    }
    if (input.kind != press && input.kind != click) return;
    takes_text_ = true;
    if (input.key == "backspace") {
      const auto is_continuation = [](char byte) { return (byte & 0xc0) == 0x80; };
      while (!draft_->empty() && is_continuation(draft_->back())) draft_->pop_back();
      if (!draft_->empty()) draft_->pop_back();
    }
    if (input.key.size() == 1 || input.key == "space") return;
    if (input.begins(Action::confirm) || input.key == "return" || input.kind == click) {
      const std::size_t first = draft_->find_first_not_of(' ');
      if (first != std::string::npos) {
        seed_ = draft_->substr(first, draft_->find_last_not_of(' ') + 1 - first);
      }
      draft_.reset();
      app.play(Sound::choose);
    } else if (input.begins(Action::back) || input.key == "escape") {
      draft_.reset();
    }
  }

  std::vector<Prompt> prompts(const App& app) const {
    if (draft_) return {{Action::confirm, "Done"}, {Action::back, "Cancel"}};
    std::string verb = list_.selected() == begin ? "Begin" : "Change";
    if (list_.selected() == seed && !app.uses_pad()) verb = "Type a seed";
    return {{Action::confirm, verb}, {Action::alternate, "Random seed"}, {Action::back, "Back"}};
  }

  void write_explanation(Canvas& canvas, Rect room) const {
    const int line = list_.selected();
    if (line == seed) {
      write(canvas, room, draft_ ? "Type any number or words." : seed_, {.colour = ink::gold});
      write(canvas, room,
            "The same seed always makes the same world, so you can share one with a friend.",
            {.colour = ink::quiet});
      return;
    }
    const std::vector<int> lines =
        line == begin ? std::vector<int>{combat, size} : std::vector{line};
    for (const int shown : lines) {
      const Question::Answer& answer = questions_[shown - hero].answer();
      cut_top(room, canvas.paragraph(
                        shown == permadeath ? "Permanent death: " + answer.id : answer.name(), room,
                        {.colour = ink::gold}));
      write(canvas, room, answer.text, {.colour = ink::quiet});
      cut_top(room, 3);
    }
  }

  std::vector<Question> questions_;
  std::string seed_ = random_seed();
  std::optional<std::string> draft_;  ///< Of a seed, while it is being typed.
  bool takes_text_ = false;
  int frames_to_start_ = 0;
  List list_;
};

}  // namespace

void open_new_game(App& app) { app.push(std::make_unique<NewGameScreen>(app)); }

}  // namespace wendgate::ui
