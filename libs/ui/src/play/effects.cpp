#include "play/effects.hpp"

#include <algorithm>

#include "toolkit/widgets.hpp"

namespace wendgate::ui {
namespace {

constexpr Point half_tile{tile_size / 2, tile_size / 2};

int fading(float progress) { return std::min(full, static_cast<int>((1 - progress) * 3 * full)); }

/// High enough to clear the numbers that rise from its speaker.
void draw_bubble(std::string_view words, Point speaker, int opacity, Canvas& canvas) {
  constexpr int padding = 5;
  constexpr int widest = 190;
  const std::vector<std::string> lines = canvas.wrap(words, widest);
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, canvas.width_of(line));
  const int height = static_cast<int>(lines.size()) * line_height - 2;
  const Rect room{speaker.x - width / 2, speaker.y - height - 46, width, height};
  draw_plate(canvas, room.grown(padding), opacity);
  for (int row = 0; row < 4; ++row) {
    canvas.fill({speaker.x - 4 + row, room.bottom() + padding + row, 8 - 2 * row, 1}, ink::night,
                opacity);
  }
  canvas.paragraph(words, room, {.align = Align::centre, .opacity = opacity});
}

}  // namespace

void Effects::burst(std::string sprite, Spot middle, bool mirrored) {
  bursts_.push_back({middle, middle, 240, 0, std::move(sprite), {}, 0, mirrored});
}

void Effects::launch(std::string sprite, Spot from, Spot to, int milliseconds) {
  missiles_.push_back({from, to, std::max(1, milliseconds), 0, std::move(sprite)});
}

void Effects::raise(Spot from, std::string words, Rgb colour, std::string sprite) {
  constexpr int gap = 230;
  int age = 0;
  for (const Effect& other : words_) {
    const Spot apart = other.from - from;
    const auto letters = static_cast<float>(words.size() + other.words.size());
    if (std::abs(apart.y) < tile_size / 2.F && std::abs(apart.x) < std::max(12.F, 3 * letters)) {
      age = std::min(age, other.age - gap);
    }
  }
  if (age < -4 * gap) return;
  words_.push_back(
      {from, from - Spot{0, 30}, 950, age, std::move(sprite), std::move(words), colour});
}

void Effects::say(Spot from, std::string words) {
  const int life = 1500 + 45 * static_cast<int>(words.size());
  speech_ = {{from, from, life, 0, {}, std::move(words)}};
}

void Effects::scatter(Spot from, Rgb colour, int count) {
  for (; count > 0; --count) {
    const auto across = static_cast<float>(random_.between(-15, 15));
    const auto down = static_cast<float>(random_.between(-8, 10));
    sparks_.push_back(
        {from, from + Spot{across, down}, random_.between(260, 520), 0, {}, {}, colour});
  }
}

void Effects::update(int milliseconds) {
  for (std::vector<Effect>* effects : {&bursts_, &missiles_, &words_, &sparks_, &speech_}) {
    for (Effect& effect : *effects) effect.age += milliseconds;
    std::erase_if(*effects, [](const Effect& effect) { return effect.age >= effect.life; });
  }
}

void Effects::add_glows(std::vector<Glow>& glows) const {
  for (const Effect& burst : bursts_) glows.push_back({burst.from, 2});
  for (const Effect& missile : missiles_) glows.push_back({missile.at(), 2});
}

void Effects::draw(const View& view, Canvas& canvas) const {
  for (const Effect& burst : bursts_) {
    const auto frames = static_cast<int>(canvas.art().frames(burst.sprite).size());
    canvas.sprite(burst.sprite, view.place(burst.from) - half_tile,
                  {.frame = burst.age * frames / burst.life, .mirrored = burst.mirrored});
  }
  for (const Effect& missile : missiles_) {
    draw_missile(canvas, missile.sprite, view.place(missile.at()), missile.to - missile.from);
  }
  for (const Effect& spark : sparks_) {
    const float progress = spark.progress();
    const Point at = view.place(spark.at() - Spot{0, 36 * progress * (1 - progress)});
    const int side = progress < 0.5F ? 2 : 1;
    canvas.fill({at.x, at.y, side, side}, spark.colour, fading(progress));
  }
}

void Effects::draw_words(const View& view, Canvas& canvas) const {
  for (const Effect& speech : speech_) {
    draw_bubble(speech.words, view.place(speech.from), std::min(full, speech.life - speech.age),
                canvas);
  }
  for (const Effect& rising : words_) {
    if (rising.age < 0) continue;
    const float progress = rising.progress();
    Point at =
        view.place(rising.from + (rising.to - rising.from) * (progress * (1.6F - 0.6F * progress)));
    const int opacity = fading(progress);
    if (!rising.sprite.empty()) {
      at.x -= (canvas.width_of(rising.words) + tile_size) / 2;
      canvas.sprite(rising.sprite, at - Point{0, 12}, {.opacity = opacity, .shadows = false});
      at.x += tile_size;
    }
    canvas.text(rising.words, at - Point{0, 7},
                {.colour = rising.colour,
                 .align = rising.sprite.empty() ? Align::centre : Align::left,
                 .outlined = true,
                 .opacity = opacity});
  }
}

void draw_missile(Canvas& canvas, std::string_view sprite, Point middle, Spot way) {
  const std::span<const render::Picture> frames = canvas.art().frames(sprite);
  if (frames.empty() || way == Spot{}) return;
  way = way * (1 / way.length());
  const render::Picture& picture = frames.front();
  const Spot pivot{static_cast<float>(picture.width() - 1) / 2,
                   static_cast<float>(picture.height() - 1) / 2};
  render::Picture turned(picture.size());
  for_each_cell(turned.bounds(), [&](Point at) {
    const Spot arm = Spot{static_cast<float>(at.x), static_cast<float>(at.y)} - pivot;
    const Spot from{arm.x * way.x + arm.y * way.y, arm.y * way.x - arm.x * way.y};
    turned[at] = picture.value_or((pivot + from).rounded(), render::clear);
  });
  canvas.draw(turned, middle - turned.bounds().centre());
}

}  // namespace wendgate::ui
