#include "wendgate/game/talk.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "menus/goods/dealings.hpp"
#include "menus/menus.hpp"
#include "menus/parts/menu.hpp"
#include "play/puppet.hpp"
#include "toolkit/list.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::TalkStyle;
using game::Tone;
using Kind = game::Prompt::Kind;

constexpr Rgb keyword_ink = 0x8fd6e8;
constexpr std::array tones_in_a_row{Tone::friendly, Tone::plain, Tone::hostile};

struct Paragraph {
  std::string text;
  Rgb colour = ink::plain;
};

/// What was last said, a page at a time.
class Transcript {
 public:
  void clear() { *this = {}; }
  void add(std::string text, Rgb colour) {
    if (!text.empty()) paragraphs_.push_back({std::move(text), colour});
  }

  /// As it was last drawn.
  bool has_more() const { return page_ + 1 < pages_; }
  bool has_pages() const { return pages_ > 1; }
  void turn(int by) { page_ = (page_ + by + pages_) % pages_; }

  /// Keywords stand out, if `game` is given.
  void draw(Canvas& canvas, Rect area, const game::Game* game) {
    std::vector<Line> lines;
    for (const Paragraph& paragraph : paragraphs_) {
      const bool is_speech = game != nullptr && paragraph.colour == ink::plain;
      const auto spans =
          is_speech ? game::keywords_in(*game, paragraph.text) : std::vector<Range>{};
      std::size_t start = 0;
      for (std::string& text : canvas.wrap(paragraph.text, area.width)) {
        start = std::min(paragraph.text.find(text, start), paragraph.text.size());
        const std::size_t length = text.size();
        lines.push_back({std::move(text), paragraph.colour, static_cast<int>(start), spans});
        start += length;
      }
    }
    const int count = static_cast<int>(lines.size());
    const int shown = std::max(1, area.height / line_height);
    pages_ = std::max(1, (count + shown - 1) / shown);
    page_ = std::min(page_, pages_ - 1);
    for (int row = 0; row < std::min(shown, count - page_ * shown); ++row) {
      draw_line(canvas, lines[page_ * shown + row], {area.x, area.y + row * line_height});
    }
    if (has_pages()) {
      canvas.text(fmt::format("{}/{}", page_ + 1, pages_), {area.right(), area.bottom()},
                  {.colour = ink::brass, .align = Align::right});
    }
  }

 private:
  struct Line {
    std::string text;
    Rgb colour = ink::plain;
    int start = 0;  ///< In its paragraph, like `keywords`.
    std::vector<Range> keywords;
  };

  static void draw_line(Canvas& canvas, const Line& line, Point at) {
    canvas.text(line.text, at, {.colour = line.colour});
    const int length = static_cast<int>(line.text.size());
    for (const Range span : line.keywords) {
      const int first = std::clamp(span.least - line.start, 0, length);
      const int end = std::clamp(span.most + 1 - line.start, 0, length);
      const std::string word = line.text.substr(first, end - first);
      const int right = at.x + canvas.width_of(line.text.substr(0, end));
      canvas.text(word, {right - canvas.width_of(word), at.y}, {.colour = keyword_ink});
    }
  }

  std::vector<Paragraph> paragraphs_;
  int page_ = 0;
  int pages_ = 1;
};

Rgb colour_of(const game::Prompt& prompt) {
  if (prompt.is_barred) return ink::faint;
  if (prompt.kind == Kind::deed) return ink::gold;
  if (prompt.kind == Kind::offer) return ink::good;
  if (prompt.kind == Kind::own && prompt.is_fresh) return keyword_ink;
  return prompt.is_fresh || prompt.kind == Kind::farewell ? ink::plain : ink::quiet;
}

/// A panel at the foot of the screen, which leaves the speaker in view where there is room.
class TalkScreen : public Menu {
 public:
  TalkScreen(const App& app, game::Actor speaker, std::vector<Choice> deeds)
      : speaker_(std::move(speaker)), deeds_(std::move(deeds)) {
    hear(app);
    fill_list(app);
  }

  std::string_view name() const override { return "talk"; }

  void draw(const App& app, Canvas& canvas) override {
    const Rect screen = canvas.bounds();
    const Size size{std::min(screen.width - 8, 500), 226};
    Rect room = draw_panel(canvas,
                           {screen.centre().x - size.width / 2, screen.bottom() - size.height - 3,
                            size.width, size.height},
                           capitalised(game::name_of(app.game(), game::Who::of(speaker_))));
    draw_footer(app, canvas, footer(app), cut_bottom(room, 16).centre());
    Rect top = cut_top(room, 6 * line_height + 14);
    draw_speaker(app, canvas, cut_left(top, 76));
    transcript_.draw(canvas, {top.x + 6, top.y + 2, top.width - 6, 6 * line_height},
                     style(app) == TalkStyle::sentences ? nullptr : &app.game());
    draw_rule(canvas, cut_top(room, 4).corner(), room.width);
    if (style(app) == TalkStyle::attitude) draw_tones(canvas, cut_top(room, 16));
    if (style(app) != TalkStyle::sentences) {
      list_.draw(canvas, cut_left(room, room.width * 11 / 20), !transcript_.has_more());
      draw_sentence(canvas, {room.x + 6, room.y, room.width - 6, room.height - 2});
    } else {
      list_.draw(canvas, room, !transcript_.has_more());
    }
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input) || turns_page(app, input) || changes_tone(app, input)) return;
    if (input.begins(Action::alternate)) {
      const int next = (static_cast<int>(style(app)) + 1) % std::ssize(game::talk_style_names);
      app.settings().talk = static_cast<TalkStyle>(next);
      app.play(Sound::move);
      fill_list(app);
    } else if (list_.handle(app, input) == List::Outcome::chosen) {
      choose(app, list_.selected());
    }
  }

 private:
  static TalkStyle style(const App& app) { return app.settings().talk; }

  std::vector<Prompt> footer(const App& app) const {
    std::vector<Prompt> prompts{{Action::confirm, transcript_.has_more() ? "More" : "Say"}};
    if (transcript_.has_pages()) prompts.push_back({Action::next_page, "Page"});
    if (style(app) == TalkStyle::attitude) prompts.push_back({Action::right, "Tone"});
    prompts.push_back({Action::alternate, "Style"});
    prompts.push_back({Action::back, "Leave"});
    return prompts;
  }

  bool turns_page(App& app, const Input& input) {
    const bool reads_on = transcript_.has_more() &&
                          (input.begins(Action::confirm) || input.kind == Input::Kind::click);
    if (!reads_on && !input.is(Action::next_page) && !input.is(Action::previous_page)) return false;
    transcript_.turn(input.is(Action::previous_page) ? -1 : 1);
    app.play(Sound::move);
    return true;
  }

  bool changes_tone(App& app, const Input& input) {
    if (style(app) != TalkStyle::attitude) return false;
    const int count = static_cast<int>(tones_in_a_row.size());
    const int before = tone_;
    if (input.begins(Action::right)) tone_ = (tone_ + 1) % count;
    if (input.begins(Action::left)) tone_ = (tone_ + count - 1) % count;
    for (int tone = 0; tone < count && input.kind == Input::Kind::click; ++tone) {
      if (tone_places_[tone].contains(input.at)) tone_ = tone;
    }
    if (tone_ != before) app.play(Sound::move);
    return tone_ != before;
  }

  void draw_speaker(const App& app, Canvas& canvas, Rect area) const {
    constexpr int scale = 3;
    const game::Game& game = app.game();
    const int middle = area.centre().x;
    const Rect well = draw_portrait(canvas, sprite_of(game, speaker_),
                                    {middle - scale * render::tile_size / 2 - 2, area.y},
                                    {.frame = idle_frame(app), .scale = scale});
    canvas.text(bare_title(game.kind_of(speaker_).title), {middle, well.bottom() + 3},
                {.colour = ink::quiet, .align = Align::centre, .widest = area.width + 8});
    const std::string_view mood = game::mood_of(game, speaker_);
    const bool is_kind = mood == "warm" || mood == "devoted";
    const Rgb colour = is_kind ? ink::good : ink::bad;
    canvas.text(capitalised(std::string(mood)), {middle, well.bottom() + 3 + line_height},
                {.colour = mood == "civil" ? ink::brass : colour, .align = Align::centre});
  }

  void draw_tones(Canvas& canvas, Rect area) {
    constexpr std::array colours{ink::good, ink::gold, ink::bad};
    constexpr int width = 56;
    canvas.text("Tone", {area.x + 9, area.y + 3}, {.colour = ink::quiet});
    for (int tone = 0; tone < std::ssize(tones_in_a_row); ++tone) {
      const Rect place{area.x + 40 + tone * (width + 3), area.y, width, 13};
      tone_places_[tone] = place;
      canvas.fill(place, tone == tone_ ? colours[tone] : ink::night, tone == tone_ ? 60 : 140);
      canvas.outline(place, tone == tone_ ? colours[tone] : ink::slate);
      canvas.text(
          capitalised(std::string(game::tone_names[static_cast<int>(tones_in_a_row[tone])])),
          {place.centre().x, place.y + 3},
          {.colour = tone == tone_ ? colours[tone] : ink::faint, .align = Align::centre});
    }
  }

  /// What the selected keyword stands for.
  void draw_sentence(Canvas& canvas, Rect area) const {
    draw_well(canvas, area);
    if (list_.selected() >= std::ssize(prompts_)) return;
    const game::Prompt& prompt = prompts_[list_.selected()];
    Rect room = area.grown(-5);
    write(canvas, room, fmt::format(R"("{}")", prompt.sentence), {.colour = ink::quiet});
    if (prompt.is_barred) {
      write(canvas, room, "It needs " + prompt.terms + ".", {.colour = ink::bad});
    }
  }

  void hear(const App& app) {
    const game::Game& game = app.game();
    transcript_.clear();
    for (const game::Event& event : game.events()) {
      if (event.kind == game::Event::Kind::said && event.who.id == speaker_.id) {
        transcript_.add(event.text, ink::plain);
      } else if (event.kind == game::Event::Kind::said && event.who.id == game.commanded().id) {
        transcript_.add("> " + event.text, ink::faint);
      } else if (event.kind == game::Event::Kind::refused) {
        transcript_.add(event.text, ink::bad);
      } else if (event.kind != game::Event::Kind::scene) {
        transcript_.add(game::narrate(game, event), ink::gold);
      }
    }
  }

  /// False if the conversation cannot go on.
  bool fill_list(const App& app) {
    const game::Game& game = app.game();
    const game::Actor* now = game.find(speaker_.id);
    if (now != nullptr) speaker_ = *now;
    prompts_ = game::prompts(game, speaker_, style(app));
    std::vector<List::Row> rows;
    rows.reserve(prompts_.size() + deeds_.size());
    for (const game::Prompt& prompt : prompts_) {
      const bool is_whole = style(app) == TalkStyle::sentences;
      rows.push_back({.label = (prompt.kind == Kind::deed ? "! " : "") +
                               (is_whole ? prompt.sentence : capitalised(prompt.keyword)),
                      .detail = prompt.terms,
                      .colour = colour_of(prompt)});
    }
    for (const Choice& deed : deeds_) rows.push_back({.label = deed.label, .colour = ink::brass});
    list_.set_rows(std::move(rows));
    return now != nullptr && !game.is_over() && game::can_talk(game, *now) &&
           steps_between(*now, game.commanded()) <= game::earshot;
  }

  void choose(App& app, int row) {
    if (row >= std::ssize(prompts_)) {
      app.pop();
      deeds_[row - prompts_.size()].action(app);
      return;
    }
    const game::Prompt prompt = prompts_[row];
    if (!prompt.is_weighty || prompt.is_barred) {
      say(app, prompt);
      return;
    }
    open_dialog(
        app,
        {.title = "Will you say this?",
         .text = fmt::format(R"("{}"{})", prompt.sentence,
                             prompt.terms.empty() ? "" : "\n\nIt takes " + prompt.terms + "."),
         .choices = {{"Say it", [this, prompt](App& now) { say(now, prompt); }}, {"Not yet"}}});
  }

  void say(App& app, const game::Prompt& prompt) {
    if (!prompt.command) {
      app.pop();
      open_offer(app, speaker_, prompt.keyword);
      return;
    }
    game::Command command = *prompt.command;
    const bool is_speech = command.kind == game::Command::Kind::say;
    if (is_speech && style(app) == TalkStyle::attitude) command.tone = tones_in_a_row[tone_];
    // What is offered may take time, or bring up a screen of its own.
    if (prompt.kind == Kind::farewell || (!is_speech && !prompt.is_barred)) app.pop();
    app.act(command);
    hear(app);
    if (!fill_list(app) && &app.top() == this) {
      prompts_ = {};
      deeds_ = {{"Leave", [](App& /*app*/) {}}};
      list_.set_rows(rows_of(deeds_));
      return;
    }
    // What they have newly to say comes first; otherwise the selection stays with its keyword.
    const auto same = std::ranges::find(prompts_, prompt.command, &game::Prompt::command);
    list_.select(same == prompts_.end() ? 0 : static_cast<int>(same - prompts_.begin()));
  }

  game::Actor speaker_;
  std::vector<Choice> deeds_;  ///< What can be done to them, after all that can be said.
  std::vector<game::Prompt> prompts_;
  Transcript transcript_;
  List list_;
  int tone_ = 1;  ///< Into `tones_in_a_row`.
  std::array<Rect, tones_in_a_row.size()> tone_places_;
};

}  // namespace

void open_talk(App& app, const game::Actor& speaker, std::vector<Choice> deeds) {
  app.push(std::make_unique<TalkScreen>(app, speaker, std::move(deeds)));
}

}  // namespace wendgate::ui
